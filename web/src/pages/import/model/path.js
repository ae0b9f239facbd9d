// The cells that a drag runs through.

import { columnOf, rowOf } from "../../../board/grid.js";
import { cellAt } from "./shapes.js";

/** @import {Point} from "./tools.js" */

/** Only the middle of a cell counts, so that a diagonal step grazes no corner, and a shaky finger no neighbour. */
const REACH = 0.44;
/** How far a drag must be into a cell from the side of the last one, so that a finger that lifts late adds none. */
const DEPTH = 0.25;
const SAMPLES_PER_CELL = 10;

/** @param {number} from @param {number} to @returns {number[]} Rows down, and columns across. */
export const wayBetween = (from, to) => [rowOf(to) - rowOf(from), columnOf(to) - columnOf(from)];

/** By an edge or a corner. @param {number} one @param {number} other */
export const touch = (one, other) => Math.max(...wayBetween(one, other).map(Math.abs)) === 1;

/** By an edge. @param {number} one @param {number} other */
export const adjoin = (one, other) => Math.hypot(...wayBetween(one, other)) === 1;

/** @param {number[]} cells */
export const inOrder = (cells) => [...new Set(cells)].sort((a, b) => a - b);

/** @param {Point} point @param {number} size */
export function cellNear({ x, y }, size) {
  const index = (/** @type {number} */ along) => Math.min(size - 1, Math.max(0, Math.floor(along)));
  return 9 * index(y) + index(x);
}

/** @param {Point} point @param {number} size */
export const isInMargin = ({ x, y }, size) => cellAt(Math.floor(y), Math.floor(x), size) === undefined;

/** Goes on to a cell, through any that lie between. A step back takes the last one off. @param {number[]} path @param {number} cell @returns {number[]} */
export function stepped(path, cell) {
  const tip = path[path.length - 1];
  if (cell === tip) return path;
  const [down, across] = wayBetween(tip, cell).map(Math.sign);
  const next = tip + 9 * down + across;
  return stepped(next === path.at(-2) ? path.slice(0, -1) : [...path, next], cell);
}

/** @param {Point} point @param {number} cell The one that it is in. @param {number} from */
function isWellInside({ x, y }, cell, from) {
  const offsets = [(y % 1) - 0.5, (x % 1) - 0.5];
  const isDeep = wayBetween(from, cell).every((way, axis) => 0.5 + Math.sign(way) * offsets[axis] > DEPTH);
  return isDeep && Math.hypot(...offsets) < REACH;
}

/** A quick drag reports few points, so the way between two is filled in. One from the margin has no cell at first. @param {number[]} path @param {Point} from @param {Point} to @param {number} size */
export function traced(path, from, to, size) {
  const samples = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) * SAMPLES_PER_CELL);
  let result = path;
  for (let sample = 1; sample <= samples; sample++) {
    const [x, y] = [from.x + ((to.x - from.x) * sample) / samples, from.y + ((to.y - from.y) * sample) / samples];
    const cell = cellAt(Math.floor(y), Math.floor(x), size);
    if (cell === undefined || !isWellInside({ x, y }, cell, result.at(-1) ?? cell)) continue;
    result = result.length > 0 ? stepped(result, cell) : [cell];
  }
  return result;
}

/** Taps add up to a path, as long as each touches the last. @param {number[] | undefined} pending @param {number[]} cells */
export function continued(pending = [], cells) {
  const tip = pending.at(-1);
  const follows = tip !== undefined && (touch(tip, cells[0]) || tip === cells[0]);
  return follows ? cells.reduce(stepped, pending) : cells;
}
