// What a stroke does to the marks in cells, on their edges and at their corners.

import { columnOf, rowOf } from "../../../board/grid.js";
import { adjoin, cellNear, continued, inOrder, wayBetween } from "./path.js";
import { cellAt, cellsOf, shapeOf } from "./shapes.js";
import { dropping, holding } from "./tools.js";

/** @import {Rule} from "../../../net/schema.js" */
/** @import {Outcome, Point, Scene, Stroke} from "./tools.js" */

/** @param {Rule} rule @param {number[]} cells */
const liesOn = (rule, cells) => `${inOrder(cellsOf(rule))}` === `${cells}`;

/** A stroke marks its cells, or unmarks them if the first is marked. @param {Scene} scene @param {Stroke} stroke @returns {Outcome} */
export function spot({ tool: { type, rival }, rules }, { cells }) {
  const marked = rules.some((rule) => rule.type === type && rule.cell === cells[0]);
  const gone = marked ? [type] : [type, rival];
  const others = rules.filter((rule) => !gone.includes(rule.type) || !cells.includes(rule.cell ?? -1));
  return { rules: [...others, ...(marked ? [] : inOrder(cells).map((cell) => /** @type {Rule} */ ({ type, cell })))] };
}

/** The two cells whose edge is nearest. @param {Point} point @param {number} size */
function edgeNear(point, size) {
  const cell = cellNear(point, size);
  const [row, column] = [rowOf(cell), columnOf(cell)];
  const distance = (/** @type {number} */ other) =>
    Math.hypot(columnOf(other) + 0.5 - point.x, rowOf(other) + 0.5 - point.y);
  const around = [-1, 1].flatMap((by) => [cellAt(row + by, column, size) ?? [], cellAt(row, column + by, size) ?? []]);
  return [cell, around.flat().sort((a, b) => distance(a) - distance(b))[0]];
}

/** Each edge that is tapped or crossed gets the dot, or loses it. @param {Scene} scene @param {Stroke} stroke @returns {Outcome} */
export function dot({ tool: { type, value }, size, rules, pending }, { cells, at }) {
  const path = at ? edgeNear(at, size) : continued(pending, cells);
  const edges = path
    .slice(1)
    .flatMap((cell, index) => (adjoin(cell, path[index]) ? [inOrder([cell, path[index]])] : []));
  /** @type {Outcome} */
  let outcome = { pending: path.slice(-1) };
  for (const edge of edges) {
    const now = outcome.rules ?? rules;
    const there = now.findLastIndex((rule) => shapeOf(rule.type) === "dot" && liesOn(rule, edge));
    const isSame = now[there]?.type === type && (type !== "xv" || now[there].value === value);
    const rule = /** @type {Rule} */ ({ type, cells: edge, value });
    outcome = isSame ? dropping(now, there) : holding(now, rule, there < 0 ? undefined : there);
  }
  return outcome;
}

/** The keyboard means the corner below its cell, on the right. @param {Scene} scene @param {Stroke} stroke @returns {Outcome} */
export function corner({ size, rules }, { cells, at }) {
  const first = Math.min(...cells);
  const { x, y } = at ?? { x: columnOf(first) + 1, y: rowOf(first) + 1 };
  const start = cellNear({ x: x - 0.5, y: y - 0.5 }, size - 1);
  const four = [0, 1, 9, 10].map((offset) => start + offset);
  const there = rules.findIndex((rule) => rule.type === "quadruple" && liesOn(rule, four));
  return there >= 0 ? { held: there, open: true } : holding(rules, { type: "quadruple", cells: four, digits: [] });
}

/** The pad then lists its digits. @param {Scene} scene @param {Stroke} stroke @returns {Outcome} */
export function pencilled({ rules }, { cells }) {
  const there = rules.findIndex((rule) => rule.type === "candidates" && rule.cell === cells.at(-1));
  return there >= 0 ? { held: there } : {};
}

/**
 * One stroke draws a shape, and the next its copy: the same number of cells, or a tap where its first cell goes.
 * @param {Scene} scene @param {Stroke} stroke @returns {Outcome}
 */
export function twins({ size, rules, pending, held }, stroke) {
  const cells = [...new Set(stroke.cells)];
  if (!pending) {
    const under = rules.findLastIndex((rule) => rule.type === "clone" && cellsOf(rule).includes(cells[0]));
    return cells.length === 1 && under >= 0 && under !== held ? { held: under } : { pending: cells };
  }
  if (pending.includes(cells[0])) return cells.length > 1 ? { pending: [...new Set([...pending, ...cells])] } : {};
  const [down, across] = wayBetween(pending[0], cells[0]);
  const moved = pending.flatMap((cell) => cellAt(rowOf(cell) + down, columnOf(cell) + across, size) ?? []);
  const copy = cells.length === pending.length ? cells : moved;
  return copy.length < pending.length
    ? { pending, overhangs: true }
    : holding(rules, { type: "clone", cells: pending, twins: copy });
}
