// Changes to a draft's rules as a whole: its size, regions, words and switches.

import { bit, CELLS, columnOf, rowOf } from "../../../board/grid.js";
import { CLASSIC, isVariant, layoutOf } from "../../../board/layout.js";
import { draftOf, valuesOf } from "./draft.js";
import { drawingFits, fits } from "./shapes.js";

/** @import {Rule, Rules} from "../../../net/schema.js" */
/** @import {Draft} from "./draft.js" */

/** A 5×5 or 7×7 board has none. @param {number} size */
export const usualBoxes = (size) => (size === 5 || size === 7 ? [] : layoutOf({ size }).houses.box);

/** @param {Draft} draft */
export const regionsOf = ({ rules = CLASSIC }) => rules.regions ?? usualBoxes(rules.size);

/** @param {number[][]} groups */
const keyOf = (groups) => groups.map(String).sort().join(" ");

/**
 * The one way to change the rules. What says nothing is left out, what is not named is kept, and the source no longer counts.
 * @param {Draft} draft @param {Partial<Rules>} change @returns {Draft}
 */
export function revised(draft, change) {
  const before = draft.rules ?? CLASSIC;
  const isSame = (/** @type {[string, unknown]} */ [name, value]) =>
    JSON.stringify(value) === JSON.stringify(before[/** @type {keyof Rules} */ (name)]);
  if (Object.entries(change).every(isSame)) return draft;
  const all = { ...before, ...change };
  /** @param {[string, any]} entry */
  const saysSomething = ([name, value]) =>
    name === "regions" ? value && keyOf(value) !== keyOf(usualBoxes(all.size)) : value && value.length !== 0;
  const rules = /** @type {Rules} */ (Object.fromEntries(Object.entries(all).filter(saysSomething)));
  return {
    givens: draft.givens,
    ...(isVariant(rules) && { rules }),
    ...(draft.position && { position: draft.position }),
  };
}

/** Keeps whatever has a place on the new board. @param {Draft} draft @param {number} size @returns {Draft} */
export function resized(draft, size) {
  const { size: before, rules = [], drawings = [] } = draft.rules ?? CLASSIC;
  if (size === before) return draft;
  const { allowed } = layoutOf({ size });
  const cut = (/** @type {string} */ digits) =>
    CELLS.map((cell) => (allowed[cell] & bit(Number(digits[cell])) ? digits[cell] : "0")).join("");
  /** @param {Rule} rule @returns {Rule[]} */
  function trimmed(rule) {
    if (rule.type === "quadruple") return rule.digits.every((digit) => digit <= size) ? [rule] : [];
    if (rule.type !== "candidates") return [rule];
    const digits = rule.digits & allowed[rule.cell];
    return digits ? [{ ...rule, digits }] : [];
  }
  const kept = rules.filter((rule) => fits(rule, size)).flatMap(trimmed);
  const next = revised(draft, {
    size,
    regions: undefined,
    rules: kept,
    drawings: drawings.filter((drawing) => drawingFits(drawing, size)),
  });
  return draftOf({ ...next, givens: cut(draft.givens) }, cut(valuesOf(draft)), (kind) =>
    draft.position?.[kind]?.map((mask, cell) => mask & allowed[cell]),
  );
}

/** Only square boxes leave room for a windoku's extra regions. @param {number} size @returns {Rule[]} */
export function windowsOf(size) {
  const side = Math.sqrt(size);
  const corners = size === 9 ? [10, 14, 46, 50] : size === 4 ? [10] : [];
  const square = CELLS.filter((cell) => rowOf(cell) < side && columnOf(cell) < side);
  return corners.map((corner) => ({ type: "extra_region", cells: square.map((cell) => corner + cell) }));
}

/** @param {Rule} one @param {Rule} other */
const alike = (one, other) => one.type === other.type && `${one.cells}` === `${other.cells}`;

/** Whether it has all the rules of a switch. @param {Draft} draft @param {Rule[]} some */
export const hasAll = ({ rules }, some) => some.every((one) => rules?.rules?.some((other) => alike(one, other)));

/** @param {Draft} draft @param {Rule[]} some @param {boolean} on */
export function switchedTo(draft, some, on) {
  const others = draft.rules?.rules?.filter((one) => !some.some((other) => alike(one, other))) ?? [];
  return revised(draft, { rules: on ? [...others, ...some] : others });
}
