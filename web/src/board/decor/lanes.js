// The way that each line takes. Where several run between the same two cells, they run side by side.

import { centreOf, distance, heading, meanOf, moved, turned } from "./geometry.js";

/** @import {Point} from "./geometry.js" */
/** @import {Artwork} from "./artwork.js" */
/** Lines of one `family` are branches, and share a lane. @typedef {{cells: number[], family: string}} Line */
/** `scale` thins a line that shares its way. @typedef {{points: Point[], scale: number}} Route */

/** No line strays further than this from the middle of a cell. */
const FURTHEST = 34;
const BANDS = /** @type {const} */ ([
  "thermometer",
  "slow_thermometer",
  "renban",
  "palindrome",
  "region_sum",
  "entropic",
  "whisper",
  "modular",
  "nabner",
  "zipper",
  "between",
  "double_arrow",
  "lockout",
]);

/** @param {number} one @param {number} other */
const edgeOf = (one, other) => 81 * Math.min(one, other) + Math.max(one, other);

/** How far a corner moves so that both its sides move by `by`. @param {Point[]} sides @param {number} by */
function shiftOf([a, b = a], by) {
  if (!a) return [0, 0];
  const shift = moved([0, 0], moved(a, b), by / Math.max(0.1, 1 + a[0] * b[0] + a[1] * b[1]));
  return moved([0, 0], shift, Math.min(1, FURTHEST / Math.hypot(...shift)));
}

/** @param {Line[]} lines @param {number} width Of all the lanes between two cells. @returns {Route[]} */
export function routesOf(lines, width) {
  /** The first line along an edge says which side is which. @type {Map<number, {side: Point, families: Set<string>}>} */
  const edges = new Map();
  const steps = lines.map(({ cells, family }) => {
    const own = cells.slice(1).map((cell, at) => ({
      key: edgeOf(cells[at], cell),
      side: turned(heading(centreOf(cells[at]), centreOf(cell))),
    }));
    const runsAgainst = own.some(({ key, side }) => distance(edges.get(key)?.side ?? side, side) > 1);
    return own.map(({ key, side }) => {
      const edge = edges.get(key) ?? { side: moved([0, 0], side, runsAgainst ? -1 : 1), families: new Set() };
      edges.set(key, edge);
      edge.families.add(family);
      return edge;
    });
  });

  /** A family keeps one lane. Those that meet are a `crowd`, and divide the width alike. @type {Map<string, {lane: number, crowd: {lanes: number}}>} */
  const places = new Map();
  for (const family of new Set(lines.map((line) => line.family))) {
    const met = steps
      .flatMap((own, line) => (lines[line].family === family ? own : []))
      .flatMap(({ families }) => [...families]);
    const others = [...new Set(met)].flatMap((other) => places.get(other) ?? []);
    let lane = 0;
    while (others.some((other) => other.lane === lane)) lane++;
    const joined = new Set(others.map((other) => other.crowd));
    const crowd = { lanes: Math.max(lane + 1, ...[...joined].map(({ lanes }) => lanes)) };
    for (const place of places.values()) if (joined.has(place.crowd)) place.crowd = crowd;
    places.set(family, { lane, crowd });
  }

  return lines.map(({ cells, family }, line) => {
    const { lane = 0, crowd: { lanes } = { lanes: 1 } } = places.get(family) ?? {};
    const by = ((lane + 0.5) / lanes - 0.5) * width;
    const isShared = (/** @type {{families: Set<string>}} */ { families }) => families.size > 1;
    // A long line that shares little of its way leaves the middle of its cells only there.
    const isMostlyAlone = 4 * steps[line].filter(isShared).length < steps[line].length;
    return {
      points: cells.map((cell, at) => {
        const near = steps[line].slice(Math.max(0, at - 1), at + 1);
        const sides = isMostlyAlone && !near.some(isShared) ? [] : near.map(({ side }) => side);
        return moved(centreOf(cell), shiftOf(sides, by));
      }),
      scale: lanes > 1 ? Math.max(0.2, 1.3 / lanes) : 1,
    };
  });
}

/** The routes of all lines but arrows, which are thin enough to lie on them. They are listed by rule. @param {Artwork} art */
export function bandsOf(art) {
  const bands = art.each(...BANDS);
  const lines = bands.map(([{ type, cells }, index]) => ({
    cells,
    family: type.endsWith("thermometer") ? `${type} ${cells[0]}` : `${index}`,
  }));
  /** @type {Route[]} */
  const routes = [];
  for (const [at, route] of routesOf(lines, 48).entries()) routes[bands[at][1]] = route;
  return routes;
}

/** A spot on a line that is between two cells, and so clear of their digits. @param {Point[]} points @param {number} [step] */
export const between = (points, step = Math.floor((points.length - 1) / 2)) =>
  points.length > 1 ? meanOf(points.slice(step, step + 2)) : moved(points[0], [34, 34]);
