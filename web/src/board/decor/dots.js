// Marks between two cells: a white dot for a difference, a black one for a ratio, and X or V for a sum.

import { text } from "../../words/clues.js";
import { centreOf, circle, distance, heading, label, meanOf, moved, path, SIDE, through, turned } from "./geometry.js";
import { wayTo } from "./ways.js";

/** @import {Point} from "./geometry.js" */

/** The value that a dot has unless it shows one. */
const USUAL = { difference: 1, ratio: 2, xv: Number.NaN };
/** As strokes, they look the same in every font. @type {Record<number, Point[][]>} */
const LETTERS = {
  10: [
    [
      [-1, -1],
      [1, 1],
    ],
    [
      [1, -1],
      [-1, 1],
    ],
  ],
  5: [
    [
      [-1, -1],
      [0, 1],
      [1, -1],
    ],
  ],
};

/** @param {keyof typeof USUAL} type @param {number} value @param {Point} centre @param {number} fine */
function markOf(type, value, centre, fine) {
  const letter = type === "xv" && LETTERS[value];
  const radius = (value === USUAL[type] ? 11 : 14) * fine;
  if (letter) {
    const strokes = letter.map((stroke) => through(stroke.map(([x, y]) => moved(centre, [7.5 * x, 9.5 * y], fine))));
    return {
      radius: 11 * fine,
      over: [circle("blank", centre, 15 * fine), path("letter", strokes.join(""), { "stroke-width": 4 * fine })],
    };
  }
  const dot = circle({ difference: "dot white", ratio: "dot black", xv: "blank" }[type], centre, radius);
  const number = label(`on-${type}`, centre, `${value}`, (value > 9 ? 17 : 22) * fine);
  return { radius, over: [dot, value !== USUAL[type] && number] };
}

/** @param {import("./artwork.js").Artwork} art */
export function draw(art) {
  const dots = art.each("difference", "ratio", "xv");
  const middles = dots.map(([{ cells }]) => meanOf(cells.map(centreOf)));
  const spots = middles.map(String);
  for (const [at, [{ type, cells, value }, index]] of dots.entries()) {
    const ends = [...cells].sort((a, b) => a - b).map(centreOf);
    const along = turned(heading(ends[0], ends[1]));
    // Those on one edge stand in a row along it.
    const sharing = spots.flatMap((spot, other) => (spot === spots[at] ? [other] : []));
    const step = Math.min(30 * art.fine, 80 / sharing.length);
    const place = sharing.indexOf(at) - (sharing.length - 1) / 2;
    const centre = moved(middles[at], along, place * step);
    const { radius, over } = markOf(type, value, centre, art.fine);
    const under = distance(ends[0], ends[1]) > SIDE ? [path("tie", through(ends))] : [];
    art.add(index, { under, over, alarm: moved(centre, along, (place < 0 ? -27 : 27) * art.fine) });
    for (const [cell, other] of [cells, [...cells].reverse()]) {
      art.say(index, [cell], text.dots[type]({ value, way: wayTo(cell, other) }));
      art.keepClearTowards(cell, heading(centreOf(cell), centreOf(other)), radius + 1);
    }
  }
}
