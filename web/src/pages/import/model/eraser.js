// What the eraser takes off a board: one thing for a tap, a digit before the clues under it, and for a drag all that it crosses but the digits.

import { columnOf, rowOf } from "../../../board/grid.js";
import { CLASSIC } from "../../../board/layout.js";
import { erased, holdsAnything } from "./draft.js";
import { isTapped } from "./outside.js";
import { isInMargin } from "./path.js";
import { revised } from "./revision.js";
import { cellsOf, shapeOf } from "./shapes.js";

/** @import {Drawing, Rule} from "../../../net/schema.js" */
/** @import {Draft} from "./draft.js" */
/** @import {Point, Stroke} from "./tools.js" */

/** How near a tap must be to a mark between cells. */
const NEAR = 0.3;
/** Where a cell has several, the smaller thing is meant. */
const PRECEDENCE = ["spot", "pencilled", "line", "arrow", "cage", "twins", "patch", "dot", "corner", "outside"];

/** @param {Rule} rule @param {Point} point */
function isBetween(rule, { x, y }) {
  const cells = cellsOf(rule);
  const middle = (/** @type {(cell: number) => number} */ of) =>
    cells.reduce((total, cell) => total + of(cell) + 0.5, 0) / cells.length;
  return /^(dot|corner)$/.test(shapeOf(rule.type) ?? "") && Math.hypot(middle(columnOf) - x, middle(rowOf) - y) < NEAR;
}

/** @param {Draft} draft @param {Stroke} stroke @returns {Draft} */
export function rubbed(draft, { cells, at }) {
  const { size, rules = [], drawings = [] } = draft.rules ?? CLASSIC;
  const inMargin = at && isInMargin(at, size);
  const places = inMargin ? [[at.y, at.x].map(Math.floor)] : cells.map((cell) => [rowOf(cell), columnOf(cell)]);
  const rank = (/** @type {Rule} */ rule) => PRECEDENCE.indexOf(shapeOf(rule.type) ?? "");
  const aimedAt = rules.filter((rule) => at && (isBetween(rule, at) || isTapped(rule, at, size)));
  const isOnDigit = cells.length === 1 && !inMargin && aimedAt.length === 0 && holdsAnything(draft, cells[0]);
  if (isOnDigit) return erased(draft, "givens", cells[0]);
  /** @type {(Rule | Drawing)[]} */
  const hit = [
    ...aimedAt,
    ...rules
      .filter((rule) => !inMargin && cellsOf(rule).some((cell) => cells.includes(cell)))
      .reverse()
      .sort((a, b) => rank(a) - rank(b)),
    ...drawings.filter(({ points }) => points.some((point) => places.some((place) => `${place}` === `${point}`))),
  ];
  if (hit.length === 0) return draft;
  const gone = cells.length > 1 ? hit : hit.slice(0, 1);
  const stays = (/** @type {Rule | Drawing} */ each) => !gone.includes(each);
  return revised(draft, { rules: rules.filter(stays), drawings: drawings.filter(stays) });
}
