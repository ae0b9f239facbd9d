// A draft in the import page's address, where a reload, Back and another tab all find it.

import { draftOf, isBlank, MARKS } from "./draft.js";

/** @import {Draft} from "./draft.js" */

const GRID = /^\d{81}$/;
/** A mask's nine bits take two digits of base 32. */
const RADIX = 32;
const MASKS = /^([0-9a-f][0-9a-v]){81}$/;

/** The address that opens it for correction. @param {Draft} draft */
export function addressOf(draft) {
  if (isBlank(draft)) return "/import";
  const { givens, position } = draft;
  const query = new URLSearchParams({ puzzle: givens });
  if (position) query.set("values", position.values);
  for (const kind of MARKS) {
    const masks = position?.[kind];
    if (masks) query.set(kind, masks.map((mask) => mask.toString(RADIX).padStart(2, "0")).join(""));
  }
  return `/import?${query}&edit`;
}

/** @param {URLSearchParams} query @returns {Draft | undefined} */
export function draftIn(query) {
  const part = (/** @type {string} */ name, /** @type {RegExp} */ shape) => query.get(name)?.match(shape)?.[0];
  const givens = part("puzzle", GRID);
  if (!givens) return;
  return draftOf(givens, part("values", GRID) ?? givens, (kind) =>
    part(kind, MASKS)
      ?.match(/../g)
      ?.map((pair) => Number.parseInt(pair, RADIX)),
  );
}
