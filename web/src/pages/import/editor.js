// A board for typing in givens, as from a newspaper: each key fills a cell and moves on to the next.

import { createBoard } from "../../board/board.js";
import { conflictsOf, DIGITS } from "../../board/grid.js";
import { puzzle as text } from "../../messages/puzzle.js";
import { digitKey } from "../../ui/digit-key.js";
import { h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { announce } from "../../ui/notify.js";

export const EMPTY = "0".repeat(81);

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -9, ArrowDown: 9 };

/** @param {(givens: string) => void} onEdit */
export function createEditor(onEdit) {
  const board = createBoard(text.board);
  let givens = EMPTY;
  let cursor = 0;

  function draw() {
    board.draw({ givens, conflicts: conflictsOf(givens), selection: [cursor], lit: [] });
    board.grid.setAttribute("aria-activedescendant", board.cells[cursor].id);
  }

  /** @param {number} cell */
  function moveTo(cell) {
    if (cell >= 0 && cell < 81) cursor = cell;
    draw();
  }

  /** @param {number} digit @param {number} advance */
  function write(digit, advance) {
    const changed = givens[cursor] !== `${digit}`;
    givens = givens.slice(0, cursor) + digit + givens.slice(cursor + 1);
    announce(text.typed(cursor, digit));
    moveTo(cursor + advance);
    if (changed) onEdit(givens);
  }

  /** As in a text: with nothing under the cursor, the cell before it goes. */
  function backspace() {
    if (givens[cursor] === "0") moveTo(cursor - 1);
    write(0, 0);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const digit = digitKey(event)?.digit;
    if (event.key in ARROWS) moveTo(cursor + ARROWS[event.key]);
    else if (event.key === "Delete") write(0, 0);
    else if (event.key === "Backspace") backspace();
    else if (digit !== undefined) write(digit, 1);
    else if (event.key === " " || event.key === ".") write(0, 1);
    else return;
    event.preventDefault();
  }

  board.grid.tabIndex = 0;
  board.grid.removeAttribute("aria-multiselectable");
  board.grid.addEventListener("keydown", onKey);
  for (const [cell, element] of board.cells.entries()) element.addEventListener("click", () => moveTo(cell));
  const pad = h(
    "div",
    { class: "import-pad", role: "group", "aria-label": text.pad, onmousedown: (event) => event.preventDefault() },
    DIGITS.map((digit) => h("button", { onclick: () => write(digit, 1) }, digit)),
    h("button", { "aria-label": text.erase, onclick: backspace }, icon(ICONS.erase)),
    h("button", { class: "import-blank", onclick: () => write(0, 1) }, text.blank),
  );

  draw();
  return {
    element: h("div", { class: "stack import-editor" }, board.element, pad),
    /** @param {string} grid */
    set(grid) {
      givens = grid;
      moveTo(0);
    },
  };
}
