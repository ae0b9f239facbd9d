// A tiny example of each rule, as data: the top left corner of a board that keeps to it. It uses no digit that the
// puzzle lacks.

import { CELLS, columnOf, rowOf } from "../../board/grid.js";

/** @import {Facts} from "../../wording/rules.js" */
/** @import {Drawing, Rules} from "../../net/schema.js" */
/**
 * @typedef {object} Example
 * @property {string} rows Its digits, with a dot for a blank and a space between rows.
 * @property {object[]} [clues] The fields of each rule. Without them, it is one rule of the cells that have digits.
 * @property {number} [size] Where it matters. Otherwise it is 9.
 * @property {number[][]} [regions] There are none, unless it is `boxed`.
 * @property {boolean} [boxed]
 * @property {Drawing[]} [drawings]
 */

/** @param {number[]} cells @returns {Drawing[]} */
const crosses = (cells) =>
  cells.map((cell) => ({
    type: "text",
    points: [[rowOf(cell), columnOf(cell)]],
    text: "×",
    ink: "#d03a3a",
    width: 80,
  }));

/** Digits that a puzzle's own numbers lead to may be beyond its board. @param {number} size @param {number[]} digits */
const row = (size, ...digits) => digits.map((digit) => (digit >= 1 && digit <= size ? digit : ".")).join("");

/** A row for each of a dot's first two values. @param {Facts} facts @param {"difference" | "ratio" | "xv"} type @param {(value: number) => number[]} pair */
function dots({ size, values }, type, pair) {
  const shown = values(type).slice(0, 2);
  // The second is in other columns and there are no boxes, so the two may share a digit.
  return {
    rows: shown
      .map((value, at) => `${"..".repeat(at)}${row(size, ...pair(value))}`.padEnd(2 * shown.length, "."))
      .join(" "),
    clues: shown.map((value, at) => ({ cells: [11 * at, 11 * at + 1], value })),
  };
}

/** No mark of any kind belongs between these. @param {Facts} facts */
const unmarked = ({ size }) => ({ rows: size > 4 ? "352" : "31", clues: [{}] });

/** @param {Facts} facts */
function jigsaw({ size }) {
  const region = [0, 1, 2, 9, 18, 10, 3, 19, 20].slice(0, size).sort((a, b) => a - b);
  const digit = (/** @type {number} */ cell) => region.indexOf(cell) + 1 || ".";
  const rows = [0, 9, 18].map((first) => [0, 1, 2, 3].map((column) => digit(first + column)).join("")).join(" ");
  return { rows, size, regions: [region], clues: [] };
}

