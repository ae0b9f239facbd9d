// A puzzle that someone has brought and not yet played: its givens, and perhaps a player's position in it. No DOM here.

import { CELLS } from "../../board/grid.js";
import { conflictsOf } from "../../board/layout.js";

/** @typedef {{givens: string, position?: import("../../net/schema.js").Position}} Draft */
/** What a typed digit becomes: a given, or the player's own. @typedef {"givens" | "own"} Layer */

export const MARKS = /** @type {const} */ (["notes", "corner", "struck"]);

/** @type {Draft} */
export const BLANK = { givens: "0".repeat(81) };

/** @param {string} digits */
export const filledIn = (digits) => digits.replaceAll("0", "").length;

/** @param {Draft} draft */
export const valuesOf = ({ givens, position }) => position?.values ?? givens;

/** @param {Draft} draft */
export const isBlank = (draft) => draft.givens === BLANK.givens && !draft.position;

/** @param {Draft} draft */
export const hasMarks = ({ position }) => MARKS.some((kind) => position?.[kind]);

/**
 * The one way to write a draft: givens overrule the values, and what is empty is left out.
 * @param {string} givens @param {string} entered @param {(kind: (typeof MARKS)[number]) => number[] | undefined} masksOf
 * @returns {Draft}
 */
export function draftOf(givens, entered, masksOf) {
  const values = CELLS.map((cell) => (givens[cell] === "0" ? entered : givens)[cell]).join("");
  const marks = MARKS.map((kind) => [kind, masksOf(kind)?.map((mask, cell) => (values[cell] === "0" ? mask : 0))]);
  const used = marks.filter(([, masks]) => Array.isArray(masks) && masks.some(Boolean));
  if (values === givens && used.length === 0) return { givens };
  return { givens, position: { values, ...Object.fromEntries(used) } };
}

/** A 0 empties the cell. @param {Draft} draft @param {Layer} layer @param {number} cell @param {number} digit */
export function written(draft, layer, cell, digit) {
  const put = (/** @type {string} */ digits) => digits.slice(0, cell) + digit + digits.slice(cell + 1);
  const givens = layer === "givens" ? put(draft.givens) : draft.givens;
  return draftOf(givens, put(valuesOf(draft)), (kind) => draft.position?.[kind]);
}

/** Empties a cell of its pencil marks too. @param {Draft} draft @param {Layer} layer @param {number} cell */
export const erased = (draft, layer, cell) => written(written(draft, layer, cell, 1), layer, cell, 0);

/** @param {Draft} draft @param {number} cell */
export const holdsAnything = (draft, cell) =>
  valuesOf(draft)[cell] !== "0" || MARKS.some((kind) => draft.position?.[kind]?.[cell]);

/**
 * What a board draws for it. Struck candidates are left off: a file may strike hundreds, which would look like errors.
 * @param {Draft} draft @param {number[]} [suspects] @returns {import("../../board/board.js").Position}
 */
export function pictureOf(draft, suspects = []) {
  const values = valuesOf(draft);
  return {
    ...draft.position,
    givens: draft.givens,
    struck: undefined,
    conflicts: conflictsOf(values),
    lit: suspects,
  };
}
