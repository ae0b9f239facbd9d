// Puts into words what was found of a draft, with the ways on that this leaves.

import { conflictsOf, layoutOf } from "../../board/layout.js";
import { callout } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { cellName, gradeOf } from "../../wording/common.js";
import { sentences } from "../../wording/lists.js";
import { text } from "../../words/puzzle.js";
import { text as refusals } from "../../words/refusals.js";
import { filledIn, hasMarks, isPlain, valuesOf } from "./model/draft.js";
import { noSolution } from "./no-solution.js";
import { playButtons } from "./play-buttons.js";

/** @import {Draft} from "./model/draft.js" */
/** @import {Examined} from "./examine.js" */
/** @typedef {keyof typeof text.gists} Gist */

const FEWEST_GIVENS = 17;

/** The player's own digits that clash. @param {Draft} draft */
const ownClashes = (draft) => conflictsOf(valuesOf(draft), draft.rules).filter((cell) => draft.givens[cell] === "0");

/** Too few givens are only a puzzle still being typed. @param {Draft} draft */
const isSparse = (draft) => isPlain(draft) && filledIn(draft.givens) < FEWEST_GIVENS;

/** @param {Draft} draft @param {Examined} examined @returns {Gist | undefined} */
export function gistOf(draft, { solutions, rules, rated }) {
  if (rules.rule_in_words) return "words";
  if (solutions === "one") return ownClashes(draft).length > 0 ? "clashing" : rated ? "one" : "unrated";
  return solutions === "many" && isSparse(draft) ? undefined : solutions;
}

/** @param {Draft} draft @param {Examined} examined @param {boolean} byHand */
export function verdictOn(draft, examined, byHand) {
  const { solutions, rated, rules } = examined;
  const [givens, values] = [filledIn(draft.givens), valuesOf(draft)];
  const finished = filledIn(values) === layoutOf(rules).cells.length && conflictsOf(values, rules).length === 0;
  const ways = playButtons(finished ? { ...draft, position: undefined } : draft, examined, byHand || !!draft.rules);
  const drawn = rules.drawings && h("p", {}, text.drawings);
  if (rules.rule_in_words) {
    const judge = examined.has_own_solution ? text.ownSolution : text.noOwnSolution;
    return [
      callout("plain", h("strong", {}, text.inWords), sentences(byHand && text.underKnown[solutions], judge)),
      ways,
    ];
  }
  if (solutions === "none") return [noSolution(draft, examined), rules.drawings && callout("plain", text.drawings)];
  if (solutions === "unknown") return [callout("plain", text.unknown, drawn), ways];
  if (solutions === "many") {
    const several = isPlain(draft) ? refusals.codes.many_solutions : text.manyUnderRules;
    return [callout("plain", isSparse(draft) ? text.tooFew({ givens }) : several, drawn), ways];
  }
  // No game starts on a single solution that has no rating.
  if (!rated) return [callout("plain", text.tooHard)];
  const progress = finished
    ? text.solvedAlready
    : text.progress({ digits: filledIn(values) - givens, marks: hasMarks(draft) });
  const title = h("strong", {}, text.rated({ difficulty: gradeOf(rated), rating: rated.rating }));
  const clashes = ownClashes(draft);
  if (clashes.length > 0)
    return [
      callout(
        "plain",
        title,
        sentences(progress, text.ownClash({ count: clashes.length, cell: cellName(clashes[0]) })),
      ),
      ways,
    ];
  return [callout("good", title, draft.position ? progress : text.unique({ givens }), drawn), ways];
}
