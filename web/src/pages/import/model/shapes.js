// How each type of rule lies on the board, as in core/rules/shape.rs, and whether rules from outside keep to that.

import { columnOf, rowOf } from "../../../board/grid.js";

/** @import {Direction, Rule, Rules} from "../../../net/schema.js" */
/** @typedef {Rule["type"]} Type */

/** @satisfies {Record<string, Type[]>} */
export const TYPES = {
  everywhere: [
    "rising_diagonal",
    "falling_diagonal",
    "anti_knight",
    "anti_king",
    "disjoint_groups",
    "nonconsecutive",
    "negative_ratio",
    "negative_xv",
  ],
  cage: ["cage"],
  patch: ["extra_region", "column_indexer", "row_indexer", "box_indexer"],
  twins: ["clone"],
  line: [
    "thermometer",
    "whisper",
    "renban",
    "palindrome",
    "slow_thermometer",
    "between",
    "region_sum",
    "double_arrow",
    "zipper",
    "nabner",
    "lockout",
    "entropic",
    "modular",
  ],
  arrow: ["arrow"],
  dot: ["difference", "ratio", "xv"],
  corner: ["quadruple"],
  spot: ["odd", "even", "maximum", "minimum"],
  pencilled: ["candidates"],
  outside: ["sandwich", "little_killer", "x_sum", "skyscraper"],
};

/** @typedef {keyof typeof TYPES} Shape */

/** None for a type that is newer than this page. @param {string} type */
export const shapeOf = (type) =>
  /** @type {Shape[]} */ (Object.keys(TYPES)).find((shape) => TYPES[shape].some((each) => each === type));

/** Rows down, and columns across. @type {Record<Direction, [number, number]>} */
export const STEPS = {
  up_left: [-1, -1],
  up: [-1, 0],
  up_right: [-1, 1],
  left: [0, -1],
  right: [0, 1],
  down_left: [1, -1],
  down: [1, 0],
  down_right: [1, 1],
};

/** The cells that it is drawn on. @param {Rule} rule @returns {number[]} */
export const cellsOf = ({ cell, cells, twins, bulb, lines }) =>
  [cell, cells, twins, bulb, lines].flat(2).filter((each) => each !== undefined);

/** @param {number} row @param {number} column @param {number} size @returns {number | undefined} None off the board. */
export const cellAt = (row, column, size) =>
  Math.min(row, column) >= 0 && Math.max(row, column) < size ? 9 * row + column : undefined;

/** The row and the column of a clue outside the board. @param {Rule} rule */
export function standOf({ cell = 0, direction = "down" }) {
  const [down, across] = STEPS[direction];
  return { row: rowOf(cell) - down, column: columnOf(cell) - across };
}

/** @typedef {(value: any) => boolean} Test */

export const LIMITS = { rules: 500, title: 200, author: 200, text: 8000 };

/** @param {number} least @param {number} most @returns {Test} */
const within = (least, most) => (value) => Number.isInteger(value) && value >= least && value <= most;
/** @param {Test} test @param {number} [least] @returns {Test} */
const listOf =
  (test, least = 1) =>
  (value) =>
    Array.isArray(value) && within(least, LIMITS.rules)(value.length) && value.every(test);
/** @param {Test} test @returns {Test} */
const maybe = (test) => (value) => value === undefined || test(value);
/** @param {Record<string, Test>} fields @returns {Test} */
const having = (fields) => (value) => !!value && Object.entries(fields).every(([name, test]) => test(value[name]));
/** @param {RegExp} pattern @returns {Test} */
const matching = (pattern) => (value) => typeof value === "string" && pattern.test(value);

const number = within(0, 65535);
const words = maybe(matching(/^/));
const colour = maybe(matching(/^#[\da-f]{3,8}$/i));

/** @param {number} size @returns {Test} */
const onBoard = (size) => (cell) => within(0, 80)(cell) && cellAt(rowOf(cell), columnOf(cell), size) !== undefined;

/** Whether it is whole, and has a place on a board of this size. @param {Rule} rule @param {number} size */
export function fits(rule, size) {
  const cell = onBoard(size);
  const cells = listOf(cell);
  /** @type {Record<Shape, Record<string, Test>>} */
  const fields = {
    everywhere: {},
    cage: { cells, sum: maybe(number) },
    patch: { cells },
    twins: { cells, twins: (twins) => cells(twins) && twins.length === rule.cells?.length },
    line: rule?.type === "whisper" ? { cells, gap: number } : { cells },
    arrow: { bulb: cells, lines: listOf(listOf(cell, 0), 0) },
    dot: { cells: listOf(cell, 2), value: number },
    corner: { cells, digits: listOf(within(1, 9), 0) },
    spot: { cell },
    pencilled: { cell, digits: number },
    outside: { cell, direction: (way) => Object.hasOwn(STEPS, way), value: maybe(number) },
  };
  const shape = shapeOf(rule?.type);
  if (!shape || !having(fields[shape])(rule)) return false;
  const { row, column } = standOf(rule);
  return shape !== "outside" || cellAt(row, column, size) === undefined;
}

/** The same for a drawing. @param {unknown} drawing @param {number} size */
export const drawingFits = (drawing, size) =>
  having({
    type: matching(/^(line|cage|rectangle|circle|text)$/),
    points: listOf(listOf(within(-1, size), 2)),
    ...{ text: words, outline: colour, fill: colour, ink: colour },
    ...{ width: maybe(number), height: maybe(number), angle: maybe(Number.isInteger) },
  })(drawing);

/** Whether a board can draw what an address says. The server judges the rest. @param {any} rules @returns {rules is Rules} */
export const areDrawable = (rules) =>
  having({
    size: within(4, 9),
    regions: maybe(listOf(listOf(onBoard(rules?.size)), 0)),
    rules: maybe(listOf((rule) => fits(rule, rules.size), 0)),
    drawings: maybe(listOf((drawing) => drawingFits(drawing, rules.size), 0)),
    ...{ title: words, author: words, text: words },
  })(rules);
