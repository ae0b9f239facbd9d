// What a player has marked in an exercise, and how a cell or a digit changes that. It has no DOM.

import { bit } from "../../board/grid.js";

/** @import {Candidate, Exercise} from "../../net/schema.js" */
/**
 * @typedef {object} Marks
 * @property {number[]} cells The selection, which is the answer while no candidate is marked.
 * @property {Candidate[]} candidates Those to remove, or the one to place.
 * @property {boolean} spent Whether the selection has had a digit, so that the next cell begins another.
 * @property {number | "pairs"} light What is highlighted, or 0.
 * @property {boolean} lighting Whether the pad highlights, although cells are selected.
 * @property {number[]} blamed The cells to blame for a miss, until the answer is mended.
 * @property {import("./paints.js").Paint[]} paints
 * @property {boolean} painting Whether a tap colours, and selects nothing.
 */

/** @type {Marks} */
export const NO_MARKS = {
  cells: [],
  candidates: [],
  spent: false,
  light: 0,
  lighting: false,
  blamed: [],
  paints: [],
  painting: false,
};

/** A new try starts without the candidates that missed, or it would miss for them again. @param {Marks} marks */
const unblamed = ({ candidates, blamed }) => candidates.filter(({ cell }) => !blamed.includes(cell));

/** The answer goes first, and the colours that led to it only after that. @param {Marks} marks @returns {Marks} */
export function cleared({ cells, candidates, light, paints, painting }) {
  return { ...NO_MARKS, light, painting, paints: cells.length + candidates.length ? paints : [] };
}

/** @param {Marks} marks */
export const padLights = ({ cells, lighting }) => lighting || cells.length === 0;

/** The same again turns it off. @param {Marks} marks @param {Marks["light"]} light @returns {Marks} */
export const withLight = (marks, light) => ({ ...marks, light: light === marks.light ? 0 : light });

/** @param {Marks} marks @param {number} cell @param {Exercise} exercise @returns {Marks} */
export function withCell(marks, cell, { values, givens, takes_pattern, technique }) {
  // Only one pattern has filled cells.
  const closed = technique === "avoidable_rectangle" ? givens : values;
  if (closed[cell] !== "0") return withLight(marks, Number(values[cell]));
  const before = marks.spent ? [] : marks.cells;
  const others = takes_pattern ? before.filter((each) => each !== cell) : [];
  const cells = before.includes(cell) ? others : [...others, cell];
  const blamed = marks.candidates.length ? [] : marks.blamed.filter((each) => cells.includes(each));
  return { ...marks, cells, candidates: unblamed(marks), blamed, spent: false, lighting: false, painting: false };
}

/** The cells in which a digit would be marked. @param {Marks} marks @param {number} digit @param {Exercise} exercise */
export function targetsOf({ cells }, digit, { goal, values, candidates }) {
  // Where a digit is to be placed, to offer only candidates would give a naked single away.
  if (goal === "place") return cells.filter((cell) => values[cell] === "0").slice(-1);
  return cells.filter((cell) => candidates[cell] & bit(digit));
}

/** Whether all its targets have it. @param {Marks} marks @param {number} digit @param {Exercise} exercise */
export function isMarked(marks, digit, exercise) {
  const targets = targetsOf(marks, digit, exercise);
  const has = (/** @type {number} */ cell) =>
    marks.candidates.some((mark) => mark.cell === cell && mark.digit === digit);
  return targets.length > 0 && targets.every(has);
}

/** Marks it in the selection, or takes it off if it is marked. @param {Marks} marks @param {number} digit @param {Exercise} exercise @returns {Marks} */
export function withDigit(marks, digit, exercise) {
  const targets = targetsOf(marks, digit, exercise);
  if (targets.length === 0) return marks;
  const placing = exercise.goal === "place";
  const others = unblamed(marks).filter((mark) => !placing && !(mark.digit === digit && targets.includes(mark.cell)));
  const candidates = isMarked(marks, digit, exercise)
    ? others
    : [...others, ...targets.map((cell) => ({ cell, digit }))];
  // A digit that is taken back at once leaves the selection as it was, to be added to.
  return { ...marks, candidates, blamed: [], spent: candidates.length > 0, lighting: false, painting: false };
}

/** What Check sends, if there is anything. @param {Marks} marks @param {Exercise} exercise */
export function answerOf({ cells, candidates }, { takes_pattern }) {
  if (candidates.length) return { candidates };
  return takes_pattern && cells.length ? { cells } : null;
}
