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

/** The groups of cells that touch, each in reading order. @param {Point[]} centres @param {boolean} [byCorners] Whether a corner is enough. */
export function partsOf(centres, byCorners = false) {
  /** @type {Point[][]} */
  let parts = [];
  const reading = (/** @type {Point} */ a, /** @type {Point} */ b) => a[1] - b[1] || a[0] - b[0];
  for (const centre of centres) {
    const near = parts.filter((part) => part.some((other) => distance(centre, other) <= (byCorners ? 1.5 : 1) * SIDE));
    parts = [...parts.filter((part) => !near.includes(part)), [...near.flat(), centre].sort(reading)];
  }
  return parts.sort((a, b) => reading(a[0], b[0]));
}

/**
 * Where two parts touch at a corner, a neck joins their outlines.
 * @param {Point[]} centres @param {number} inset
 * @returns {{sides: Point[][], mouths: Point[][]}[]} A mouth is a box to leave out of the outline, by two of its corners.
 */
export function necksOf(centres, inset) {
  const parts = new Map(partsOf(centres).flatMap((part) => part.map((centre) => [`${centre}`, part])));
  const isOfAnother = (/** @type {Point} */ centre, /** @type {Point} */ other) =>
    parts.has(`${other}`) && parts.get(`${other}`) !== parts.get(`${centre}`);
  const wide = 1.9 * inset;
  return centres.flatMap((centre) =>
    [-1, 1]
      .filter((across) => isOfAnother(centre, moved(centre, [across, 1], SIDE)))
      .map((across) => {
        const at = (/** @type {number} */ x, /** @type {number} */ y) =>
          moved(centre, [across * (SIDE / 2 + x), SIDE / 2 + y]);
        const boxed = (/** @type {Point[]} */ ends) =>
          [Math.min, Math.max].map((end) => [0, 1].map((axis) => end(ends[0][axis], ends[1][axis])));
        return {
          sides: [
            [at(-inset, -wide), at(wide, inset)],
            [at(-wide, -inset), at(inset, wide)],
          ],
          mouths: [-wide, wide].map((far) => boxed([at(0, 0), at(far, far)])),
        };
      }),
  );
}
