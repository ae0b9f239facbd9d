// Shades cells in a small picture of a board.

import { columnOf, rowOf } from "../../board/grid.js";
import { svg } from "../../ui/dom.js";

/** @param {string} className @param {number[]} cells @param {number} inset In tenths of a cell. */
export function squares(className, cells, inset) {
  const side = 10 - 2 * inset;
  const square = (/** @type {number} */ cell) =>
    `M${columnOf(cell) * 10 + inset} ${rowOf(cell) * 10 + inset}h${side}v${side}h${-side}z`;
  return svg("path", { class: className, d: cells.map(square).join("") });
}
