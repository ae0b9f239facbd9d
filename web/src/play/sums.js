// The arithmetic that a killer's player would do on paper. It looks only at the cells in question, so it solves nothing.

import { digitsOf } from "../board/grid.js";
import { layoutOf } from "../board/layout.js";
import { sumOf } from "./judge.js";

/** @import {Rules} from "../net/schema.js" */
/** Cells that add up to `sum`. @typedef {{cells: number[], sum: number}} Piece */

/** Cages may overlap, and then there can be very many ways to lay them. */
const MOST_TRIES = 2000;

/** @param {string} values @param {number[]} cells */
export const digitsIn = (values, cells) => cells.map((cell) => Number(values[cell])).filter(Boolean);

/** Those with a sum, smallest first. @param {Rules} rules @returns {Piece[]} */
export const cagesOf = ({ rules = [], reworded }) =>
  (reworded ? [] : rules)
    .flatMap((rule) => (rule.type === "cage" && rule.sum !== undefined ? [{ cells: rule.cells, sum: rule.sum }] : []))
    .sort((a, b) => a.cells.length - b.cells.length);

/** The sets of digits that fill a cage, in order. @param {Piece} cage @param {number} size @param {number[]} held Each must have these. */
export function combinationsOf({ cells, sum }, size, held) {
  if (new Set(held).size < held.length) return [];
  return Array.from({ length: 1 << size }, (_, mask) => digitsOf(mask))
    .filter((set) => set.length === cells.length && sumOf(set) === sum && held.every((digit) => set.includes(digit)))
    .sort();
}

/** What some cells add up to, if they are made of whole cages, houses and filled cells. @param {number[]} cells @param {string} values @param {Rules} rules */
export function totalOf(cells, values, rules) {
  const { size, digits, houses, groups } = layoutOf(rules);
  const whole = [...Object.values(houses), ...(rules.reworded ? [] : groups)]
    .flat()
    .filter((group) => new Set(group).size === size);
  /** @type {Piece[]} */
  const pieces = [
    ...whole.map((house) => ({ cells: house, sum: sumOf(digits) })),
    ...cagesOf(rules),
    ...cells.filter((cell) => values[cell] !== "0").map((cell) => ({ cells: [cell], sum: Number(values[cell]) })),
  ].filter((piece) => piece.cells.every((cell) => cells.includes(cell)));
  let tries = 0;

  /** @param {number[]} left @param {Piece[]} fitting @returns {number | undefined} */
  function cover(left, fitting) {
    if (!left.length) return 0;
    const choices = left.map((cell) => fitting.filter((piece) => piece.cells.includes(cell)));
    for (const piece of choices.reduce((fewest, next) => (next.length < fewest.length ? next : fewest))) {
      if (++tries > MOST_TRIES) return;
      const outside = (/** @type {number} */ cell) => !piece.cells.includes(cell);
      const rest = cover(
        left.filter(outside),
        fitting.filter((other) => other.cells.every(outside)),
      );
      if (rest !== undefined) return piece.sum + rest;
    }
  }
  return cover(cells, pieces);
}
