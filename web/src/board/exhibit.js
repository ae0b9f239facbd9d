// A board to look at and not to play on, with room for a step drawn over it.

import { createBoard } from "./board.js";
import { candidatesOf } from "./grid.js";
import { createOverlay } from "./overlay.js";

/** @import {Position} from "./board.js" */
/** @import {Step} from "../net/schema.js" */

/** Steps up to here are seen from the digits alone, and candidates would only crowd them. */
const HARDEST_HIDDEN_SINGLE = 1.5;

export function createExhibit() {
  const board = createBoard();
  const overlay = createOverlay(board);
  board.grid.removeAttribute("aria-multiselectable");
  board.grid.setAttribute("aria-readonly", "true");
  return {
    element: board.element,
    /** @param {Position} position @param {Step | null} [step] @param {number[]} [struck] */
    draw(position, step = null, struck = []) {
      const needsCandidates = step && step.rating > HARDEST_HIDDEN_SINGLE;
      const candidates = needsCandidates ? candidatesOf(position.values ?? position.givens, struck) : undefined;
      board.draw({ ...position, candidates });
      overlay.draw(step);
    },
  };
}
