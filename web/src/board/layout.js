// Which cells a board has under some rules, and which of them cannot hold the same digit.

import { bit, CELLS, columnOf, DIGITS, rowOf } from "./grid.js";

/** @import {Rules} from "../net/schema.js" */

/** @type {Rules} */
export const CLASSIC = { size: 9 };

/** Whether they say anything that classic Sudoku does not, if only a title. @param {Rules} rules */
export const isVariant = ({ size, rules, ...more }) => size < 9 || !!rules?.length || Object.keys(more).length > 0;

/** @param {Rules} description */
function build({ size, regions, rules = [] }) {
  const digits = DIGITS.slice(0, size);
  const cells = CELLS.filter((cell) => rowOf(cell) < size && columnOf(cell) < size);
  const split = (/** @type {(cell: number) => number} */ by) =>
    digits.map((_, index) => cells.filter((cell) => by(cell) === index));
  const tall = size === 9 ? 3 : 2 - (size % 2);
  const box =
    regions ?? split((cell) => rowOf(cell) - (rowOf(cell) % tall) + Math.floor((columnOf(cell) * tall) / size));
  const houses = { row: split(rowOf), column: split(columnOf), box };
  /** For each rule, the groups in which it lets no digit repeat. */
  const groups = rules.map(({ type, cells: own = [] }) => {
    if (/^(cage|extra_region|thermometer|renban|nabner)$/.test(type)) return [own];
    if (type === "falling_diagonal") return [digits.map((digit) => 10 * digit - 10)];
    if (type === "rising_diagonal") return [digits.map((digit) => 8 * digit + size - 9)];
    if (type === "disjoint_groups") return digits.map((_, at) => box.flatMap((region) => region.slice(at, at + 1)));
    const reach = type === "anti_knight" ? 2 : Number(type === "anti_king");
    /** @type {(a: number, b: number) => boolean} */
    const apart = (a, b) => (rowOf(b) - rowOf(a)) * Math.abs(columnOf(b) - columnOf(a)) === reach && a < b;
    return reach ? cells.flatMap((a) => cells.filter((b) => apart(a, b)).map((b) => [a, b])) : [];
  });
  const all = [...Object.values(houses), ...groups].flat();
  const peers = CELLS.map((cell) =>
    [...new Set(all.filter((group) => group.includes(cell)).flat())].filter((peer) => peer !== cell),
  );
  const allowed = CELLS.map((cell) => (cells.includes(cell) ? bit(size + 1) - 1 : 0));
  for (const { type, cell = 0, digits: mask } of rules) {
    allowed[cell] &= type === "odd" ? 0b101010101 : type === "even" ? 0b10101010 : type === "candidates" ? mask : -1;
  }
  return { size, digits, cells, houses, groups, peers, allowed };
}

/** @typedef {ReturnType<typeof build>} Layout */

/** @type {WeakMap<Rules, Layout>} */
const known = new WeakMap();

export function layoutOf(rules = CLASSIC) {
  const key = isVariant(rules) ? rules : CLASSIC;
  const layout = known.get(key) ?? build(key);
  known.set(key, layout);
  return layout;
}

/** For each empty cell, its digits that no peer holds, less those struck. @param {string} values @param {Rules} [rules] @param {number[]} [struck] */
export function candidatesOf(values, rules, struck = []) {
  const { peers, allowed } = layoutOf(rules);
  const open = (/** @type {number} */ cell) => (values[cell] === "0" ? allowed[cell] & ~struck[cell] : 0);
  return CELLS.map((cell) => peers[cell].reduce((mask, peer) => mask & ~bit(Number(values[peer])), open(cell)));
}

/** The filled cells whose digit a peer holds too, or is not allowed there. @param {string} values @param {Rules} [rules] */
export function conflictsOf(values, rules) {
  const { peers, allowed } = layoutOf(rules);
  const clashes = (/** @type {number} */ cell) =>
    bit(Number(values[cell])) & ~allowed[cell] || peers[cell].some((peer) => values[peer] === values[cell]);
  return CELLS.filter((cell) => values[cell] !== "0" && clashes(cell));
}
