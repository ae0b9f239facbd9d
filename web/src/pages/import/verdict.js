// Says whether a draft makes a puzzle, and how hard, and keeps that up to date as the draft changes.

import { conflictsOf, layoutOf } from "../../board/layout.js";
import { Problem } from "../../net/api.js";
import { sleep } from "../../net/sleep.js";
import { callout, fillLater } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { useStyles } from "../../ui/styles.js";
import { text } from "../../words/puzzle.js";
import { examine } from "./examine.js";
import { filledIn, hasClues, textOf } from "./model/draft.js";
import { noSolution, suspectsOf } from "./no-solution.js";
import { gistOf, verdictOn } from "./verdict-words.js";

/** @import {Draft} from "./model/draft.js" */
/** @import {Examined} from "./examine.js" */
/** @import {Gist} from "./verdict-words.js" */
/**
 * @typedef {object} Showing
 * @property {number} [delayMs] For typing, which should not ask the server at each key.
 * @property {boolean} [byHand] Whoever made a puzzle may want to race or share it, whatever its kind.
 * @property {HTMLElement} [unready] Stands in for the verdict on a draft that is not fit to be sent.
 */

useStyles("pages/import/verdict.css");

/** An answer that takes longer is announced, in place of the last one. */
const SLOW_MS = 700;

/** A player's own digits change nothing of what the server finds. @param {Draft} draft */
const keyOf = (draft) => textOf(draft) + (draft.source ?? "");

/**
 * @param {(suspects: number[]) => void} point Highlights cells on the board that shows the draft.
 * @param {(gist?: Gist, examined?: Examined) => void} [sumUp] Hears what each verdict comes to.
 */
export function createVerdict(point, sumUp = () => {}) {
  const element = h("div", { class: "import-verdict", role: "status" });
  let latest = 0;
  /** @type {{key: string, examined: Examined} | undefined} */
  let known;

  const sayChecking = () => fill(element, h("div", { class: "import-checking" }, callout("plain", text.checking)));

  /** @param {Draft} draft @param {boolean} byHand @param {() => boolean} isLatest */
  async function judge(draft, byHand, isLatest) {
    const clash = conflictsOf(draft.givens, draft.rules).length > 0;
    const complete = filledIn(draft.givens) === layoutOf(draft.rules).cells.length && !clash;
    if (complete || !(hasClues(draft) || draft.source)) {
      sumUp();
      return complete && callout("plain", text.complete);
    }
    if (known?.key !== keyOf(draft)) {
      // A clash is plain without the server, which only adds where to look.
      if (clash) fill(element, noSolution(draft));
      if (clash) sumUp("none");
      const timer = setTimeout(
        () => isLatest() && !clash && !element.querySelector("[role=alert]") && sayChecking(),
        SLOW_MS,
      );
      try {
        const examined = await examine(draft, isLatest);
        if (!examined || !isLatest()) return;
        known = { key: keyOf(draft), examined };
      } catch (error) {
        if (clash && error instanceof Problem) return noSolution(draft);
        if (isLatest()) sumUp("failed");
        throw error;
      } finally {
        clearTimeout(timer);
      }
    }
    point(suspectsOf(draft, known.examined));
    sumUp(gistOf(draft, known.examined), known.examined);
    return verdictOn(draft, known.examined, byHand);
  }

  /** @param {Draft} draft @param {Showing} [showing] */
  async function show(draft, { delayMs = 0, byHand = false, unready } = {}) {
    const turn = ++latest;
    if (unready) {
      sumUp("unready");
      return void fill(element, unready);
    }
    const isKnown = known?.key === keyOf(draft);
    // The old verdict stays in place to keep the page still, but its button would play the old puzzle.
    element.firstElementChild?.toggleAttribute("inert", true);
    element.firstElementChild?.classList.toggle("stale", !isKnown);
    if (!isKnown && draft.rules) sumUp("checking");
    await sleep(isKnown ? 0 : delayMs);
    if (turn !== latest) return;
    const box = h("div", { class: "stack" });
    await fillLater(box, () => judge(draft, byHand, () => turn === latest));
    if (turn !== latest) return;
    fill(element, box.hasChildNodes() && box);
    const hasFailed = () => turn === latest && box.isConnected && box.querySelector("[role=alert]");
    if (hasFailed()) addEventListener("online", () => hasFailed() && show(draft, { byHand }), { once: true });
  }

  return { element, show, sayChecking };
}
