// Says why a puzzle has no solution, and where to look.

import { conflictsOf } from "../../board/layout.js";
import { puzzle as text } from "../../messages/puzzle.js";
import { refusals } from "../../messages/refusals.js";
import { callout } from "../../ui/controls.js";
import { isPlain } from "./model/draft.js";
import { tallyOf } from "./model/tally.js";

/** @import {Solved} from "../../net/schema.js" */

/** The cells for the board to highlight. @param {import("./model/draft.js").Draft} draft @param {Solved} solved */
export const suspectsOf = (draft, solved) => (isPlain(draft) ? solved.suspects : solved.conflicts);

/** @param {import("./model/draft.js").Draft} draft @param {Solved} [solved] The server adds where to look. */
export function noSolution(draft, solved) {
  const clashes = solved?.conflicts ?? conflictsOf(draft.givens, draft.rules);
  const { total, due } = tallyOf(draft);
  if (total !== undefined && total !== due) return callout("bad", `${text.none} ${text.total(total, due)}`);
  if (!isPlain(draft)) return callout("bad", clashes.length > 0 ? text.breach(clashes) : text.noneUnderRules);
  const clash = clashes.length > 0 && text.clash(clashes);
  if (!solved?.suspects.length) return callout("bad", clash || refusals.no_solution);
  return callout("bad", `${clash || text.none} ${text.suspects(solved.suspects)}`);
}
