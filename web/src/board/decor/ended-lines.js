// Lines whose two ends matter: circles for a between line, circles and barbs for a double arrow, diamonds for a lockout.

import { clueText as text } from "../../messages/clues.js";
import { centreOf, chevron, circle, heading, moved, path, through, WAYS } from "./geometry.js";
import { bandsOf, between } from "./lanes.js";
import { sayAlong } from "./ways.js";

/** @import {Point} from "./geometry.js" */

const RADIUS = 40;
const WIDTHS = { between: 11, double_arrow: 6, lockout: 11 };

/** @param {Point} centre */
const diamond = (centre) => path("ring", `${through(WAYS.map((way) => moved(centre, way, 46)))}z`);

/** It points at the circle. @param {Point[]} points From that end. */
function barb([end, next]) {
  const way = heading(next, end);
  return path("band", chevron(moved(end, way, -RADIUS - 4), way, 15), { "stroke-width": WIDTHS.double_arrow });
}

/** @param {import("./sheet.js").Sheet} sheet */
export function draw(sheet) {
  const routes = bandsOf(sheet);
  const lines = sheet.each("between", "double_arrow", "lockout");
  for (const [{ type, cells }, index] of lines) {
    const { points } = routes[index];
    const barbs = type === "double_arrow" && points.length > 1 ? [points, [...points].reverse()].map(barb) : [];
    const band = (/** @type {string} */ coat, /** @type {number} */ grown) =>
      path(`band ${coat}`, through(points), { "stroke-width": WIDTHS[type] + grown });
    sheet.add(index, { tone: type, under: [band("casing", 5), band("", 0), ...barbs], alarm: between(points) });
    sayAlong(sheet, index, cells, text.names[type]);
  }
  // Lines often share an end, which then lies on all of them.
  for (const [{ type, cells }, index] of lines) {
    const ends = [cells[0], cells[cells.length - 1]].map(centreOf);
    sheet.add(index, {
      tone: type,
      under: ends.map((end) => (type === "lockout" ? diamond(end) : circle("ring", end, RADIUS))),
    });
  }
}
