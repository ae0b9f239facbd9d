// Points and the plainest shapes. A point is across and then down, in hundredths of a cell from the board's corner.

import { svg } from "../../ui/dom.js";

/** @typedef {number[]} Point */

export const SIDE = 100;
/** Up, right, down and left. */
export const WAYS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** The middle of a row and a column, which may lie outside the board. @param {number[]} place @returns {Point} */
export const middleOf = ([row, column]) => [(column + 0.5) * SIDE, (row + 0.5) * SIDE];
/** @param {number} cell */
export const centreOf = (cell) => middleOf([Math.floor(cell / 9), cell % 9]);

/** The cell under a point, as a list that is empty off the board. @param {Point} point @param {number} size */
export function cellsAt(point, size) {
  const [column, row] = point.map((length) => Math.floor(length / SIDE));
  return Math.min(row, column) >= 0 && Math.max(row, column) < size ? [9 * row + column] : [];
}

/** @param {Point} point @param {Point} way @param {number} [times] @returns {Point} */
export const moved = ([x, y], [across, down], times = 1) => [x + across * times, y + down * times];
/** @param {Point} from @param {Point} to */
export const distance = (from, to) => Math.hypot(...moved(to, from, -1));
/** One long, unless the two are the same. @param {Point} from @param {Point} to @returns {Point} */
export const heading = (from, to) => moved(to, from, -1).map((length) => length / (distance(from, to) || 1));
/** A quarter turn clockwise. @param {Point} way @returns {Point} */
export const turned = ([across, down]) => [-down, across];
/** @param {Point[]} points @returns {Point} */
export const meanOf = (points) =>
  points.reduce((sum, point) => moved(sum, point), [0, 0]).map((sum) => sum / points.length);

/** A lone point is a line of no length, so that its caps show. @param {Point[]} points */
export const through = (points) =>
  `M${points.map((point) => point.map((length) => +length.toFixed(1)).join(" ")).join("L")}${points.length > 1 ? "" : "h0"}`;

/** The two barbs of an arrowhead. @param {Point} tip @param {Point} way @param {number} length @param {number} [spread] */
export function chevron(tip, way, length, spread = length) {
  const back = moved(tip, way, -length);
  return through([moved(back, turned(way), spread), tip, moved(back, turned(way), -spread)]);
}

/** @param {string} className @param {string} d @param {import("../../ui/dom.js").Attributes} [more] */
export const path = (className, d, more) => svg("path", { class: className, d, ...more });
/** @param {string} className @param {Point} centre @param {number} r */
export const circle = (className, [cx, cy], r) => svg("circle", { class: className, cx, cy, r });

/** @param {string} className @param {Point} centre @param {number} width @param {number} [height] @param {number} [rx] */
export const box = (className, [x, y], width, height = width, rx = 0) =>
  svg("rect", { class: className, x: x - width / 2, y: y - height / 2, width, height, rx });

/** How wide some digits are, in the widest font that a system may use. @param {string} words @param {number} size */
export const widthOf = (words, size) => words.length * size * 0.66;

/** Browsers differ on the middle of a font, and agree on the height of a digit. @param {string} className @param {Point} centre @param {string} words @param {number} size */
export const label = (className, [x, y], words, size) =>
  svg("text", { class: className, x, y: y + 0.36 * size, "font-size": size }, words);

/** Not those that pass for a 0, a 1, a 2 or a 5, or for the mark of an X or a V. */
const LETTERS = "ABCDEFGHJKMNPRTUWY";

/** Tells which shapes belong together. Past the last letter come pairs. @param {number} index @returns {string} */
export const letterOf = (index) =>
  (index < LETTERS.length ? "" : letterOf(Math.floor(index / LETTERS.length) - 1)) + LETTERS[index % LETTERS.length];
