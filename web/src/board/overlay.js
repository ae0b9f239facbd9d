// Draws a step over a board: its houses, cells, candidates and links. Each role has a shape of
// its own as well as a colour. The step's text says the same, so screen readers skip this.

import { h, svg } from "../ui/dom.js";
import { useStyles } from "../ui/styles.js";
import { text as boardText } from "../words/board.js";
import { CELLS, columnOf, DIGITS, rowOf } from "./grid.js";

useStyles("board/overlay.css");

/** @import {Decoration} from "./decor/decorate.js" */
/** What a board's rules change for a step. @typedef {Pick<Decoration, "size" | "pattern" | "roomOf"> & Partial<Decoration>} Plan */
/** @typedef {{cell: number, digit: number}} Candidate */
/** @typedef {{kind: string, index: number}} House */
/**
 * What can be drawn of a step. Leave a field out to hold it back.
 * @typedef {object} StepDrawing
 * @property {House[]} [houses]
 * @property {number[][]} [areas]
 * @property {number[]} [rules] These are brought forward.
 * @property {number[]} [cells]
 * @property {(Candidate & {role: string})[]} [candidates]
 * @property {{from: Candidate, to: Candidate, strong: boolean}[]} [links]
 * @property {Candidate[]} [place]
 * @property {Candidate[]} [eliminate]
 * @property {Part[]} [parts] What each part of its words adds.
 */
/** @typedef {{cells: number[], candidates: number[], links: number[], anew?: boolean, turned?: number[]}} Part */
/**
 * @typedef {object} Overlay
 * @property {(step: StepDrawing | null) => void} draw Another step than before is drawn whole. Null clears it.
 * @property {(part?: number) => void} showPart Draws the step up to that index of its `parts`. What that part adds
 *   stands out, and the conclusion waits for the last. With no index it draws the whole step, evenly.
 * @property {(cells: number[]) => void} light Rings these cells, until the next call, part or step.
 */

/** A cell's side, and the radius of a pencil mark, in the drawing's units. */
const SIDE = 100;
const RADIUS = 17;
/** The distance between two notes in a bare cell. */
const PITCH = 30;

/** @type {Plan} */
const CLASSIC = {
  size: 9,
  pattern: [3, 3],
  roomOf: (cell) => ({ x: columnOf(cell) * SIDE + 5, y: rowOf(cell) * SIDE + 5, width: 90, height: 90 }),
};

/**
 * Adds an overlay to a board, and the coordinates that show while the board has the class `numbered`.
 * @param {import("./board.js").Board & {guide?: import("./ruled.js").Guide}} board
 * @returns {Overlay}
 */
export function createOverlay({ frame, guide }) {
  const root = svg("svg", { class: "overlay", "aria-hidden": "true" });
  const rulers = Object.entries(boardText.coordinates).map(([way, name]) => ({
    element: h("div", { class: `ruler ${way}`, "aria-hidden": true }),
    numbers: DIGITS.map((number) => h("span", {}, name({ number }))),
  }));
  /** @type {StepDrawing | null} */
  let shown = null;
  /** @type {number | undefined} */
  let reached;
  /** @type {SVGElement[]} */
  let rings = [];

  /** @param {number} [part] */
  function showPart(part) {
    reached = part;
    const plan = guide?.decoration ?? CLASSIC;
    const layers = shown ? layersOf(withoutOutlined(shown, plan), part) : [];
    root.replaceChildren(...layers.map(([age, drawing]) => svg("g", { class: age }, shapesOf(drawing, plan))));
    guide?.stress(shown?.rules ?? []);
  }

  /** @param {StepDrawing | null} step */
  function draw(step) {
    const part = step === shown ? reached : undefined;
    shown = step;
    showPart(part);
  }

  /** @param {number[]} cells */
  function light(cells) {
    for (const ring of rings) ring.remove();
    rings = cells.map((cell) => area("overlay-named", columnOf(cell), rowOf(cell), 1, 1));
    root.prepend(...rings);
  }

  function fit() {
    const { size } = guide?.decoration ?? CLASSIC;
    root.setAttribute("viewBox", `0 0 ${size * SIDE} ${size * SIDE}`);
    for (const { element, numbers } of rulers) element.replaceChildren(...numbers.slice(0, size));
    draw(shown);
  }

  if (guide) guide.onChange = fit;
  fit();
  frame.append(root, ...rulers.map(({ element }) => element));
  return { draw, showPart, light };
}

