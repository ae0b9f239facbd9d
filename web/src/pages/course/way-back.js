// The way back to the game that someone left for a lesson. It lasts while they stay among lessons and exercises.

import { learnText as text } from "../../messages/learn.js";
import { loadDraft, saveDraft } from "../../state/drafts.js";
import { h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { useStyles } from "../../ui/styles.js";

useStyles("pages/course/course.css");

/** The address of that game, if there is one. @param {string} from The page before. @returns {string | undefined} */
export function gameLeft(from) {
  if (from && !/^\/(learn|practice)\b/.test(from)) {
    saveDraft("course.game.v1", { path: from.startsWith("/games/") ? from : undefined });
  }
  return loadDraft("course.game.v1")?.path;
}

/** @param {string} href @param {string} label @param {string} [look] */
export const backLink = (href, label, look = "quiet") =>
  h("a", { class: `button course-back ${look}`, href }, icon(ICONS.back), label);

/** @param {string} from The page before. */
export function backToGame(from) {
  const path = gameLeft(from);
  return !!path && backLink(path, text.backToGame, "tinted");
}
