// A puzzle that someone has brought and not yet played: its givens and rules, and perhaps a player's position in it.

import { CELLS } from "../../../board/grid.js";
import { conflictsOf } from "../../../board/layout.js";

/**
 * @typedef {object} Draft
 * @property {string} givens
 * @property {import("../../../net/schema.js").Rules} [rules] None for classic Sudoku.
 * @property {import("../../../net/schema.js").Position} [position]
 * @property {string} [source] The link that it was read from, while its givens and rules are the link's. That may hold
 *   the solution, which decides a puzzle with a rule in words.
 */
/** What a typed digit becomes: a given, or the player's own. @typedef {"givens" | "own"} Layer */

export const MARKS = /** @type {const} */ (["notes", "corner", "struck"]);

/** @type {Draft} */
export const BLANK = { givens: "0".repeat(81) };

/** @param {string} digits */
export const filledIn = (digits) => digits.replaceAll("0", "").length;

/** @param {Draft} draft */
export const valuesOf = ({ givens, position }) => position?.values ?? givens;

/** @param {Draft} draft */
export const isBlank = (draft) => draft.givens === BLANK.givens && !draft.position && !draft.rules;

/** Whether it is solved as classic Sudoku is, whatever its title. @param {Draft} draft */
export const isPlain = ({ rules }) => !rules || (rules.size === 9 && !rules.regions && !rules.rules?.length);

/** Whether there is anything to judge. @param {Draft} draft */
export const hasClues = ({ givens, rules }) => givens !== BLANK.givens || !!rules?.rules?.length || !!rules?.drawings;

/** Roughly how many things were entered in it. @param {Draft} draft */
export function weightOf(draft) {
  const { rules = [], regions = [], drawings = [], title = "", text = "" } = draft.rules ?? {};
  const words = Math.floor((title + text).length / 10);
  return filledIn(valuesOf(draft)) + rules.length + regions.length + drawings.length + words;
}

/** As the server reads it. @param {Draft} draft */
export const textOf = ({ givens, rules }) => (rules ? JSON.stringify({ givens, rules }) : givens);

/** @param {Draft} draft */
export const hasMarks = ({ position }) => MARKS.some((kind) => position?.[kind]);

/**
 * The one way to write a draft: givens overrule the values, and what is empty is left out.
 * @param {Draft} puzzle @param {string} entered @param {(kind: (typeof MARKS)[number]) => number[] | undefined} masksOf
 * @returns {Draft}
 */
export function draftOf({ givens, rules, source }, entered, masksOf) {
  const puzzle = { givens, ...(rules && { rules }), ...(source && { source }) };
  const values = CELLS.map((cell) => (givens[cell] === "0" ? entered : givens)[cell]).join("");
  const marks = MARKS.map((kind) => [kind, masksOf(kind)?.map((mask, cell) => (values[cell] === "0" ? mask : 0))]);
  const used = marks.filter(([, masks]) => Array.isArray(masks) && masks.some(Boolean));
  if (values === givens && used.length === 0) return puzzle;
  return { ...puzzle, position: { values, ...Object.fromEntries(used) } };
}

/** A 0 empties the cell. @param {Draft} draft @param {Layer} layer @param {number} cell @param {number} digit */
export function written(draft, layer, cell, digit) {
  const put = (/** @type {string} */ digits) => digits.slice(0, cell) + digit + digits.slice(cell + 1);
  const givens = layer === "givens" ? put(draft.givens) : draft.givens;
  const source = givens === draft.givens ? draft.source : undefined;
  return draftOf({ ...draft, givens, source }, put(valuesOf(draft)), (kind) => draft.position?.[kind]);
}

/** Empties a cell of its pencil marks too. @param {Draft} draft @param {Layer} layer @param {number} cell */
export function erased(draft, layer, cell) {
  const masksOf = (/** @type {(typeof MARKS)[number]} */ kind) =>
    draft.position?.[kind]?.map((mask, at) => (at === cell ? 0 : mask));
  return written(draftOf(draft, valuesOf(draft), masksOf), layer, cell, 0);
}

/** @param {Draft} draft @param {number} cell */
export const holdsAnything = (draft, cell) =>
  valuesOf(draft)[cell] !== "0" || MARKS.some((kind) => draft.position?.[kind]?.[cell]);

/**
 * What a board draws for it. Struck candidates are left off: a file may strike hundreds, which would look like errors.
 * @param {Draft} draft @param {number[]} [suspects] @returns {import("../../../board/board.js").Position}
 */
export function pictureOf(draft, suspects = []) {
  const values = valuesOf(draft);
  return {
    ...draft.position,
    givens: draft.givens,
    rules: draft.rules,
    struck: undefined,
    conflicts: conflictsOf(values, draft.rules),
    lit: suspects,
  };
}
