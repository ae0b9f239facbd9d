// A puzzle's rules for a reader: the setter's words, and a name, a sentence and an example for each type of rule.

import { picture } from "../../board/picture.js";
import { openDialog } from "../../ui/dialog.js";
import { dialogFoot } from "../../ui/dialog-foot.js";
import { h } from "../../ui/dom.js";
import { useStyles } from "../../ui/styles.js";
import { isolated } from "../../wording/common.js";
import { sentences } from "../../wording/lists.js";
import { text } from "../../words/rules.js";
import { exampleOf } from "./examples.js";
import { topicsOf } from "./topics.js";

useStyles("pages/dialogs/rules.css");

/** @import {Rules} from "../../net/schema.js" */

/** @param {import("./topics.js").Topic} topic */
function entry(topic) {
  const example = exampleOf(topic);
  // Its height is known before its picture comes, so that no button moves under a thumb.
  const slot = example && h("div", { class: "rules-example", "--rows": example.crop?.[0] ?? example.rules.size });
  // With no network the sentence has to do.
  if (slot)
    picture(example).then(
      (drawn) => slot.append(drawn),
      () => slot.remove(),
    );
  return h("li", { "data-rule": topic.key }, slot, h("p", {}, h("b", {}, topic.name), " ", topic.sentence));
}

/**
 * @param {Rules} rules @param {string[]} [warnings]
 * @param {{usualLast?: boolean}} [options] For where only the first rule may be in sight.
 */
export function rulesList(rules, warnings = [], { usualLast = false } = {}) {
  const [ground, ...own] = topicsOf(rules);
  const topics = usualLast && ground.key === "boxes" ? [...own, ground] : [ground, ...own];
  const { title, author, text: prose, reworded } = rules;
  const cautions = [...warnings, ...(reworded ? [text.reworded] : [])];
  return h(
    "div",
    { class: "rules" },
    (title || author) &&
      h(
        "div",
        { class: "rules-credit" },
        title && h("p", { class: "rules-title" }, h("bdi", {}, title)),
        author && h("p", { class: "muted" }, text.by({ author: isolated(author) })),
      ),
    prose && h("blockquote", { class: "rules-prose" }, prose),
    cautions.length > 0 && h("p", { class: "rules-caution" }, sentences(...cautions)),
    h("ul", {}, topics.map(entry)),
  );
}

/** @param {Rules} rules @param {string[]} [warnings] @param {string} [type] A rule to point at. */
export function openRules(rules, warnings = [], type = undefined) {
  const own = [rules.rule_in_words && text.inWords, rules.drawings?.length && text.drawings];
  const list = rulesList(rules, [...own.filter((warning) => typeof warning === "string"), ...warnings]);

  const dialog = openDialog(text.title, list, dialogFoot(text.agree, "primary"));

  // The focus starts on the heading, where Enter would do nothing.
  dialog.querySelector("h2")?.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    dialog.close();
  });
  const meant = [...list.querySelectorAll("li")].find(({ dataset }) => dataset.rule === type);
  meant?.classList.add("meant");
  meant?.scrollIntoView({ block: "center" });
  return dialog;
}