/** @param {House} house @param {Plan} plan */
function cellsOf({ kind, index }, { size }) {
  const boxOf = (/** @type {number} */ cell) => 3 * Math.floor(rowOf(cell) / 3) + Math.floor(columnOf(cell) / 3);
  const indexOf = { row: rowOf, column: columnOf }[kind] ?? boxOf;
  return CELLS.filter((cell) => indexOf(cell) === index && rowOf(cell) < size && columnOf(cell) < size);
}

/**
 * A part that names a whole house or cage has its outline already. One more around each cell would hide the clues that
 * the step is about.
 * @param {StepDrawing} step @param {Plan} plan @returns {StepDrawing}
 */
function withoutOutlined(step, plan) {
  const { rules, houses = [], areas = [], parts } = step;
  if (!rules?.length || !parts) return step;
  const outlined = [...houses.map((house) => cellsOf(house, plan)), ...areas];
  /** @param {Part} part */
  function lighter(part) {
    const whole = outlined.filter((own) => own.every((cell) => part.cells.includes(cell))).flat();
    return { ...part, cells: part.cells.filter((cell) => !whole.includes(cell)) };
  }
  return { ...step, parts: parts.map(lighter) };
}

/**
 * What some parts draw, each thing once. A mark has the role that the latest of them gives it.
 * @param {Part[]} parts @param {StepDrawing} step @param {Part} [next] What this one draws again is left to it.
 */
function drawnBy(parts, { candidates = [], links = [] }, next) {
  const indexesOf = (/** @type {"candidates" | "links"} */ list) =>
    [...new Set(parts.flatMap((part) => part[list]))].filter((index) => !next?.[list].includes(index));
  /** @param {number} index */
  function markAt(index) {
    const mark = candidates[index];
    const isTurned = parts.findLast((part) => part.candidates.includes(index))?.turned?.includes(index);
    return isTurned ? { ...mark, role: mark.role === "on" ? "off" : "on" } : mark;
  }
  return {
    cells: parts.flatMap(({ cells }) => cells),
    candidates: indexesOf("candidates").map(markAt),
    links: indexesOf("links").map((index) => links[index]),
  };
}

/**
 * A step up to one of its parts, from the bottom: what earlier parts have drawn, and what that one adds. All marks lie
 * over all lines.
 * @param {StepDrawing} step @param {number} [part] @returns {[className: string, StepDrawing][]}
 */
function layersOf(step, part) {
  const { parts = [], cells = [], houses, areas, place = [], eliminate = [] } = step;
  if (part === undefined || !parts[part] || parts.length < 2) return [["overlay-whole", step]];
  const concludes = part === parts.length - 1;
  // The cases of a forcing chain contradict each other, so each has the board to itself until the conclusion.
  const start = concludes ? 0 : parts.findLastIndex(({ anew }, index) => index <= part && (anew || !index));
  const newest = drawnBy([parts[part]], step);
  const earlier = drawnBy(parts.slice(start, part), step, parts[part]);
  // A conclusion rests on the whole pattern, and an outline would make a cell that it only changes look like part of that.
  const age = concludes ? "overlay-whole" : "overlay-earlier";
  const changed = concludes ? [...place, ...eliminate].map(({ cell }) => cell) : [];
  const named = newest.cells.filter((cell) => !changed.includes(cell));
  const met = cells.filter((cell) => (concludes || earlier.cells.includes(cell)) && !named.includes(cell));
  return [
    [age, { houses, areas, cells: met, links: earlier.links }],
    ["overlay-newest", { cells: named, links: newest.links }],
    [age, { candidates: earlier.candidates }],
    ["overlay-newest", { candidates: newest.candidates, ...(concludes && { place, eliminate }) }],
  ];
}

