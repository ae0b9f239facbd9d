// The way back to the game that someone left for a lesson. It lasts while they stay among lessons and exercises.

import { loadForTab, saveForTab } from "../../state/tab.js";
import { h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { navigate, stateLeft } from "../../ui/navigation.js";
import { useStyles } from "../../ui/styles.js";
import { text } from "../../words/learn.js";

useStyles("pages/course/course.css");

/** Its `state` holds the hint that was open. @typedef {{path: string, state?: unknown}} Left */

/** That game, if there is one. @param {string} from The page before. @returns {Left | undefined} */
export function gameLeft(from) {
  if (from && !/^\/(learn|practice)\b/.test(from)) {
    saveForTab("course.game.v1", from.startsWith("/games/") ? { game: { path: from, state: stateLeft() } } : {});
  }
  return loadForTab("course.game.v1")?.game;
}

/** @param {Left} left @param {string} label @param {"quiet" | "tinted"} [look] */
export function backLink({ path, state }, label, look = "quiet") {
  /** @param {MouseEvent} event */
  function onclick(event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(path, { state });
  }
  return h("a", { class: `button course-back ${look}`, href: path, onclick }, icon(ICONS.back), label);
}

/** @param {string} from The page before. */
export function backToGame(from) {
  const game = gameLeft(from);
  return !!game && backLink(game, text.backToGame, "tinted");
}
