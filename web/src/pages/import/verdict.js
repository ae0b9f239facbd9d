// Says whether some givens make a puzzle, and how hard, with the buttons that play it.

import { conflictsOf } from "../../board/layout.js";
import { common } from "../../messages/common.js";
import { puzzle as text } from "../../messages/puzzle.js";
import { refusals } from "../../messages/refusals.js";
import { Problem, request } from "../../net/api.js";
import { action, callout, fillLater } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { useStyles } from "../../ui/styles.js";
import { startGame } from "../site/new-game.js";
import { filledIn, hasMarks, valuesOf } from "./draft.js";
import { noSolution } from "./no-solution.js";

/** @import {Draft} from "./draft.js" */
/** @import {Rated, Solved} from "../../net/schema.js" */
/** @typedef {Pick<Solved, "givens" | "solutions" | "suspects"> & {rated?: Rated}} Finding */
/** @typedef {keyof typeof text.gists} Gist */

useStyles("pages/import/verdict.css");

const FEWEST_GIVENS = 17;

/** @param {string} givens @returns {Promise<Finding>} */
async function examine(givens) {
  /** @type {Solved} */
  const solved = await request("POST", "/puzzles/solve", { puzzle: givens });
  if (solved.solutions !== "one") return solved;
  return { ...solved, rated: await request("POST", "/puzzles/rate", { puzzle: givens }) };
}

/** @param {Draft} draft @param {boolean} unique */
function waysToPlay({ givens: puzzle, position }, unique) {
  const afresh = { puzzle, ...(!unique && { allow_ambiguous: true }) };
  const first = { class: unique ? "primary" : null };
  if (!position) return action(first, unique ? text.play : text.playAmbiguous, () => startGame(afresh));
  const asItStood = { ...afresh, position };
  return h(
    "div",
    { class: "import-ways" },
    action(first, unique ? text.carryOn : text.carryOnAmbiguous, () => startGame(asItStood)),
    unique && action({}, text.hint, () => startGame(asItStood, { hint: true })),
    action({}, text.fromGivens, () => startGame(afresh)),
  );
}

/** The player's own digits that clash. @param {Draft} draft */
const ownClashes = (draft) => conflictsOf(valuesOf(draft)).filter((cell) => draft.givens[cell] === "0");

/** Too few givens are only a puzzle still being typed. @param {Draft} draft @param {Finding} finding @returns {Gist | undefined} */
function gistOf(draft, { solutions }) {
  if (solutions === "none") return "none";
  if (solutions === "one") return ownClashes(draft).length > 0 ? "clashing" : "one";
  return filledIn(draft.givens) < FEWEST_GIVENS ? undefined : "many";
}

/** @param {Draft} draft @param {Finding} finding */
function describe(draft, { solutions, suspects, rated }) {
  if (solutions === "none") return [noSolution(draft.givens, suspects)];
  const [givens, values] = [filledIn(draft.givens), valuesOf(draft)];
  const finished = filledIn(values) === 81 && conflictsOf(values).length === 0;
  const ways = waysToPlay(finished ? { givens: draft.givens } : draft, !!rated);
  if (!rated) return [callout("plain", givens < FEWEST_GIVENS ? text.tooFew(givens) : refusals.many_solutions), ways];
  const progress = finished ? text.solvedAlready : text.progress(filledIn(values) - givens, hasMarks(draft));
  const title = h("strong", {}, text.rated(common.difficulty(rated.difficulty), rated.rating));
  const clashes = ownClashes(draft);
  if (clashes.length > 0) return [callout("plain", title, `${progress} ${text.ownClash(clashes)}`), ways];
  return [callout("good", title, draft.position ? progress : text.unique(givens)), ways];
}

/**
 * @param {(suspects: number[]) => void} point Highlights cells on the board that shows the draft.
 * @param {(gist?: Gist) => void} [sumUp] Hears what each verdict comes to.
 */
export function createVerdict(point, sumUp = () => {}) {
  const element = h("div", { class: "import-verdict", role: "status" });
  let latest = 0;
  /** A player's own digits change nothing of it. @type {Finding | undefined} */
  let known;

  /** @param {Draft} draft @param {() => boolean} isLatest */
  async function judge(draft, isLatest) {
    const { givens } = draft;
    const clash = conflictsOf(givens).length > 0;
    if (filledIn(givens) === 0 || (filledIn(givens) === 81 && !clash)) {
      sumUp();
      return filledIn(givens) > 0 && callout("plain", text.complete);
    }
    if (known?.givens !== givens) {
      // A clash is plain without the server, which only adds where to look.
      if (clash) fill(element, noSolution(givens, []));
      if (clash) sumUp("none");
      try {
        known = await examine(givens);
      } catch (error) {
        if (clash && error instanceof Problem) return noSolution(givens, []);
        if (isLatest()) sumUp("failed");
        throw error;
      }
    }
    if (isLatest()) point(known.suspects);
    if (isLatest()) sumUp(gistOf(draft, known));
    return describe(draft, known);
  }

  /** @param {Draft} draft @param {number} [delayMs] For typing, which should not ask the server at each key. */
  async function show(draft, delayMs = 0) {
    const turn = ++latest;
    // The old verdict stays in place to keep the page still, but its button would play the old puzzle.
    element.firstElementChild?.toggleAttribute("inert", true);
    await new Promise((resolve) => setTimeout(resolve, known?.givens === draft.givens ? 0 : delayMs));
    if (turn !== latest) return;
    const box = h("div", { class: "stack" });
    await fillLater(box, () => judge(draft, () => turn === latest));
    if (turn === latest) fill(element, box.hasChildNodes() && box);
  }

  return { element, show };
}
