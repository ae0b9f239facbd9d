// One day's puzzles: a classic one of each difficulty, and the variant. Each opens the player's board, or begins one.

import { DIFFICULTIES, isClassic } from "../../play/kinds.js";
import { today } from "../../state/today.js";
import { action } from "../../ui/controls.js";
import { fill, h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { navigate } from "../../ui/navigation.js";
import { asClock, difficultyName } from "../../wording/common.js";
import { kindSentence } from "../../wording/gallery.js";
import { kindText } from "../../wording/kinds.js";
import { dayName } from "../../wording/time.js";
import { text } from "../../words/daily.js";
import { emblem } from "../site/emblem.js";
import { startGame } from "../site/new-game.js";
import { monthOf } from "./dates.js";

/** @import {Difficulty, PlayedDaily} from "../../net/schema.js" */
/** @typedef {Difficulty | "variant"} Slot */

/** With a board at hand, a server that is this slow is not worth waiting for. */
const HURRIED_MS = 2500;

/** @param {PlayedDaily | undefined} played */
const wordsFor = (played) =>
  played?.solved ? text.solvedIn({ time: asClock(played.elapsed_ms ?? 0) }) : played ? text.resume : text.play;

/** @param {import("./months.js").Months} months */
export function createPuzzles(months) {
  let chosen = "";
  let noted = "";
  const title = h("h2", { tabindex: -1 });
  const grade = h("h3");
  const name = h("strong", { class: "grow" });
  const note = h("div", { class: "kind-note" });
  const rule = h("p", { class: "fine" });
  const classic = DIFFICULTIES.map((each) => row(each, h("strong", { class: "grow" }, difficultyName(each))));
  const variant = row("variant", name);
  const element = h(
    "section",
    { class: "card stack daily-puzzles" },
    title,
    h("div", {}, h("h3", {}, kindText.names.classic), ...classic.map(({ button }) => button)),
    h("div", {}, grade, variant.button, note),
    rule,
  );

  /** @param {string} date @param {Slot} slot */
  function playedOn(date, slot) {
    const puzzles = months.get(monthOf(date))?.puzzles;
    return puzzles?.find((each) => each.date === date && (isClassic(each) ? each.difficulty : "variant") === slot);
  }

  /** @param {Slot} slot @param {HTMLElement} label */
  function row(slot, label) {
    const state = h("span", { class: "daily-state" });
    return {
      slot,
      state,
      button: action({ class: "quiet" }, [label, " ", state, icon(ICONS.forward)], () => play(slot)),
    };
  }

  /** @param {Slot} slot */
  async function play(slot) {
    const date = chosen;
    // Its board may have been deleted elsewhere.
    if (playedOn(date, slot)?.game) await months.fetch(monthOf(date), HURRIED_MS).catch(() => {});
    if (!element.isConnected) return;
    const game = playedOn(date, slot)?.game;
    if (game) navigate(`/games/${game}`);
    else await startGame(slot === "variant" ? { daily_variant: date } : { daily: date, difficulty: slot });
  }

  /** @param {string} date */
  function draw(date) {
    const month = months.get(monthOf(date));
    const kind = month?.variants.find((each) => each.date === date);
    chosen = date;
    fill(title, dayName(date));
    fill(rule, date < today() ? text.streakRule.past : text.streakRule.today);
    fill(grade, kind ? text.variantAt({ difficulty: difficultyName(kind.difficulty) }) : text.variant);
    fill(name, kind ? kindText.fullName(kind) : text.variant);
    if (noted !== JSON.stringify(kind))
      fill(note, kind && [emblem(kind), h("p", { class: "fine" }, kindSentence(kind))]);
    noted = JSON.stringify(kind);
    for (const { slot, state } of [...classic, variant]) {
      const played = playedOn(date, slot);
      const words = month ? wordsFor(played) : "";
      if (state.textContent !== words) fill(state, played?.solved && icon(ICONS.check), words);
      state.dataset.state = played?.solved ? "solved" : played ? "begun" : "";
    }
  }

  /** @param {boolean} byKey */
  function reveal(byKey) {
    if (byKey) title.focus();
    else classic[classic.length - 1].button.scrollIntoView({ block: "nearest" });
  }

  return { element, draw, reveal };
}
