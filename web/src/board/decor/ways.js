// Words for where one cell lies from another, and for each place on a line.

import { wayOf } from "../../wording/clues.js";
import { text } from "../../words/clues.js";
import { centreOf, moved, SIDE } from "./geometry.js";

/** @param {number} cell @param {number} other */
export function wayTo(cell, other) {
  const [across, down] = moved(centreOf(other), centreOf(cell), -1);
  const [column, row] = centreOf(other).map((length) => Math.ceil(length / SIDE));
  return Math.max(Math.abs(across), Math.abs(down)) > SIDE ? text.with({ row, column }) : text.way[wayOf(down, across)];
}

/** @param {import("./artwork.js").Artwork} art @param {number} index @param {number[]} cells @param {string} name */
export function sayAlong(art, index, cells, name) {
  for (const [at, cell] of cells.entries()) {
    const onward = at + 1 < cells.length ? wayTo(cell, cells[at + 1]) : undefined;
    art.say(
      index,
      [cell],
      onward
        ? text.onLine({ line: name, place: at + 1, length: cells.length, way: onward })
        : text.endOfLine({ line: name, place: at + 1, length: cells.length }),
    );
  }
}
