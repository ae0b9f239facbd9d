// The techniques that a solved puzzle needed, each as a link to its lesson: those that fit, and a way to all of them.

import { openDialog } from "../../../ui/dialog.js";
import { h } from "../../../ui/dom.js";
import { text } from "../../../words/debrief.js";
import { lessonPath } from "../../site/study-paths.js";
import { showWhatFits } from "../layout/fit.js";

/** @typedef {import("../../../net/schema.js").Report["techniques"]} Techniques */

/** A phone shows only the first few, so those are the ones that hints gave, and the hardest. @param {Techniques} techniques */
const linksTo = (techniques) =>
  [...techniques]
    .reverse()
    .sort((a, b) => Number(b.helped) - Number(a.helped))
    .map(({ name, lesson, helped }) =>
      h(
        "a",
        { href: lessonPath(lesson), class: helped ? "helped" : null },
        name,
        " ",
        helped && h("small", {}, text.hinted),
      ),
    );

/** @param {Techniques} techniques */
export function createNeeded(techniques) {
  const links = linksTo(techniques);
  const onclick = () => openDialog(text.needed, h("div", { class: "ending-needed whole" }, linksTo(techniques)));
  const more = h("button", { "aria-haspopup": "dialog", onclick });
  const label = h("span", { id: "ending-needed" }, text.needed);
  const element = h("div", { class: "ending-needed", role: "group", "aria-labelledby": label.id }, label, links, more);

  /** Where the label would leave room for no technique, it gives way. */
  function fit() {
    label.hidden = false;
    showWhatFits(element, links, more);
    label.hidden = links[0].hidden;
    if (label.hidden) showWhatFits(element, links, more);
    more.setAttribute("aria-label", `${more.textContent} ${text.allNeeded}`);
  }

  return { element, fit };
}
