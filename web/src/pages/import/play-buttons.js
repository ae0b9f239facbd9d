// The buttons under a verdict: play the puzzle alone or together, race it, or share it.

import { CLASSIC } from "../../board/layout.js";
import { action, callout } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { styled } from "../../ui/styles.js";
import { text } from "../../words/puzzle.js";
import { startGame } from "../site/new-game.js";
import { startTogether } from "../site/start-together.js";

/** @import {Draft} from "./model/draft.js" */
/** @import {Examined} from "./examine.js" */

/** @param {string} puzzle */
async function race(puzzle) {
  const { openNewRace } = await styled(import("../race/new-race.js"));
  openNewRace(puzzle);
}

/** @param {Draft} draft @param {Examined} examined */
async function share({ givens, rules = CLASSIC }, examined) {
  const { linksOf, linkFields } = await styled(import("../dialogs/puzzle-links.js"));
  const lacking = examined.has_own_solution && callout("plain", text.linksLackSolution);
  openDialog(text.shareTitle, lacking, linkFields(await linksOf({ givens, rules })));
}

/** @param {Draft} draft @param {Examined} examined @param {boolean} all Whether to offer more than playing alone. */
export function playButtons(draft, examined, all) {
  const { puzzle, rated } = examined;
  const { position } = draft;
  const judged = !!rated || !!examined.has_own_solution;
  const afresh = { puzzle, ...(!rated && { allow_ambiguous: true }) };
  const first = { class: judged ? "primary" : null };
  if (position) {
    const asItStood = { ...afresh, position };
    return h(
      "div",
      { class: "import-ways" },
      action(first, judged ? text.carryOn : text.carryOnAmbiguous, () => startGame(asItStood)),
      rated && action({}, text.hint, () => startGame(asItStood, { hint: true })),
      action({}, text.fromGivens, () => startGame(afresh)),
    );
  }
  const play = action(first, judged ? text.play : text.playAmbiguous, () => startGame(afresh));
  if (!all) return play;
  return h(
    "div",
    { class: "import-all-ways" },
    play,
    h(
      "div",
      { class: "import-more" },
      action({}, text.together, () => startTogether(afresh)),
      judged && action({}, text.race, () => race(puzzle)),
      action({}, text.share, () => share(draft, examined)),
    ),
  );
}
