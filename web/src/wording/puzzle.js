// What is wrong with a puzzle that someone brings, and what a draft of one is called.

import { text } from "../words/puzzle.js";
import { cellName } from "./common.js";
import { inRow } from "./lists.js";

const CELLS_NAMED = 4;

/** @param {number[]} cells */
export function cellNames(cells) {
  const named = inRow(cells.slice(0, CELLS_NAMED).map(cellName));
  return cells.length > CELLS_NAMED ? text.someCells({ cells: named }) : named;
}

/** @param {number} size @param {number} givens @param {number} clues */
export const draftName = (size, givens, clues) =>
  inRow([
    `${size}×${size}`,
    ...(givens ? [text.draftHas.givens({ givens })] : []),
    ...(clues ? [text.draftHas.clues({ clues })] : []),
  ]);

/** @param {{size: number, loose: number[], large: number[][], small: number[][]}} faults */
export function regionFaults({ size, loose, large, small }) {
  if (large.length > 0) return text.regionsLarge({ size, large: large.length, small: small.length });
  return loose.length > 0 ? text.cellsLoose({ cells: loose.length }) : text.regionsSmall({ size, small: small.length });
}

/** @param {{type: string, cells: number[], number?: number}} flaw */
export function impossible({ type, cells, number }) {
  const isSum = ["cage", "little_killer", "xv"].includes(type) && number !== undefined;
  return text.impossible({ type: isSum ? "sum" : type, cells: cells.length, number: number ?? 0 });
}
