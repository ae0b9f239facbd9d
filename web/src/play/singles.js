// Fills a board by naked and hidden singles, as the server does for `finish_singles`.

import { bit, digitsOf } from "../board/grid.js";
import { candidatesOf, layoutOf } from "../board/layout.js";

/** @import {Candidate, Rules} from "../net/schema.js" */

/** @param {number[]} candidates @param {number[]} cells @param {number[][]} houses @param {number[]} digits @returns {Candidate | undefined} */
function nextSingle(candidates, cells, houses, digits) {
  const lone = cells.find((cell) => candidates[cell] && !(candidates[cell] & (candidates[cell] - 1)));
  if (lone !== undefined) return { cell: lone, digit: digitsOf(candidates[lone])[0] };
  for (const house of houses) {
    for (const digit of digits) {
      const places = house.filter((cell) => candidates[cell] & bit(digit));
      if (places.length === 1) return { cell: places[0], digit };
    }
  }
}

/**
 * The digits that are missing, if singles alone find them all. They know nothing of clues, so the board may break one.
 * @param {string} values @param {Rules} rules @param {number[]} [struck]
 * @returns {Candidate[] | undefined}
 */
export function singlesOf(values, rules, struck) {
  const { size, cells, digits, houses, groups, peers } = layoutOf(rules);
  // Any group with a cell for each digit must hold each.
  const whole = [...Object.values(houses), ...groups]
    .flat()
    .map((group) => [...new Set(group)])
    .filter((group) => group.length === size);
  const candidates = candidatesOf(values, rules, struck);
  /** @type {Candidate[]} */
  const placed = [];
  for (const _blank of cells.filter((cell) => values[cell] === "0")) {
    const single = nextSingle(candidates, cells, whole, digits);
    if (!single) return;
    placed.push(single);
    candidates[single.cell] = 0;
    for (const peer of peers[single.cell]) candidates[peer] &= ~bit(single.digit);
  }
  return placed;
}
