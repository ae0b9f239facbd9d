// What a variant says of itself: its title and author, and its rules. A classic puzzle fetches none of their code.

import { sleep } from "../../net/sleep.js";
import { fill, h } from "../../ui/dom.js";
import { styled } from "../../ui/styles.js";
import { isolated } from "../../wording/common.js";
import { text } from "../../words/puzzle.js";

/** @import {Rules} from "../../net/schema.js" */

export function createAbout() {
  const credit = h("p", { class: "import-credit", hidden: true });
  const element = h("div", { class: "import-about", hidden: true });
  /** @type {Rules | undefined} */
  let shown;
  return {
    credit,
    element,
    /** @param {Rules} [rules] @param {number} [delayMs] For drawing, which changes the rules at each stroke. */
    async show(rules, delayMs = 0) {
      if (rules === shown) return;
      shown = rules;
      const { title, author, ...rest } = rules ?? { size: 9 };
      const name = title && h("strong", {}, isolated(title));
      fill(credit, name, name && author && " ", author && h("span", {}, text.by({ author: isolated(author) }))).hidden =
        !title && !author;
      element.hidden = !rules;
      const fetching = rules && styled(import("../dialogs/rules.js")).catch(() => undefined);
      if (delayMs) await sleep(delayMs);
      if (!rules || rules !== shown) return;
      // A browser remembers a failed import, and the draft outlasts a reload.
      const box =
        (await fetching)?.rulesList(rest, [], { usualLast: true }) ??
        h("button", { onclick: () => location.reload() }, text.fetchRules);
      if (rules === shown && box.textContent !== element.textContent) fill(element, box);
    },
  };
}
