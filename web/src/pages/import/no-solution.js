// Says why some givens have no solution, and where to look.

import { conflictsOf } from "../../board/layout.js";
import { puzzle as text } from "../../messages/puzzle.js";
import { refusals } from "../../messages/refusals.js";
import { callout } from "../../ui/controls.js";

/** @param {string} givens @param {number[]} suspects The cells that the board highlights. */
export function noSolution(givens, suspects) {
  const clashes = conflictsOf(givens);
  const clash = clashes.length > 0 && text.clash(clashes);
  if (suspects.length === 0) return callout("bad", clash || refusals.no_solution);
  return callout("bad", `${clash || text.none} ${text.suspects(suspects)}`);
}
