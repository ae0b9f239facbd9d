// The way that each line takes. Where several run between the same two cells, they run side by side.

import { centreOf, heading, meanOf, moved, turned } from "./geometry.js";

/** @import {Point} from "./geometry.js" */
/** @import {Sheet} from "./sheet.js" */
/** Lines of one `family` are branches, and share a lane. @typedef {{cells: number[], family: string}} Line */
/** `scale` thins a line that shares its way. @typedef {{points: Point[], scale: number}} Route */

/** No line strays further than this from the middle of a cell. */
const FURTHEST = 26;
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

/** How far a corner moves so that both its sides are in their lanes. @param {{side: Point, by: number}[]} shifts */
function shiftOf(shifts) {
  const [a, b = a] = shifts;
  if (!a) return [0, 0];
  const cross = a.side[0] * b.side[1] - a.side[1] * b.side[0];
  if (Math.abs(cross) < 0.1) return meanOf(shifts.map(({ side, by }) => moved([0, 0], side, by)));
  const shift = [(a.by * b.side[1] - b.by * a.side[1]) / cross, (b.by * a.side[0] - a.by * b.side[0]) / cross];
  return moved([0, 0], shift, Math.min(1, FURTHEST / Math.hypot(...shift)));
}

/** @param {Line[]} lines @param {number} width Of all the lanes between two cells. @returns {Route[]} */
export function routesOf(lines, width) {
  /** The first line along an edge says which side is which. @type {Map<number, {side: Point, families: string[]}>} */
  const edges = new Map();
  const steps = lines.map(({ cells, family }) =>
    cells.slice(1).map((cell, at) => {
      const key = edgeOf(cells[at], cell);
      const edge = edges.get(key) ?? { side: turned(heading(centreOf(cells[at]), centreOf(cell))), families: [] };
      edges.set(key, edge);
      if (!edge.families.includes(family)) edge.families.push(family);
      return edge;
    }),
  );
  return lines.map(({ cells, family }, line) => {
    const shifts = steps[line].map(({ side, families }) => ({
      side,
      by: ((families.indexOf(family) + 0.5) / families.length - 0.5) * width,
    }));
    const crowd = Math.max(1, ...steps[line].map(({ families }) => families.length));
    return {
      points: cells.map((cell, at) => moved(centreOf(cell), shiftOf(shifts.slice(Math.max(0, at - 1), at + 1)))),
      scale: crowd > 1 ? Math.max(0.3, 1.4 / crowd) : 1,
    };
  });
}

/** The routes of all lines but arrows, which are thin enough to lie on them. They are listed by rule. @param {Sheet} sheet */
export function bandsOf(sheet) {
  const bands = sheet.each(...BANDS);
  const lines = bands.map(([{ type, cells }, index]) => ({
    cells,
    family: type.endsWith("thermometer") ? `${type} ${cells[0]}` : `${index}`,
  }));
  /** @type {Route[]} */
  const routes = [];
  for (const [at, route] of routesOf(lines, 44).entries()) routes[bands[at][1]] = route;
  return routes;
}

/** A spot on a line that is between two cells, and so clear of their digits. @param {Point[]} points @param {number} [step] */
export const between = (points, step = Math.floor((points.length - 1) / 2)) =>
  points.length > 1 ? meanOf(points.slice(step, step + 2)) : moved(points[0], [34, 34]);
