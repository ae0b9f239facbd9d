// What a stroke does to the clues outside the board. A board has no margin until it has such a clue, so strokes are on its cells.

import { columnOf, rowOf } from "../../../board/grid.js";
import { cellNear, continued, wayBetween } from "./path.js";
import { cellAt, STEPS, standOf } from "./shapes.js";
import { holding } from "./tools.js";

/** @import {Direction, Rule} from "../../../net/schema.js" */
/** @import {Outcome, Point, Scene, Stroke} from "./tools.js" */

/** Whether a tap in the margin is on a clue. @param {Rule} rule @param {Point} point @param {number} size */
export function isTapped(rule, { x, y }, size) {
  const { row, column } = standOf(rule);
  const isOutside = cellAt(Math.floor(y), Math.floor(x), size) === undefined;
  return !!rule.direction && isOutside && Math.max(Math.abs(column + 0.5 - x), Math.abs(row + 0.5 - y)) < 0.6;
}

/** The way in from the nearest side. @param {Point} point @param {number} size */
function inwardFrom({ x, y }, size) {
  const distances = [y, size - y, x, size - x];
  return [STEPS.down, STEPS.up, STEPS.right, STEPS.left][distances.indexOf(Math.min(...distances))];
}

/** The way that a stroke looks, if it tells one. @param {Scene} scene @param {Stroke} stroke @returns {[number, number[]?]} With a cell on it. */
function aimOf({ tool, size, pending }, { cells, at }) {
  const slanted = tool.type === "little_killer";
  if (at && !slanted) return [cellNear(at, size), inwardFrom(at, size)];
  const path = continued(pending, cells);
  const [down, across] = wayBetween(path[0], path[path.length - 1]);
  if (!slanted) {
    const way = Math.abs(down) > Math.abs(across) ? [Math.sign(down), 0] : [0, Math.sign(across)];
    return [path[0], down || across ? way : undefined];
  }
  if (down && across) return [path[0], [Math.sign(down), Math.sign(across)]];
  // The diagonal of a corner alone cannot be dragged along, so it takes two taps.
  const [row, column] = [rowOf(path[0]), columnOf(path[0])];
  const isCorner = [row, column].every((index) => index % (size - 1) === 0) && `${pending}` === `${cells}`;
  return [path[0], isCorner ? [row ? -1 : 1, column ? 1 : -1] : undefined];
}

/** @param {Scene} scene @param {Stroke} stroke @returns {Outcome} */
export function outside(scene, stroke) {
  const { tool, size, rules, pending, held } = scene;
  const own = (/** @type {(rule: Rule) => unknown} */ test) =>
    rules.findIndex((rule) => rule.type === tool.type && test(rule));
  const tapped = own((rule) => stroke.at && isTapped(rule, stroke.at, size));
  if (tapped >= 0) return { held: tapped, open: true };
  let [cell, way] = aimOf(scene, stroke);
  if (!way) {
    const starting = own((rule) => rule.cell === cell);
    return starting >= 0 && starting !== held && !pending ? { held: starting, open: true } : { pending: [cell] };
  }
  const [down, across] = way;
  while (cellAt(rowOf(cell) - down, columnOf(cell) - across, size) !== undefined) cell -= 9 * down + across;
  const direction = /** @type {Direction[]} */ (Object.keys(STEPS)).find((name) => `${STEPS[name]}` === `${way}`);
  const there = own((rule) => rule.cell === cell && rule.direction === direction);
  return there >= 0
    ? { held: there, open: true }
    : holding(rules, /** @type {Rule} */ ({ type: tool.type, cell, direction }));
}
