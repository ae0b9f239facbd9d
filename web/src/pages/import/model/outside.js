// What a stroke does to the clues outside the board. A tap is in the margin, or on a cell beside it.

import { columnOf, rowOf } from "../../../board/grid.js";
import { cellNear, continued, isInMargin, wayBetween } from "./path.js";
import { cellAt, STEPS, standOf } from "./shapes.js";
import { holding } from "./tools.js";

/** @import {Direction, Rule} from "../../../net/schema.js" */
/** @import {Outcome, Point, Scene, Stroke} from "./tools.js" */

/** @param {number[]} way */
const directionOf = (way) =>
  /** @type {Direction} */ (Object.entries(STEPS).find(([, step]) => `${step}` === `${way}`)?.[0]);

/** Whether a tap in the margin is on a clue. @param {Rule} rule @param {Point} point @param {number} size */
export function isTapped(rule, point, size) {
  const { row, column } = standOf(rule);
  const distance = Math.max(Math.abs(column + 0.5 - point.x), Math.abs(row + 0.5 - point.y));
  return !!rule.direction && isInMargin(point, size) && distance < 0.6;
}

/** The way in from the nearest side. The middle of the board has none, nor a corner of the margin. @param {Point} point @param {number} size */
function inwardFrom({ x, y }, size) {
  const distances = [y, size - y, x, size - x];
  const nearest = Math.min(...distances);
  if (nearest >= 1 || distances.filter((distance) => distance < 0).length > 1) return;
  return [STEPS.down, STEPS.up, STEPS.right, STEPS.left][distances.indexOf(nearest)];
}

/** The diagonals that begin at a place in the margin, the longer first. @param {number} row @param {number} column @param {number} size */
function diagonalsFrom(row, column, size) {
  const ways = (/** @type {number} */ index) => (index < size / 2 ? [1, -1] : [-1, 1]);
  return ways(row).flatMap((down) =>
    ways(column).flatMap((across) => {
      const cell = cellAt(row + down, column + across, size);
      return cell === undefined ? [] : [{ cell, direction: directionOf([down, across]) }];
    }),
  );
}

/** A tap in the margin lays a little killer there. Until that has its sum, another tap turns it. @param {Scene} scene @param {Point} point @returns {Outcome} */
function slantedAt({ size, rules, held = -1 }, point) {
  const [row, column] = [point.y, point.x].map((along) => Math.min(size, Math.max(-1, Math.floor(along))));
  const diagonals = diagonalsFrom(row, column, size);
  const laid = diagonals.map(({ cell, direction }) =>
    rules.findIndex((rule) => rule.type === "little_killer" && rule.cell === cell && rule.direction === direction),
  );
  const free = diagonals[laid.indexOf(-1)];
  const turns = held >= 0 && laid.includes(held) && rules[held].value === undefined;
  if (free && (turns || laid.every((index) => index < 0)))
    return holding(rules, { type: "little_killer", ...free }, turns ? held : undefined);
  const there = laid.filter((index) => index >= 0);
  return { held: there.find((index) => index !== held) ?? held, open: true };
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
  const { at } = stroke;
  const slanted = tool.type === "little_killer";
  if (at && slanted && isInMargin(at, size)) return slantedAt(scene, at);
  const tapped = own((rule) => at && isTapped(rule, at, size));
  if (tapped >= 0) return { held: tapped, open: true };
  let [cell, way] = aimOf(scene, stroke);
  if (!way && at && !slanted) return {};
  if (!way) {
    const starting = own((rule) => rule.cell === cell);
    return starting >= 0 && starting !== held && !pending ? { held: starting, open: true } : { pending: [cell] };
  }
  const [down, across] = way;
  while (cellAt(rowOf(cell) - down, columnOf(cell) - across, size) !== undefined) cell -= 9 * down + across;
  const direction = directionOf(way);
  const there = own((rule) => rule.cell === cell && rule.direction === direction);
  return there >= 0
    ? { held: there, open: true }
    : holding(rules, /** @type {Rule} */ ({ type: tool.type, cell, direction }));
}
