// Lines with no shapes at their ends. Each has the colour that setters give it, and a pattern that no other has.

import { text } from "../../words/clues.js";
import { box, centreOf, circle, heading, label, meanOf, moved, path, through, turned } from "./geometry.js";
import { bandsOf, between } from "./lanes.js";
import { sayAlong } from "./ways.js";

/** @import {Point} from "./geometry.js" */
/** @import {Artwork} from "./artwork.js" */
/** @import {Rule} from "../../net/schema.js" */
/** A `core` is paler, and lies on the stroke before it. @typedef {{width: number, dashes?: number[], butt?: boolean, core?: boolean}} Stroke */

/** Four to a step, and a hair closer, so that the last falls on the line's end and not past it. */
const DOTS = [0, 24.95];

/** The widest come first, and so lie lowest. @satisfies {Record<string, Stroke[]>} */
const PATTERNS = {
  renban: [{ width: 28 }, { width: 9, dashes: DOTS, core: true }],
  palindrome: [{ width: 24 }, { width: 6, core: true }],
  region_sum: [{ width: 24 }, { width: 5, dashes: [22, 28], core: true }],
  entropic: [{ width: 24 }, { width: 24, dashes: [0, 14.5, 4.33, 14.5], butt: true, core: true }],
  zipper: [{ width: 13 }, { width: 25, dashes: [0, 6, 8, 6], butt: true }],
  modular: [{ width: 7 }, { width: 21, dashes: DOTS }],
  whisper: [{ width: 20 }],
  nabner: [{ width: 14, butt: true }],
};
const TYPES = /** @type {(keyof typeof PATTERNS)[]} */ (Object.keys(PATTERNS));

/** A bar across each end. @param {Point[]} points */
const stops = (points) =>
  [points, [...points].reverse()].map(([end, next = moved(end, [1, 0])]) => {
    const d = through([-19, 19].map((half) => moved(end, turned(heading(end, next)), half)));
    return path("band", d, { "stroke-width": 12 });
  });

/** @param {Point[]} points */
const halfway = (points) => meanOf([Math.floor, Math.ceil].map((round) => points[round((points.length - 1) / 2)]));

/** @param {Artwork} art @param {[Rule & {type: keyof typeof PATTERNS}, number]} line @param {import("./lanes.js").Route} route */
function drawLine(art, [{ type, cells, gap }, index], { points, scale }) {
  const { fine } = art;
  /** @type {Stroke[]} */
  const pattern = PATTERNS[type];
  const d = through(points);
  // With each step counted as 100, a pattern meets every cell alike, on a diagonal too.
  const steps = points.slice(1).map((point, at) => through([points[at], point]));
  const strokes = pattern.flatMap(({ width, dashes, butt, core }) => {
    const className = `band${core ? " core" : ""}${butt ? " butt" : ""}`;
    const look = { "stroke-width": width * scale, "stroke-dasharray": dashes?.join(" "), pathLength: dashes && 100 };
    return (dashes ? steps : [d]).map((each) => path(className, each, look));
  });

  const isUnusual = gap !== undefined && gap !== Math.ceil(art.size / 2);
  const badge = between(points, 0);
  art.add(index, {
    tone: isUnusual ? "dutch" : type,
    under: [
      ...strokes,
      ...(type === "nabner" ? stops(points) : []),
      type === "zipper" && circle("bulb", halfway(points), 21),
    ],
    over: isUnusual ? [box("badge", badge, 38 * fine, 26 * fine, 8), label("", badge, `≥${gap}`, 20 * fine)] : [],
    alarm: between(points),
  });
  for (const cell of isUnusual ? cells.slice(0, 2) : [])
    art.keepClearTowards(cell, heading(centreOf(cell), badge), 17 * fine);
  sayAlong(art, index, cells, gap === undefined ? text.names[type] : text.whisper({ gap }));
}

/** @param {Artwork} art */
export function draw(art) {
  const routes = bandsOf(art);
  for (const type of TYPES) {
    const lines = art.each(type);
    /** @param {typeof lines} some */
    const encase = (some) => {
      for (const [, index] of some) {
        const { points, scale } = routes[index];
        const width = (Math.max(...PATTERNS[type].map((stroke) => stroke.width)) + 6) * scale;
        art.add(index, { under: [path("band casing", through(points), { "stroke-width": width })] });
      }
    };
    // Whispers that meet mean the same as one that branches, so no rim parts them.
    if (type === "whisper") encase(lines);
    for (const line of lines) {
      if (type !== "whisper") encase([line]);
      drawLine(art, line, routes[line[1]]);
    }
  }
}
