// Lines whose two ends matter: circles for a between line, circles and barbs for a double arrow, diamonds for a lockout.

import { text } from "../../words/clues.js";
import { centreOf, chevron, circle, heading, moved, path, through, WAYS } from "./geometry.js";
import { bandsOf, between } from "./lanes.js";
import { sayAlong } from "./ways.js";

/** @import {Point} from "./geometry.js" */

const RADIUS = 40;
/** From the middle of a diamond to a corner. */
const DIAMOND = 46;

/** The shapes are hollow, so that other lines show in them, and their own line stops at the rim. @param {string} type @param {Point[]} points From that end. */
function rimOf(type, [end, next]) {
  const way = heading(end, next);
  return moved(end, way, type === "lockout" ? DIAMOND / (Math.abs(way[0]) + Math.abs(way[1])) - 3 : RADIUS);
}

/** @param {string} type @param {Point[]} points At least two. */
function lineOf(type, points) {
  const ways = [points, [...points].reverse()];
  const [first, last] = ways.map((way) => rimOf(type, way));
  const d = through([first, ...points.slice(1, -1), last]);
  if (type !== "double_arrow") {
    return [path("band casing butt", d, { "stroke-width": 16 }), path("band butt", d, { "stroke-width": 11 })];
  }
  const barbs = ways.map(([end, next]) =>
    chevron(moved(end, heading(end, next), RADIUS + 3), heading(next, end), 16, 14),
  );
  return [path("shaft", d + barbs.join(""))];
}

/** @param {string} type @param {Point} centre */
const endOf = (type, centre) =>
  type === "lockout"
    ? path("hoop", `${through(WAYS.map((way) => moved(centre, way, DIAMOND)))}z`)
    : circle("hoop", centre, RADIUS);

/** @param {import("./artwork.js").Artwork} art */
export function draw(art) {
  const routes = bandsOf(art);
  for (const [{ type, cells }, index] of art.each("between", "double_arrow", "lockout")) {
    const { points } = routes[index];
    const ends = [cells[0], cells[cells.length - 1]].map((cell) => endOf(type, centreOf(cell)));
    art.add(index, {
      tone: type,
      under: [...(points.length > 1 ? lineOf(type, points) : []), ...ends],
      alarm: between(points),
    });
    sayAlong(art, index, cells, text.names[type]);
  }
}
