// Says whether some givens make a puzzle, and how hard, with the button that plays it.

import { conflictsOf } from "../../board/grid.js";
import { common } from "../../messages/common.js";
import { puzzle as text } from "../../messages/puzzle.js";
import { request } from "../../net/api.js";
import { action, callout, fillLater } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { startGame } from "../site/new-game.js";

const FEWEST_GIVENS = 17;

/** @param {string} puzzle */
async function judge(puzzle) {
  const clashes = conflictsOf(puzzle);
  const givens = puzzle.replaceAll("0", "").length;
  if (clashes.length > 0) return callout("bad", text.clash(clashes));
  if (givens === 0) return null;
  if (givens === 81) return callout("plain", text.complete);

  const playAnyway = action({}, text.playAmbiguous, () => startGame({ puzzle, allow_ambiguous: true }));
  const { solutions } = await request("POST", "/puzzles/solve", { puzzle });
  if (solutions === "none") return callout("bad", text.none);
  if (solutions === "many")
    return [callout("plain", givens < FEWEST_GIVENS ? text.tooFew(givens) : text.many), playAnyway];

  const { rating, difficulty } = await request("POST", "/puzzles/rate", { puzzle });
  return [
    callout("good", h("strong", {}, text.rated(common.difficulty(difficulty), rating)), text.unique(givens)),
    action({ class: "primary" }, text.play, () => startGame({ puzzle })),
  ];
}

export function createVerdict() {
  const element = h("div", { role: "status" });
  let latest = 0;

  /** @param {string} givens @param {number} [delayMs] For typing, which should not ask the server at each key. */
  async function show(givens, delayMs = 0) {
    const turn = ++latest;
    // The old verdict stays in place to keep the page still, but its button would play the old puzzle.
    element.firstElementChild?.toggleAttribute("inert", true);
    await new Promise((resolve) => setTimeout(resolve, delayMs));
    if (turn !== latest) return;
    const box = h("div", { class: "stack" });
    await fillLater(box, () => judge(givens));
    if (turn === latest) element.replaceChildren(box.hasChildNodes() ? box : "");
  }

  return { element, show };
}
