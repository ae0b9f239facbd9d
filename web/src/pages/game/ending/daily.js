// What the end of a daily puzzle adds: the streak, and a result to share that gives nothing of the puzzle away.

import { today } from "../../../state/today.js";
import { explain } from "../../../ui/controls.js";
import { copyButton } from "../../../ui/copy.js";
import { openDialog } from "../../../ui/dialog.js";
import { fill, h, icon } from "../../../ui/dom.js";
import { ICONS } from "../../../ui/icons.js";
import { announce } from "../../../ui/notify.js";
import { asClock, dated, difficultyName } from "../../../wording/common.js";
import { kindText } from "../../../wording/kinds.js";

import { text } from "../../../words/daily.js";
import { text as home } from "../../../words/home.js";
import { fetchDailies, recallDailies } from "../../home/dailies.js";

const SHARE = "M12 15V3M8 7l4-4 4 4M6 11H5v9h14v-9h-1";

/** @param {import("../../../net/schema.js").Game} game */
const longDateOf = ({ daily }) => dated(daily ?? "", { dateStyle: "long" });

/** @param {string} result */
function offerToCopy(result) {
  const words = h("p", { class: "ending-shared" }, result);
  const copy = h("div", { class: "row end" }, copyButton(text.result, words));
  openDialog(text.shareTitle, words, h("p", { class: "fine" }, text.givesNothingAway), copy);
}

/** @param {string} result */
function share(result) {
  if (!navigator.share) return offerToCopy(result);
  // Closing the sheet is no failure, and nor is a tap while it is open.
  navigator
    .share({ text: result })
    .catch(({ name }) => ["AbortError", "InvalidStateError"].includes(name) || offerToCopy(result));
}

/**
 * @param {import("../controls.js").Controls} controls
 * @param {() => {ms: number, mistakes: number, hints: number}} figures
 * @param {boolean} witnessed Whether it was solved while this page was open.
 */
export function createDailyEnding(controls, figures, witnessed) {
  const { session, game } = controls;
  const href = game.daily === today() ? "/daily" : `/daily?date=${game.daily}`;
  const link = h("a", { class: "button", href }, text.title);
  const onclick = () => share(resultOf(controls.game, figures()));
  const ways = h("div", { class: "ending-daily" }, link, h("button", { onclick }, icon(SHARE), text.share));
  const date = game.daily !== today() && h("p", {}, text.puzzleOf({ date: longDateOf(game) }));
  let askedWhen = "";
  let shown = 0;

  /** With no server, it is the last that was heard with this solve on top. */
  async function draw() {
    if (session.sign === askedWhen || session.sign === "saving") return;
    askedWhen = session.sign;
    await fetchDailies().catch(explain);
    const { streak } = recallDailies();
    if (streak === shown) return;
    shown = streak;
    fill(link, streak ? [icon(ICONS.flame), home.streak({ days: streak })] : text.title);
    if (witnessed && streak && ways.isConnected) announce(home.streak({ days: streak }));
  }

  return { elements: [date, ways], draw };
}

/** @param {import("../../../net/schema.js").Game} game @param {{ms: number, mistakes: number, hints: number}} figures */
function resultOf(game, figures) {
  const time = asClock(figures.ms);
  return [
    text.shared.heading({ date: longDateOf(game) }),
    `${kindText.fullName(game)} · ${difficultyName(game.difficulty)}`,
    game.shared ? text.shared.together({ time }) : text.solvedIn({ time }),
    `${text.shared.mistakes(figures)} · ${text.shared.hints(figures)}`,
  ].join("\n");
}
