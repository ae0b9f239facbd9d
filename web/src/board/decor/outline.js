// The outline of some cells, round their holes and each of their parts too.

import { distance, moved, SIDE, through, turned, WAYS } from "./geometry.js";

/** @import {Point} from "./geometry.js" */

/**
 * Closed lists of corners, with the cells on their right. Cells that touch only at a corner are gone round apart.
 * @param {Point[]} centres @param {number} inset @returns {Point[][]}
 */
export function loopsOf(centres, inset) {
  const inside = new Set(centres.map(String));
  const has = (/** @type {Point} */ centre) => inside.has(`${centre}`);
  const seen = new Set();

  /** Walks along the side of a cell that faces `out`, until it is back. @param {Point} centre @param {Point} out */
  function walk(centre, out) {
    const corners = [];
    while (!seen.has(`${centre} ${out}`)) {
      seen.add(`${centre} ${out}`);
      const onward = turned(out);
      const next = moved(centre, onward, SIDE);
      const edge = moved(centre, out, SIDE / 2 - inset);
      if (!has(next)) {
        corners.push(moved(edge, onward, SIDE / 2 - inset));
        out = onward;
      } else if (has(moved(next, out, SIDE))) {
        corners.push(moved(edge, onward, SIDE / 2 + inset));
        [centre, out] = [moved(next, out, SIDE), onward.map((part) => -part)];
      } else centre = next;
    }
    return corners;
  }

  return centres
    .flatMap((centre) => WAYS.filter((out) => !has(moved(centre, out, SIDE))).map((out) => walk(centre, out)))
    .filter((corners) => corners.length);
}

/** @param {Point[]} centres @param {number} inset */
export const outlineOf = (centres, inset) =>
  loopsOf(centres, inset)
    .map((corners) => `${through(corners)}z`)
    .join("");

/** The groups of cells that share edges, each in reading order. @param {Point[]} centres */
export function partsOf(centres) {
  /** @type {Point[][]} */
  let parts = [];
  const reading = (/** @type {Point} */ a, /** @type {Point} */ b) => a[1] - b[1] || a[0] - b[0];
  for (const centre of centres) {
    const near = parts.filter((part) => part.some((other) => distance(centre, other) <= SIDE));
    parts = [...parts.filter((part) => !near.includes(part)), [...near.flat(), centre].sort(reading)];
  }
  return parts.sort((a, b) => reading(a[0], b[0]));
}
