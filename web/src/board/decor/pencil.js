// Where pencil marks go in a cell, so that they keep clear of its clues. A hint's marks go to the same spots.

import { useStyles } from "../../ui/styles.js";
import { centreOf, SIDE } from "./geometry.js";

useStyles("board/decor/pencil.css");

/** @import {Sheet} from "./sheet.js" */

/** Hands a cell's margins to pencil.css, as parts of the cell. @param {Sheet} sheet @param {number} cell @param {HTMLElement} element */
export function makeRoom(sheet, cell, element) {
  const { clear, heading } = sheet.cells[cell];
  // Corner marks stand after a sum, unless that leaves them less than half the cell.
  const beside =
    heading.width > SIDE / 2 ? { above: Math.max(clear.above, heading.height), taken: 0 } : { taken: heading.width };
  const lengths = { ...clear, ...beside, sum: heading.height };
  for (const [name, length] of Object.entries(lengths))
    element.style.setProperty(`--clear-${name}`, `${length / SIDE}`);
}

/** The middle of a note, and the distance to the next. @param {Sheet} sheet @param {number} cell @param {number} digit */
export function spotOf({ size, cells }, cell, digit) {
  const { clear, heading } = cells[cell];
  const [columns, rows] = [size > 4 ? 3 : 2, size > 6 ? 3 : 2];
  const above = Math.max(clear.above, heading.height);
  const [width, height] = [(SIDE - clear.before - clear.after) / columns, (SIDE - above - clear.below) / rows];
  const [x, y] = centreOf(cell);
  return {
    x: x - SIDE / 2 + clear.before + (((digit - 1) % columns) + 0.5) * width,
    y: y - SIDE / 2 + above + (Math.floor((digit - 1) / columns) + 0.5) * height,
    pitch: Math.min(width, height),
  };
}
