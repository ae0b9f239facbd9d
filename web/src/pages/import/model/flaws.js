// The clues that no digits can meet, whatever else is on the board. Only what is certain and needs no search.

import { columnOf, rowOf } from "../../../board/grid.js";
import { cellAt, cellsOf, STEPS } from "./shapes.js";
import { sumTo } from "./tally.js";

/** @import {Rule} from "../../../net/schema.js" */
/** @import {Draft} from "./draft.js" */
/** `rule` is its index, and `number` its sum, value or gap. @typedef {{rule: number, type: Rule["type"], cells: number[], number?: number}} Flaw */

/** @param {Rule} rule */
const numberIn = ({ sum, value, gap }) => sum ?? value ?? gap ?? undefined;

/** The cells that it is on, or that it looks along. @param {Rule} rule @param {number} size */
function reachOf(rule, size) {
  const { cell = 0, direction } = rule;
  if (!direction) return [...new Set(cellsOf(rule))];
  const [down, across] = STEPS[direction];
  const at = (/** @type {number} */ step) => cellAt(rowOf(cell) + step * down, columnOf(cell) + step * across, size);
  return Array.from({ length: size }, (_, step) => at(step) ?? []).flat();
}

/** @param {Rule} rule @param {number} size */
export function isImpossible(rule, size) {
  const cells = reachOf(rule, size);
  const [{ length }, number, all] = [cells, numberIn(rule), sumTo(size)];
  const allDiffer = [rowOf, columnOf].some((of) => cells.every((cell) => of(cell) === of(cells[0])));
  /** @param {number} least @param {number} most @param {number[]} gaps */
  const misses = (least, most, ...gaps) =>
    number !== undefined && (number < least || number > most || gaps.includes(number));
  const filling = all - 1 - size;
  switch (rule.type) {
    case "cage":
      return length > size || misses(sumTo(length), all - sumTo(size - length));
    case "extra_region":
    case "renban":
    case "thermometer":
      return length > size;
    case "nabner":
      return length > Math.ceil(size / 2);
    case "whisper":
      return length > 1 && misses(0, size - 1);
    case "arrow":
      return rule.bulb.length === 1 && rule.lines.some((line) => line.length - 1 > size);
    case "difference":
      return allDiffer && misses(1, size - 1);
    case "ratio":
      return allDiffer && misses(2, size);
    case "xv":
      return allDiffer && misses(3, 2 * size - 1);
    case "little_killer":
      return misses(length, length * size);
    case "sandwich":
      return allDiffer && length === size && misses(0, filling, 1, filling - 1);
    case "x_sum":
      return allDiffer && length === size && misses(1, all, 2, 4);
    case "skyscraper":
      return misses(1, size);
    default:
      return false;
  }
}

/** @param {Draft} draft @returns {Flaw[]} */
export function flawsOf(draft) {
  const { size = 9, rules = [] } = draft.rules ?? {};
  return rules.flatMap((rule, index) =>
    isImpossible(rule, size)
      ? [{ rule: index, type: rule.type, cells: reachOf(rule, size), number: numberIn(rule) }]
      : [],
  );
}
