// Picks one puzzle from a file of many, a few at a time, however long the file is.

import { puzzle as text } from "../../messages/puzzle.js";
import { fill, h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { miniBoard } from "../../ui/mini-board.js";

/** @import {Reading} from "../../net/schema.js" */

const PAGE = 4;

/** The first puzzle starts as the chosen one. @param {Reading["puzzles"]} puzzles @param {(givens: string) => void} pick */
export function createPicker(puzzles, pick) {
  let chosen = 0;
  const list = h("div", { class: "import-choices" });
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
    const { givens, name } = puzzles[index];
    const onclick = () => {
      choose(index);
      list.querySelectorAll("button")[index % PAGE].focus();
    };
    const label = name || text.numbered(index + 1);
    return h(
      "button",
      { "aria-pressed": index === chosen, title: label, onclick },
      miniBoard(givens),
      h("span", {}, label),
    );
  }

  function draw() {
    const start = pageStart();
    number.value = `${chosen + 1}`;
    fill(
      list,
      puzzles.slice(start, start + PAGE).map((_, offset) => choice(start + offset)),
    );
  }

  /** @param {number} index */
  function choose(index) {
    chosen = Math.max(0, Math.min(puzzles.length - 1, index));
    draw();
    pick(puzzles[chosen].givens);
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
  return h("div", { class: "import-picker" }, h("strong", {}, text.found(puzzles.length)), paging, list);
}
