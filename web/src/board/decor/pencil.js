// Where pencil marks go in a cell, so that they keep clear of its clues. A hint's marks go to the same spots.

import { useStyles } from "../../ui/styles.js";
import { centreOf, moved, SIDE } from "./geometry.js";

useStyles("board/decor/pencil.css");

/** @import {Artwork} from "./artwork.js" */

/** Hands a cell's margins to pencil.css, as parts of the cell. @param {Artwork} art @param {number} cell @param {HTMLElement} element */
export function makeRoom(art, cell, element) {
  const { clear, heading } = art.cells[cell];
  // Corner marks stand after a sum, unless that leaves them less than half the cell.
  const beside =
    heading.width > SIDE / 2 ? { above: Math.max(clear.above, heading.height), taken: 0 } : { taken: heading.width };
  const lengths = { ...clear, ...beside, sum: heading.height };
  for (const [name, length] of Object.entries(lengths))
    element.style.setProperty(`--clear-${name}`, `${length / SIDE}`);
}

/** The part of a cell that its notes fill. @param {Artwork} art @param {number} cell */
export function roomOf({ cells }, cell) {
  const { clear, heading } = cells[cell];
  const above = Math.max(clear.above, heading.height);
  const [x, y] = moved(centreOf(cell), [clear.before - SIDE / 2, above - SIDE / 2]);
  return { x, y, width: SIDE - clear.before - clear.after, height: SIDE - above - clear.below };
}

/** How many notes stand in a row, and how many rows there are. @param {number} size */
export const patternOf = (size) => [size > 4 ? 3 : 2, size > 6 ? 3 : 2];
