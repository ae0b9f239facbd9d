// Draws one cell, and names it for a screen reader.

import { h } from "../ui/dom.js";
import { digitList } from "../wording/common.js";
import { text } from "../words/board.js";
import { columnOf, digitsOf, rowOf } from "./grid.js";

/**
 * All that decides how one cell looks.
 * @typedef {object} CellLook
 * @property {number} value
 * @property {boolean} given
 * @property {number} notes
 * @property {number} corner
 * @property {number | undefined} candidates Drawn in place of the notes.
 * @property {number} struck
 * @property {string} [clues]
 * @property {number} marker
 * @property {boolean} conflict
 * @property {boolean} wrong
 * @property {boolean} selected
 * @property {"" | "peer" | "same" | "lit"} highlight
 * @property {number} stressed The digit that stands out among the pencil marks, or 0.
 * @property {{name: string, seat: number, tagged: boolean} | undefined} teammate
 */

/** @param {number} cell */
export const placeOf = (cell) => text.place({ row: rowOf(cell) + 1, column: columnOf(cell) + 1 });

/**
 * @param {number} cell
 * @param {CellLook} look
 */
function nameOf(cell, look) {
  return [
    placeOf(cell),
    look.value || text.empty,
    look.given && text.given,
    look.notes && text.notes(digitList(digitsOf(look.notes))),
    look.corner && text.corner(digitList(digitsOf(look.corner))),
    look.struck && text.struck({ digits: digitsOf(look.struck).join(" ") }),
    look.marker && text.marker({ colour: look.marker }),
    !look.value && look.candidates !== undefined && text.candidates(digitList(digitsOf(look.candidates))),
    look.clues,
    look.conflict && text.conflict,
    look.wrong && text.wrong,
    look.highlight === "lit" && text.lit,
    look.teammate && text.selectedBy({ name: look.teammate.name }),
  ]
    .filter(Boolean)
    .join(", ");
}

/** @param {string} className @param {...(string | Node)} children */
const span = (className, ...children) => h("span", { class: className }, children);

/**
 * Text that CSS draws. A cell's own text has to be a run of its name, so only its digit or its notes can be that.
 * @param {string} className @param {string} words
 */
const painted = (className, words) => h("span", { class: className, "data-text": words });

/** What each cell's children were last built from, and the digit that is stressed among them. @type {WeakMap<HTMLElement, {content: string, stressed: number}>} */
const built = new WeakMap();

/** @param {CellLook} look */
function childrenOf({ value, notes, corner, candidates, struck, teammate }) {
  /** @type {(layer: string, mask: number, mark: (className: string, words: string) => Node) => HTMLElement | 0} */
  const pencil = (layer, mask, mark) =>
    mask && span(layer, ...digitsOf(mask).map((digit) => mark(`d${digit}`, `${digit} `)));
  const middle = candidates ?? notes;
  const children = [
    value && span("cell-value", `${value}`),
    pencil("cell-notes cell-struck", struck, painted),
    pencil("cell-notes", middle, span),
    pencil(middle || struck ? "cell-edge" : "cell-corner", corner, painted),
    teammate &&
      span(`cell-teammate seat-${teammate.seat % 6}`, teammate.tagged ? painted("cell-tag", teammate.name) : ""),
  ].filter((child) => !!child);
  for (const child of children) child.setAttribute("aria-hidden", "true");
  return children;
}

/**
 * @param {HTMLElement} element
 * @param {number} cell
 * @param {CellLook} look
 */
export function drawCell(element, cell, look) {
  const before = built.get(element);
  const content = JSON.stringify({ ...look, highlight: "", selected: false, stressed: 0 });
  built.set(element, { content, stressed: look.stressed });
  // A new selection changes the highlight of some forty cells, and need not lay any of them out again.
  const isNew = before?.content !== content;
  if (isNew) element.replaceChildren(...childrenOf(look));
  if (isNew ? look.stressed : before.stressed !== look.stressed) {
    for (const mark of element.querySelectorAll(`.stressed, .d${look.stressed}`)) {
      mark.classList.toggle("stressed", mark.classList.contains(`d${look.stressed}`));
    }
  }
  element.className = [
    "cell",
    look.highlight,
    look.given && "given",
    look.conflict && "conflict",
    look.wrong && "wrong",
    look.marker && `marker-${look.marker}`,
  ]
    .filter(Boolean)
    .join(" ");
  element.setAttribute("aria-selected", `${look.selected}`);
  element.setAttribute("aria-label", nameOf(cell, look));
}
