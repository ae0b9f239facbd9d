// Says why a puzzle has no solution, and where to look.

import { conflictsOf } from "../../board/layout.js";
import { callout } from "../../ui/controls.js";
import { cellName } from "../../wording/common.js";
import { sentences } from "../../wording/lists.js";
import { cellNames, impossible } from "../../wording/puzzle.js";
import { text } from "../../words/puzzle.js";
import { text as refusals } from "../../words/refusals.js";
import { filledIn, isPlain } from "./model/draft.js";
import { flawsOf } from "./model/flaws.js";
import { tallyOf } from "./model/tally.js";

/** @import {Solved} from "../../net/schema.js" */

/** The cells for the board to highlight. @param {import("./model/draft.js").Draft} draft @param {Solved} solved */
export function suspectsOf(draft, solved) {
  if (isPlain(draft)) return solved.suspects;
  // A rule in words may give a clue another meaning.
  const [flaw] = solved.rules.rule_in_words ? [] : flawsOf(draft);
  return flaw?.cells ?? solved.conflicts;
}

/** @param {import("./model/draft.js").Draft} draft @param {Solved} [solved] The server adds where to look. */
export function noSolution(draft, solved) {
  const clashes = solved?.conflicts ?? conflictsOf(draft.givens, draft.rules);
  const { total, due } = tallyOf(draft);
  const [flaw] = flawsOf(draft);
  const because = (/** @type {string[]} */ ...reasons) => callout("bad", sentences(text.none, ...reasons));
  if (flaw) return because(impossible(flaw), text.clueAt({ cell: cellName(flaw.cells[0]) }));
  if (total !== undefined && total !== due)
    return because(text.total({ total, due, gap: Math.abs(total - due), isMore: total > due }));
  if (!isPlain(draft)) {
    if (clashes.length > 0) return callout("bad", text.breach({ cells: cellNames(clashes) }));
    const [givens, rules] = [filledIn(draft.givens) > 0, draft.rules?.rules ?? []];
    const isKiller = total === due && rules.every(({ type }) => type === "cage");
    return because(
      isKiller ? text.despiteTotal({ due, givens }) : text.mayBeWrong({ givens, clues: rules.length > 0 }),
    );
  }
  const clash = clashes.length > 0 && text.clash({ cells: cellNames(clashes) });
  if (!solved?.suspects.length) return callout("bad", clash || refusals.codes.no_solution);
  return callout(
    "bad",
    sentences(clash || text.none, text.suspects({ count: solved.suspects.length, cell: cellName(solved.suspects[0]) })),
  );
}
