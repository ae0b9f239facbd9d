// Two colours to think with, for the chains and sets that are too long to hold in the head. They are no part of an answer.

import { colouring } from "../../board/colours.js";
import { bit, CELLS } from "../../board/grid.js";
import { withLight } from "./marks.js";

/** @import {Exercise} from "../../net/schema.js" */
/** @import {Marks} from "./marks.js" */
/** A colour on a candidate, or with the digit 0 on its whole cell. @typedef {{cell: number, digit: number, marker: number}} Paint */

/** Green and violet, since yellow highlights, blue selects and red removes. */
const MARKERS = [2, 6];

/** A pattern with a fixed shape is held by selecting its cells. @param {Exercise} exercise */
export const takesPaint = ({ goal, takes_pattern }) => goal === "eliminate" && !takes_pattern;

/** With nothing selected, the pad highlights. @param {Marks} marks @returns {Marks} */
export const withPainting = (marks) => ({ ...marks, cells: [], lighting: false, painting: !marks.painting });

/**
 * Gives the next colour, or none, to the highlighted candidate of a cell, or else to the cell.
 * @param {Marks} marks @param {number} cell @param {Exercise} exercise @returns {Marks}
 */
export function withPaint(marks, cell, { values, candidates }) {
  if (values[cell] !== "0") return withLight(marks, Number(values[cell]));
  const lit = Number(marks.light) || 0;
  const digit = lit && candidates[cell] & bit(lit) ? lit : 0;
  const old = marks.paints.find((paint) => paint.cell === cell && paint.digit === digit);
  const others = marks.paints.filter((paint) => paint !== old);
  const marker = MARKERS[MARKERS.indexOf(old?.marker ?? 0) + 1];
  return { ...marks, paints: marker ? [...others, { cell, digit, marker }] : others };
}

/** As a board takes them. @param {Paint[]} paints */
export function coloursOf(paints) {
  const [markers, candidate_markers] = [CELLS.map(() => 0), CELLS.map(() => 0)];
  for (const { cell, digit, marker } of paints) {
    if (digit) candidate_markers[cell] += marker * 10 ** (digit - 1);
    else markers[cell] = marker;
  }
  return { markers, colouring: colouring({ markers, candidate_markers }) };
}
