// A board to look at and not to play on, with room for a step drawn over it.

import { candidatesOf } from "./layout.js";
import { createOverlay } from "./overlay.js";
import { premisesOf } from "./premises.js";
import { createRuledBoard } from "./ruled.js";

/** @import {RuledPosition} from "./ruled.js" */
/** @import {Step} from "../net/schema.js" */

/** Steps up to here are seen from the digits alone, and candidates would only crowd them. */
const HARDEST_HIDDEN_SINGLE = 1.5;

/** @param {{numbered?: boolean}} [options] Steps name cells, so a board that shows them needs coordinates. */
export function createExhibit({ numbered = false } = {}) {
  const board = createRuledBoard();
  const overlay = createOverlay(board);
  board.element.classList.toggle("numbered", numbered);
  board.grid.removeAttribute("aria-multiselectable");
  board.grid.setAttribute("aria-readonly", "true");
  return {
    element: board.element,
    showPart: overlay.showPart,
    light: overlay.light,
    /** @param {RuledPosition} position @param {Step | null} [step] @param {number[]} [struck] */
    draw(position, step = null, struck = [], needsCandidates = !!step && step.rating > HARDEST_HIDDEN_SINGLE) {
      const fitting = candidatesOf(position.values ?? position.givens, position.rules, struck);
      const premises = step && premisesOf(step, position, fitting);
      board.draw({ ...position, ...premises?.marks, candidates: needsCandidates ? premises?.candidates : undefined });
      overlay.draw(step);
    },
  };
}
