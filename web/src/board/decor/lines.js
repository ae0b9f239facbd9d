// Lines with no shapes at their ends. Each has the colour that setters give it, and a pattern that no other has.

import { clueText as text } from "../../messages/clues.js";
import { circle, heading, label, meanOf, moved, path, through, turned } from "./geometry.js";
import { bandsOf, between } from "./lanes.js";
import { sayAlong } from "./ways.js";

/** @import {Point} from "./geometry.js" */
/** A `core` is paler, and lies on the stroke before it. @typedef {{width: number, dashes?: number[], butt?: boolean, core?: boolean}} Stroke */

/** The widest come first, and so lie lowest. @satisfies {Record<string, Stroke[]>} */
const PATTERNS = {
  renban: [{ width: 28 }, { width: 9, dashes: [0, 25], core: true }],
  palindrome: [{ width: 24 }, { width: 6, core: true }],
  region_sum: [{ width: 24 }, { width: 5, dashes: [22, 28], core: true }],
  entropic: [{ width: 24 }, { width: 24, dashes: [0, 14.5, 4.33, 14.5], butt: true, core: true }],
  zipper: [{ width: 10 }, { width: 24, dashes: [6, 6.5], butt: true }],
  modular: [{ width: 7 }, { width: 21, dashes: [0, 25] }],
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

/** @param {import("./sheet.js").Sheet} sheet */
export function draw(sheet) {
  const routes = bandsOf(sheet);
  for (const [{ type, cells, gap }, index] of sheet.each(...TYPES)) {
    const { points, scale } = routes[index];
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
    const widest = Math.max(...pattern.map(({ width }) => width)) * scale;
    const isUnusual = gap !== undefined && gap !== Math.ceil(sheet.size / 2);
    const badge = between(points, 0);
    sheet.add(index, {
      tone: isUnusual ? "dutch" : type,
      under: [
        path("band casing", d, { "stroke-width": widest + 6 }),
        ...strokes,
        ...(type === "nabner" ? stops(points) : []),
        type === "zipper" && circle("bulb", halfway(points), 21),
      ],
      over: isUnusual ? [circle("badge", badge, 14 * sheet.fine), label("", badge, `${gap}`, 20 * sheet.fine)] : [],
      alarm: between(points),
    });
    sayAlong(sheet, index, cells, gap === undefined ? text.names[type] : text.whisper(gap));
  }
}
