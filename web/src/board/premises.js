// What a step takes as given. A mark that it takes as gone must not show under it.

import { bit } from "./grid.js";

/**
 * @typedef {object} Premises
 * @property {number[]} candidates Those that the step reasons from.
 * @property {{notes?: number[], corner?: number[]}} marks The player's pencil marks among them.
 */

/**
 * @param {import("../net/schema.js").Step} step
 * @param {Premises["marks"]} marks
 * @param {number[]} fitting The candidates of the position.
 * @returns {Premises}
 */
export function premisesOf({ assumed = [] }, { notes, corner }, fitting) {
  const candidates = [...fitting];
  for (const { cell, digit } of assumed) candidates[cell] &= ~bit(digit);
  const within = (/** @type {number[] | undefined} */ masks) => masks?.map((mask, cell) => mask & candidates[cell]);
  return { candidates, marks: { notes: within(notes), corner: within(corner) } };
}