/** @type {Record<import("../../wording/rules.js").Key, (facts: Facts) => Example>} */
const EXAMPLES = {
  boxes: ({ size }) => ({
    rows: { 4: "1234 3412 2143 4321", 6: "415 263", 8: "4715 2638" }[size] ?? "471 926 385",
    size,
    boxed: true,
    clues: [],
  }),
  regions: jigsaw,
  patches: jigsaw,
  boxless: ({ size }) => ({
    rows: { 4: "1234 2341 3412 4123", 5: "12345 34512 51234 23451 45123" }[size] ?? `12${size}4 ${size}345 2531`,
    size,
    clues: [],
  }),
  rising_diagonal: () => ({ rows: "...4 ..3. .2.. 1...", size: 4, clues: [{}] }),
  falling_diagonal: () => ({ rows: "1... .2.. ..3. ...4", size: 4, clues: [{}] }),
  disjoint_groups: () => ({
    rows: "1... .... .... ....",
    size: 4,
    boxed: true,
    clues: [{}],
    drawings: crosses([2, 18, 20]),
  }),
  extra_region: () => ({ rows: ".... .12. .34. ....", size: 4 }),
  anti_knight: () => ({ rows: "1.. ... ...", clues: [{}], drawings: crosses([11, 19]) }),
  anti_king: () => ({ rows: "... .1. ...", clues: [{}], drawings: crosses([0, 1, 2, 9, 11, 18, 19, 20]) }),
  odd: () => ({ rows: "13", clues: [{ cell: 0 }, { cell: 1 }] }),
  even: () => ({ rows: "24", clues: [{ cell: 0 }, { cell: 1 }] }),
  candidates: () => ({ rows: ".3", clues: [0, 1].map((cell) => ({ cell, digits: 0b101 })) }),
  maximum: () => ({ rows: ".1. 243 .2.", clues: [{ cell: 10 }] }),
  minimum: () => ({ rows: ".2. 314 .3.", clues: [{ cell: 10 }] }),
  clone: () => ({ rows: "13.. ..13", clues: [{ cells: [0, 1], twins: [11, 12] }] }),
  quadruple: () => ({ rows: "13 42", clues: [{ cells: [0, 1, 9, 10], digits: [1, 2] }] }),
  difference: (facts) => dots(facts, "difference", (value) => (value === 1 ? [2, 3] : [1, 1 + value])),
  ratio: (facts) => dots(facts, "ratio", (value) => (value === 2 ? [2, 4] : [1, value])),
  xv: (facts) => dots(facts, "xv", (sum) => [Math.ceil(sum / 2) - 1, Math.floor(sum / 2) + 1]),
  nonconsecutive: unmarked,
  negative_ratio: unmarked,
  negative_xv: unmarked,
  cage: ({ own }) => ({
    rows: "12 4.",
    clues: [{ cells: [0, 1, 9], sum: own.some(({ sum }) => sum) ? 7 : undefined }],
  }),
  arrow: () => ({ rows: "413", clues: [{ bulb: [0], lines: [[0, 1, 2]] }] }),
  double_arrow: () => ({ rows: "1234" }),
  region_sum: () => ({ rows: "1423", size: 4, boxed: true }),
  zipper: () => ({ rows: "143" }),
  thermometer: () => ({ rows: "124" }),
  slow_thermometer: () => ({ rows: "12. ..2" }),
  palindrome: () => ({ rows: "13.. ..31" }),
  whisper: ({ size, values }) => {
    const gap = Math.max(...values("whisper"));
    const digits = gap + 2 <= size ? [2, 2 + gap, 1] : [1, 1 + gap];
    return { rows: row(size, ...digits), size, clues: [{ cells: CELLS.slice(0, digits.length), gap }] };
  },
  renban: () => ({ rows: "243" }),
  nabner: ({ size }) => ({ rows: size > 4 ? "315" : "31" }),
  between: () => ({ rows: "1324" }),
  lockout: ({ size }) => ({ rows: row(size, 1, size, 1 + Math.floor(size / 2)), size }),
  entropic: ({ size }) => ({ rows: row(size, 1, size, Math.ceil(size / 2)), size }),
  modular: () => ({ rows: "423" }),
  little_killer: () => ({ rows: ".1. 3..", clues: [{ cell: 1, direction: "down_left", value: 4 }] }),
  sandwich: ({ size }) => ({
    rows: row(size, 1, 3, 2, size),
    size,
    clues: [{ cell: 0, direction: "right", value: 5 }],
  }),
  x_sum: () => ({ rows: "241", clues: [{ cell: 0, direction: "right", value: 6 }] }),
  skyscraper: () => ({ rows: "3124", size: 4, clues: [{ cell: 0, direction: "right", value: 2 }] }),
  column_indexer: () => ({ rows: "3.1", clues: [{ cells: [0] }] }),
  row_indexer: () => ({ rows: "3 . 1", clues: [{ cells: [0] }] }),
  box_indexer: () => ({ rows: "4. .1", size: 4, boxed: true, clues: [{ cells: [0] }] }),
};

/** @param {import("./topics.js").Topic} topic @returns {{givens: string, rules: Rules, crop?: number[]} | undefined} */
export function exampleOf({ key, facts }) {
  if (!(key in EXAMPLES)) return;
  const { rows, clues, size = 9, boxed, ...more } = EXAMPLES[key](facts);
  const lines = rows.split(" ");
  const digits = CELLS.map((cell) => Number(lines[rowOf(cell)]?.[columnOf(cell)]) || 0);
  const rules = (clues ?? [{ cells: CELLS.filter((cell) => digits[cell]) }]).map((clue) => ({ type: key, ...clue }));
  return {
    givens: digits.join(""),
    rules: /** @type {Rules} */ ({ size, rules, ...(!boxed && { regions: [] }), ...more }),
    crop: lines.length < size ? [lines.length, lines[0].length] : undefined,
  };
}
