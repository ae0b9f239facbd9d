// What the symbols of a step's drawing mean. The samples are drawn by the overlay's own code.

import { h, svg } from "../ui/dom.js";
import { useStyles } from "../ui/styles.js";
import { text } from "../words/reasoning.js";
import { shapesOf } from "./overlay.js";

useStyles("board/reasoning.css");

/** @import {StepDrawing} from "./overlay.js" */

/** The part of the board that a sample shows: the first cell, or a pencil mark's surroundings in it. */
const CELL = "-4 -4 108 108";
const around = (/** @type {number} */ digit) =>
  `${((digit - 1) % 3) * 30 - 2} ${Math.floor((digit - 1) / 3) * 30 - 2} 44 44`;

/** A sample for each symbol that is in use, with one of the step's own digits. @param {StepDrawing} step */
function samplesOf({ houses = [], areas = [], cells = [], candidates = [], links = [], place = [], eliminate = [] }) {
  /** @type {[keyof typeof text.symbols, StepDrawing, string][]} */
  const samples = [];
  if (houses.length || areas.length)
    samples.push(["house", { houses: [{ kind: "box", index: 0 }] }, "-12 -12 324 324"]);
  if (cells.length) samples.push(["cell", { cells: [0] }, CELL]);
  for (const role of /** @type {const} */ (["pattern", "on", "off"])) {
    const digit = candidates.find((mark) => mark.role === role && !place.some(({ cell }) => cell === mark.cell))?.digit;
    if (digit) samples.push([role, { candidates: [{ cell: 0, digit, role }] }, around(digit)]);
  }
  for (const strong of [true, false]) {
    const sample = { links: [{ from: { cell: 0, digit: 7 }, to: { cell: 0, digit: 5 }, strong }] };
    if (links.some((link) => link.strong === strong)) samples.push([strong ? "strong" : "weak", sample, "13 43 44 44"]);
  }
  for (const { digit } of eliminate.slice(0, 1)) {
    samples.push(["eliminate", { eliminate: [{ cell: 0, digit }] }, around(digit)]);
  }
  for (const { digit } of place.slice(0, 1)) samples.push(["place", { place: [{ cell: 0, digit }] }, CELL]);
  return samples;
}

/** A list of the symbols that this step's drawing uses, each with its meaning. @param {StepDrawing & {technique?: string}} step */
export function legendOf(step) {
  // Colouring takes neither of its two sets as true.
  const meanings = { ...text.symbols, ...(step.technique === "simple_colouring" && text.colouring) };
  return h(
    "ul",
    { class: "legend", "aria-label": text.legend },
    samplesOf(step).map(([symbol, drawing, viewBox]) =>
      h("li", {}, svg("svg", { viewBox, "aria-hidden": true }, shapesOf(drawing)), meanings[symbol]),
    ),
  );
}
