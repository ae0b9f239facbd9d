// Draws a position as an ARIA grid. It holds no game and takes no input.

import { h } from "../ui/dom.js";
import { useStyles } from "../ui/styles.js";
import { text as boardText } from "../words/board.js";
import { drawCell } from "./cell.js";
import { bit, CELLS } from "./grid.js";
import { layoutOf } from "./layout.js";

useStyles("board/board.css");

/**
 * What to draw. Only `givens` is needed.
 * @typedef {object} Position
 * @property {string} givens 81 digits, 0 for a blank.
 * @property {import("../net/schema.js").Rules} [rules] Others than classic need ruled.js.
 * @property {import("../net/schema.js").Breach[]} [broken]
 * @property {string[]} [clues] What the rules say of each cell.
 * @property {string} [values] The same, with what was entered.
 * @property {number[]} [notes] 81 masks.
 * @property {number[]} [corner] 81 masks.
 * @property {number[]} [candidates] 81 masks, drawn in place of the notes.
 * @property {number[]} [struck] 81 masks, drawn crossed out among the notes.
 * @property {number[]} [markers] 81 colours, 0-9.
 * @property {import("./colours.js").Colouring} [colouring]
 * @property {number[]} [conflicts] Cells.
 * @property {number[]} [wrong] Cells.
 * @property {number[]} [selection] Cells. A lone one also highlights its peers.
 * @property {number} [digit] Highlights the cells that hold it, and stands out in pencil marks.
 * @property {number[]} [lit] Cells to light, in place of the peer and same-digit highlights.
 * @property {{name: string, seat: number, selection: number[]}[]} [teammates] They need teammates.css.
 */

/**
 * @typedef {object} Board
 * @property {HTMLElement} element A square as wide as its parent allows. Overlays go in `frame`.
 * @property {HTMLElement} frame Exactly the cells.
 * @property {HTMLElement} grid The element with `role="grid"`.
 * @property {HTMLElement[]} cells
 * @property {(position: Position) => void} draw Touches only the cells that changed.
 */

let boards = 0;

/**
 * Makes an empty board.
 * @param {string} [label] Its accessible name.
 * @returns {Board}
 */
export function createBoard(label = boardText.board) {
  const id = `board-${boards++}`;
  const cells = CELLS.map((cell) => h("div", { class: "cell", role: "gridcell", id: `${id}-${cell}` }));
  const rows = CELLS.slice(0, 9).map((row) =>
    h("div", { class: "board-row", role: "row" }, cells.slice(row * 9, row * 9 + 9)),
  );
  const grid = h("div", { class: "board-grid", role: "grid", "aria-label": label, "aria-multiselectable": true }, rows);
  const frame = h("div", { class: "board-frame" }, grid);
  /** @type {string[]} */
  const drawn = [];

  /** @param {Position} position */
  function draw(position) {
    grid.classList.toggle("with-selection", !!position.selection?.length);
    for (const cell of CELLS) {
      const look = lookOf(position, cell);
      const finish = position.colouring?.(cell, look);
      const key = JSON.stringify(look);
      if (key === drawn[cell]) continue;
      drawCell(cells[cell], cell, look);
      finish?.(cells[cell]);
      drawn[cell] = key;
    }
  }

  return { element: h("div", { class: "board" }, frame), frame, grid, cells, draw };
}

/**
 * @param {Position} position
 * @param {number} cell
 * @returns {import("./cell.js").CellLook}
 */
function lookOf(position, cell) {
  const { givens, values = givens, selection = [], digit = 0, lit } = position;
  const value = Number(values[cell]);
  const notes = position.notes?.[cell] ?? 0;
  const corner = position.corner?.[cell] ?? 0;
  const candidates = position.candidates?.[cell];
  const teammate = position.teammates?.find((other) => other.selection.includes(cell));
  /** @type {import("./cell.js").CellLook["highlight"]} */
  let highlight = "";
  if (lit) highlight = lit.includes(cell) ? "lit" : "";
  else if (selection.length === 1 && layoutOf(position.rules).peers[selection[0]].includes(cell)) highlight = "peer";
  else if (value && value === digit) highlight = "same";
  return {
    value,
    given: givens[cell] !== "0",
    notes,
    corner,
    candidates,
    struck: candidates === undefined ? (position.struck?.[cell] ?? 0) & ~notes : 0,
    clues: position.clues?.[cell],
    marker: position.markers?.[cell] ?? 0,
    conflict: !!position.conflicts?.includes(cell),
    wrong: !!position.wrong?.includes(cell),
    selected: selection.includes(cell),
    highlight,
    stressed: ((candidates ?? notes) | corner) & bit(digit) && digit,
    teammate: teammate && { name: teammate.name, seat: teammate.seat, tagged: teammate.selection[0] === cell },
  };
}
