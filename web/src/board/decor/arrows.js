// Arrows: a circle, or a pill for a number of several digits, and a thin line with a head for each sum.

import { text } from "../../words/clues.js";
import { centreOf, chevron, circle, distance, heading, moved, path, SIDE, through, turned } from "./geometry.js";
import { between, routesOf } from "./lanes.js";
import { sayAlong, wayTo } from "./ways.js";

/** @import {Point} from "./geometry.js" */

const RADIUS = 40;

/** A bulb that is no straight run has a circle in each cell, and a dotted tie. @param {Point[]} centres */
function bulbOf(centres) {
  const [first, last] = [centres[0], centres[centres.length - 1]];
  const isStraight = centres.every(([x]) => x === first[0]) || centres.every(([, y]) => y === first[1]);
  if (centres.length === 1) return [circle("hoop", first, RADIUS)];
  if (!isStraight || distance(first, last) > SIDE * (centres.length - 1)) {
    return [path("tie", through(centres)), ...centres.map((centre) => circle("hoop", centre, RADIUS))];
  }
  const side = turned(heading(first, last));
  const at = (/** @type {Point} */ end, /** @type {number} */ sign) => moved(end, side, sign * RADIUS).join(" ");
  const arc = `A${RADIUS} ${RADIUS} 0 0 0`;
  return [
    path("hoop", `M${at(first, 1)}L${at(last, 1)}${arc} ${at(last, -1)}L${at(first, -1)}${arc} ${at(first, 1)}z`),
  ];
}

/** From the rim of the bulb. @param {Point[]} points @param {boolean} fromBulb @param {number} past How far past the middle of its last cell. */
function shaftOf(points, fromBulb, past) {
  const way = heading(points[points.length - 2], points[points.length - 1]);
  const tip = moved(points[points.length - 1], way, past);
  const start = moved(points[0], heading(points[0], points[1]), fromBulb ? RADIUS : 0);
  return through([start, ...points.slice(1, -1), tip]) + chevron(tip, way, 16, 14);
}

/** @param {import("./artwork.js").Artwork} art */
export function draw(art) {
  const arrows = art.each("arrow").map(([{ bulb, lines }, index]) => ({
    index,
    bulb,
    lines: lines.filter((line) => line.length > 1),
  }));
  const all = arrows.flatMap(({ bulb, lines }) => lines.map((cells) => ({ cells, family: `${bulb}` })));
  const routes = routesOf(all, 40);
  const bulbs = arrows.flatMap(({ bulb }) => bulb);

  /** A head stops short of whatever else is in its cell. @param {number[]} line */
  function pastOf(line) {
    const last = line[line.length - 1];
    if (bulbs.includes(last)) return -RADIUS - 3;
    return all.some(({ cells }) => cells !== line && cells.includes(last)) ? -14 : 12;
  }

  for (const { index, bulb, lines } of arrows) {
    const own = lines.map((line) => routes[all.findIndex(({ cells }) => cells === line)]);
    const shafts = lines.map((line, at) =>
      path("shaft", shaftOf(own[at].points, bulb.includes(line[0]), pastOf(line)), {
        "--fine": art.fine * Math.min(1, 2.5 * own[at].scale),
      }),
    );
    const centres = bulb.map(centreOf);
    art.add(index, {
      tone: "arrow",
      under: [...shafts, ...bulbOf(centres)],
      alarm: between(own[0]?.points ?? centres, 0),
    });
    for (const [at, cell] of bulb.entries()) {
      const ways = lines.filter(([first]) => first === cell).map(([, next]) => wayTo(cell, next));
      art.say(
        index,
        [cell],
        [text.bulb({ place: at + 1, length: bulb.length }), ...ways.map((way) => text.shaft({ way }))].join(", "),
      );
    }
    for (const line of lines) sayAlong(art, index, line.slice(1), text.names.arrow);
  }
}
