// Picks one puzzle from a file of many, a few at a time, however long the file is.

import { fill, h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { useStyles } from "../../ui/styles.js";
import { text } from "../../words/puzzle.js";
import { thumbnail } from "./thumbnail.js";

/** @import {Read as Reading} from "../site/read.js" */

useStyles("pages/import/picker.css");

const PAGE = 4;

/** @param {Reading["puzzles"]} puzzles @param {number} chosen @param {(index: number) => void} pick */
export function createPicker(puzzles, chosen, pick) {
  const list = h("div", { class: "import-choices" });
  // The buttons have room for only the start of a name.
  const fullName = h("p", { class: "import-name", hidden: !puzzles.some(({ name }) => name) });
  const labelOf = (/** @type {number} */ index) => puzzles[index].name || text.numbered({ number: index + 1 });
  const number = h("input", {
    type: "number",
    class: "input",
    min: 1,
    max: puzzles.length,
    "aria-label": text.goTo,
    onchange: (event) => choose(Math.trunc(event.target.valueAsNumber || 1) - 1),
  });
  const pageStart = () => chosen - (chosen % PAGE);

  /** @param {number} index */
  function choice(index) {
    const onclick = () => {
      choose(index);
      list.querySelectorAll("button")[index % PAGE].focus();
    };
    const label = labelOf(index);
    return h(
      "button",
      { "aria-pressed": index === chosen, title: label, onclick },
      thumbnail(puzzles[index]),
      h("span", {}, label),
    );
  }

  function draw() {
    const start = pageStart();
    number.value = `${chosen + 1}`;
    fullName.textContent = labelOf(chosen);
    fill(
      list,
      puzzles.slice(start, start + PAGE).map((_, offset) => choice(start + offset)),
    );
  }

  /** @param {number} index */
  function choose(index) {
    chosen = Math.max(0, Math.min(puzzles.length - 1, index));
    draw();
    pick(chosen);
  }

  const paging = h(
    "div",
    { class: "row", hidden: puzzles.length <= PAGE },
    h(
      "button",
      { class: "quiet", "aria-label": text.previous, onclick: () => choose(pageStart() - PAGE) },
      icon(ICONS.back),
    ),
    number,
    h(
      "button",
      { class: "quiet", "aria-label": text.next, onclick: () => choose(pageStart() + PAGE) },
      icon(ICONS.forward),
    ),
  );
  draw();
  return h(
    "div",
    { class: "import-picker" },
    h("strong", {}, text.found({ puzzles: puzzles.length })),
    paging,
    list,
    fullName,
  );
}
