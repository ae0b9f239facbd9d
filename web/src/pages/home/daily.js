// The card for today's puzzle, at the difficulty that is chosen for a new game.

import { common } from "../../messages/common.js";
import { home as text } from "../../messages/home.js";
import { settings } from "../../state/player.js";
import { today } from "../../state/today.js";
import { action } from "../../ui/controls.js";
import { fill, h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { startGame } from "../site/new-game.js";

/** @import {GameSummary} from "../../net/schema.js" */

/** @param {GameSummary | undefined} game */
function detail(game) {
  const difficulty = common.difficulty(settings.difficulty);
  if (!game) return text.dailyDetail(difficulty);
  if (game.status === "solved") return text.dailySolved(difficulty, common.clock(game.elapsed_ms));
  return text.dailyStarted(difficulty);
}

export function dailyCard() {
  const known = { streak: 0, games: /** @type {GameSummary[]} */ ([]) };
  const play = () => startGame({ daily: today(), difficulty: settings.difficulty });
  const month = h("span");
  const day = h("span");
  const state = h("small", { class: "fine" });
  const streak = h("span", { class: "chip" });
  const content = [
    h("span", { class: "home-date", "aria-hidden": true }, month, day),
    h("span", { class: "grow" }, h("strong", {}, text.daily), " ", state, " ", streak),
    icon(ICONS.forward),
  ];

  /** @param {Partial<typeof known>} change */
  function update(change) {
    Object.assign(known, change);
    const now = new Date();
    const todays = known.games.filter((game) => game.daily === today());
    fill(month, text.month(now));
    fill(day, now.getDate());
    fill(state, detail(todays.find((game) => game.difficulty === settings.difficulty)));
    fill(streak, icon(ICONS.flame), text.streak(known.streak)).hidden = known.streak === 0;
  }

  return { element: action({ class: "card home-daily" }, content, play), update };
}
