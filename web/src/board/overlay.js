// Draws a step over a board: its houses, cells, candidates and links. Each role has a shape of
// its own as well as a colour. The step's text says the same, so screen readers skip this.

import { boardText } from "../messages/board.js";
import { h, svg } from "../ui/dom.js";
import { useStyles } from "../ui/styles.js";
import { columnOf, DIGITS, rowOf } from "./grid.js";

useStyles("board/overlay.css");

/** @typedef {{cell: number, digit: number}} Candidate */
/** @typedef {{kind: string, index: number}} House */
/**
 * The parts of a step that can be drawn. Leave one out to hold it back.
 * @typedef {object} Drawing
 * @property {House[]} [houses]
 * @property {number[]} [cells]
 * @property {(Candidate & {role: string})[]} [candidates]
 * @property {{from: Candidate, to: Candidate, strong: boolean}[]} [links]
 * @property {Candidate[]} [place]
 * @property {Candidate[]} [eliminate]
 */

/** A cell's side, and the radius of a pencil mark, in the drawing's units. */
const SIDE = 100;
const RADIUS = 17;

/**
 * Adds an overlay to a board, and the coordinates that show while the board has the class `numbered`.
 * @param {import("./board.js").Board} board
 * @returns {{draw: (step: Drawing | null) => void}} `draw(null)` clears it.
 */
export function createOverlay(board) {
  const root = svg("svg", { class: "overlay", viewBox: `0 0 ${9 * SIDE} ${9 * SIDE}`, "aria-hidden": "true" });
  const rulers = Object.entries(boardText.coordinates).map(([way, name]) =>
    h(
      "div",
      { class: `ruler ${way}`, "aria-hidden": true },
      DIGITS.map((number) => h("span", {}, name(number))),
    ),
  );
  board.frame.append(root, ...rulers);
  return { draw: (step) => root.replaceChildren(...(step ? shapesOf(step) : [])) };
}

/** @param {Drawing} step */
function shapesOf({ houses = [], cells = [], candidates = [], links = [], place = [], eliminate = [] }) {
  const placed = place.map(({ cell }) => cell);
  return [
    ...houses.map(outline),
    ...cells.map((cell) => area("overlay-cell", columnOf(cell), rowOf(cell), 1, 1)),
    ...links.map(link),
    ...candidates
      .filter(({ cell }) => !placed.includes(cell))
      .map((candidate) => pencilMark(candidate, candidate.role)),
    ...eliminate.map((candidate) => pencilMark(candidate, "eliminate")),
    ...place.map(placement),
  ];
}

/** @type {(className: string, column: number, row: number, columns: number, rows: number) => SVGElement} */
const area = (className, column, row, columns, rows) =>
  svg("rect", {
    class: className,
    x: column * SIDE + 3,
    y: row * SIDE + 3,
    width: columns * SIDE - 6,
    height: rows * SIDE - 6,
    rx: 6,
  });

/** @param {House} house */
function outline({ kind, index }) {
  if (kind === "row") return area("overlay-house", 0, index, 9, 1);
  if (kind === "column") return area("overlay-house", index, 0, 1, 9);
  return area("overlay-house", (index % 3) * 3, Math.floor(index / 3) * 3, 3, 3);
}

/**
 * The middle of a candidate's place in its cell's 3×3 pattern.
 * @param {Candidate} candidate
 */
const centreOf = ({ cell, digit }) => ({
  x: columnOf(cell) * SIDE + 20 + ((digit - 1) % 3) * 30,
  y: rowOf(cell) * SIDE + 20 + Math.floor((digit - 1) / 3) * 30,
});

/**
 * @param {Candidate} candidate
 * @param {string} role
 */
function pencilMark(candidate, role) {
  const { x, y } = centreOf(candidate);
  const outer =
    role === "off" ? svg("rect", { x: -15, y: -15, width: 30, height: 30, rx: 4 }) : svg("circle", { r: RADIUS });
  const strike = role === "eliminate" ? svg("path", { d: "M-15 15 15-15" }) : "";
  return svg(
    "g",
    { class: `overlay-mark ${role}`, transform: `translate(${x} ${y})` },
    outer,
    strike,
    svg("text", {}, `${candidate.digit}`),
  );
}

/** @param {Candidate} candidate */
function placement({ cell, digit }) {
  const transform = `translate(${(columnOf(cell) + 0.5) * SIDE} ${(rowOf(cell) + 0.5) * SIDE})`;
  const square = svg("rect", { x: -45, y: -45, width: 90, height: 90, rx: 8 });
  return svg("g", { class: "overlay-place", transform }, square, svg("text", {}, `${digit}`));
}

/**
 * Links bow a little, so that they pass beside the marks between their ends.
 * @param {{from: Candidate, to: Candidate, strong: boolean}} link
 */
function link({ from, to, strong }) {
  const [a, b] = [centreOf(from), centreOf(to)];
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const bow = Math.min(0.25, 44 / (Math.hypot(dx, dy) || 1));
  const d = `M${a.x} ${a.y}q${dx / 2 + dy * bow} ${dy / 2 - dx * bow} ${dx} ${dy}`;
  return svg("path", { class: `overlay-link ${strong ? "strong" : "weak"}`, d });
}
