// The card for today's puzzle, which is always classic, at the difficulty that the player prefers. It leads to the
// other daily puzzles too.

import { Problem } from "../../net/api.js";
import { fit, isClassic, preferredDifficulty } from "../../play/kinds.js";
import { player, settings } from "../../state/player.js";
import { today } from "../../state/today.js";
import { action } from "../../ui/controls.js";
import { fill, h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { navigate } from "../../ui/navigation.js";
import { asClock, difficultyName } from "../../wording/common.js";
import { text } from "../../words/home.js";
import { LANGUAGE } from "../../words/language.js";
import { startGame } from "../site/new-game.js";
import { fetchDailies, recallDailies } from "./dailies.js";

/** A server that comes back sends no `online` event. */
const RETRY_MS = 5000;
/** With a board at hand, a server that is this slow is not worth waiting for. */
const HURRIED_MS = 2500;
export const CALENDAR =
  "M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2zM4 10h16M8.5 3v4M15.5 3v4";

/** @param {import("./dailies.js").Dailies} dailies */
const chosen = ({ daily }) => daily.find(({ difficulty }) => difficulty === preferredDifficulty());

/** @param {import("./dailies.js").Daily | undefined} daily */
function detail(daily) {
  const name = difficultyName(preferredDifficulty());
  const difficulty = isClassic(fit(settings)) ? name : text.dailyClassic({ difficulty: name });
  if (daily?.solved) return text.dailySolved({ difficulty, time: asClock(daily.elapsed_ms ?? 0) });
  return daily?.game ? text.dailyStarted({ difficulty }) : text.dailyDetail({ difficulty });
}

export function dailyCard() {
  const month = h("span");
  const day = h("span");
  const state = h("small", { class: "fine" });
  const streak = h("span", { class: "chip" });
  const content = [
    h("span", { class: "home-date", "aria-hidden": true }, month, day),
    h("span", { class: "grow" }, h("strong", {}, text.daily), " ", state, " ", streak),
  ];
  const more = h("a", { class: "button quiet", href: "/daily" }, icon(CALENDAR), text.moreDailies.label);
  const element = h("div", { class: "card home-daily" }, action({ class: "quiet" }, content, play), more);
  let retry = 0;

  async function play() {
    // Its board may have been deleted elsewhere.
    if (chosen(recallDailies())?.game) await fetchDailies(HURRIED_MS).catch(() => {});
    if (!element.isConnected) return;
    const game = chosen(recallDailies())?.game;
    if (game) navigate(`/games/${game}`);
    else await startGame({ daily: today(), difficulty: preferredDifficulty() });
  }

  function draw() {
    const now = new Date();
    const dailies = recallDailies();
    fill(month, now.toLocaleDateString(LANGUAGE, { month: "short" }));
    fill(day, now.getDate());
    fill(state, detail(chosen(dailies)));
    fill(streak, icon(ICONS.flame), text.streak({ days: dailies.streak })).hidden = dailies.streak === 0;
  }

  /** A failure is worth no message: the list of games already says that the server is away. */
  async function refresh() {
    draw();
    if (!player.id) return;
    const problem = await fetchDailies().catch((error) => error);
    clearTimeout(retry);
    if (problem instanceof Problem && problem.passing) {
      const wait = Math.max(RETRY_MS, problem.retryAfter * 1000);
      retry = setTimeout(() => element.isConnected && !document.hidden && refresh(), wait);
    }
    draw();
  }

  return { element, draw, refresh };
}
