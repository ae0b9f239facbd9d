// A board for any size and rules. It takes the shape of the `rules` in each position that it draws.

import { useStyles } from "../ui/styles.js";
import { createBoard } from "./board.js";
import { layoutOf } from "./layout.js";

useStyles("board/ruled.css");

/** @import {Board} from "./board.js" */
/** @import {Rules} from "../net/schema.js" */

/** Fetches the code that draws these rules, so that the next `draw` has all of them. It fails as a request does. @param {Rules} _rules */
export async function fetchDecorations(_rules) {}

/** @param {string} [label] @returns {Board} */
export function createRuledBoard(label) {
  const board = createBoard(label);
  const rows = [...board.grid.children];
  let side = 9;

  /** @param {number} size */
  function resize(size) {
    side = size;
    for (const [index, row] of rows.entries()) row.replaceChildren(...board.cells.slice(9 * index, 9 * index + size));
    board.grid.replaceChildren(...rows.slice(0, size));
    board.element.style.setProperty("--size", `${size}`);
  }

  board.element.classList.add("ruled");
  return {
    ...board,
    draw(position) {
      const { size } = layoutOf(position.rules);
      if (size !== side) resize(size);
      board.draw(position);
    },
  };
}