/** @param {StepDrawing} step @param {Plan} [plan] */
export function shapesOf(
  { houses = [], areas = [], cells = [], candidates = [], links = [], place = [], eliminate = [] },
  plan = CLASSIC,
) {
  const placed = place.map(({ cell }) => cell);
  return [
    ...houses.map((house) => outline(house, plan)),
    ...areas.map((own) => svg("path", { class: "overlay-house", d: plan.outlineOf?.(own, 3) })),
    ...cells.map((cell) => area("overlay-cell", columnOf(cell), rowOf(cell), 1, 1)),
    ...links.map((each) => link(each, plan)),
    ...candidates
      .filter(({ cell }) => !placed.includes(cell))
      .map((candidate) => pencilMark(candidate, candidate.role, plan)),
    ...eliminate.map((candidate) => pencilMark(candidate, "eliminate", plan)),
    ...place.map((candidate) => placement(candidate, plan)),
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

/** A house is a box only where classic Sudoku has that box. Any other region comes as an area. @param {House} house @param {Plan} plan */
function outline({ kind, index }, { size }) {
  if (kind === "row") return area("overlay-house", 0, index, size, 1);
  if (kind === "column") return area("overlay-house", index, 0, 1, size);
  return area("overlay-house", (index % 3) * 3, Math.floor(index / 3) * 3, 3, 3);
}

/** The middle of a candidate's note, and the distance to the next. @param {Candidate} candidate @param {Plan} plan */
function spotOf({ cell, digit }, { pattern: [columns, rows], roomOf }) {
  const { x, y, width, height } = roomOf(cell);
  return {
    x: x + ((((digit - 1) % columns) + 0.5) * width) / columns,
    y: y + ((Math.floor((digit - 1) / columns) + 0.5) * height) / rows,
    pitch: Math.min(width / columns, height / rows),
  };
}

/** @param {Candidate} candidate @param {string} role @param {Plan} plan */
function pencilMark({ cell, digit }, role, plan) {
  const { x, y, pitch } = spotOf({ cell, digit }, plan);
  // Where notes stand closer, marks are smaller, as far as they stay readable.
  const scale = Math.min(1, Math.max(0.68, pitch / PITCH));
  const outer =
    role === "off" ? svg("rect", { x: -15, y: -15, width: 30, height: 30, rx: 4 }) : svg("circle", { r: RADIUS });
  const strike = role === "eliminate" ? svg("path", { d: "M-15 15 15-15" }) : "";
  return svg(
    "g",
    { class: `overlay-mark ${role}`, transform: `translate(${x} ${y}) scale(${scale})` },
    outer,
    strike,
    svg("text", {}, `${digit}`),
  );
}

/** It covers the cell's notes, and leaves its clues. @param {Candidate} candidate @param {Plan} plan */
function placement({ cell, digit }, plan) {
  const { x, y, width, height } = plan.roomOf(cell);
  const transform = `translate(${x + width / 2} ${y + height / 2})`;
  const square = svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: 8 });
  return svg("g", { class: "overlay-place", transform }, square, svg("text", {}, `${digit}`));
}

/**
 * Links bow a little, so that they pass beside the marks between their ends.
 * @param {{from: Candidate, to: Candidate, strong: boolean}} link @param {Plan} plan
 */
function link({ from, to, strong }, plan) {
  const [a, b] = [from, to].map((end) => spotOf(end, plan));
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const bow = Math.min(0.25, 44 / (Math.hypot(dx, dy) || 1));
  const d = `M${a.x} ${a.y}q${dx / 2 + dy * bow} ${dy / 2 - dx * bow} ${dx} ${dy}`;
  return svg("path", { class: `overlay-link ${strong ? "strong" : "weak"}`, d });
}
