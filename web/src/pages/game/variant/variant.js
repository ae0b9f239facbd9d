// All that a game's screen has only under other rules or on a smaller board. A classic game never fetches it.

import { createRuledBoard, fetchDecorations } from "../../../board/ruled.js";
import { judge } from "../../../play/judge.js";
import { clues } from "../../../play/predict.js";
import { today } from "../../../state/today.js";
import { keyName } from "../../../ui/keys.js";
import { useStyles } from "../../../ui/styles.js";
import { isolated } from "../../../wording/common.js";
import { gameTitle } from "../../../wording/game.js";
import { kindText } from "../../../wording/kinds.js";
import { text as captionText } from "../../../words/caption.js";
import { openRules } from "../../dialogs/rules.js";
import { topicsOf } from "../../dialogs/topics.js";
import { brief, isStandard, needsBriefing, noteSolved } from "./briefing.js";
import { createCaption } from "./caption.js";

useStyles("pages/game/variant/variant.css");

/** @import {Board} from "../../../board/board.js" */
/** @import {Game, Rules} from "../../../net/schema.js" */

clues.judge = judge;

/** A longer title gets two lines. */
const SHORT_TITLE = 14;

/** @param {Game} game */
const titleOf = (game) =>
  isolated(game.rules.title ?? "").trim() ||
  [kindText.name(game), gameTitle(game, today())].filter(Boolean).join(" · ");

/** @param {Game} game */
const warningsOf = ({ rules, counts_mistakes }) =>
  rules.rule_in_words ? [counts_mistakes ? captionText.mistakes : captionText.noMistakes] : [];

/** A standard kind in a sentence, for those to whom its rules do not open. @param {Game} game */
function reminderOf(game) {
  const [ground, ...others] = topicsOf(game.rules);
  return isStandard(game) && others.length < 2 ? { lead: "", words: (others[0] ?? ground).sentence } : undefined;
}

/**
 * Adds its parts to a screen that is complete but not yet drawn.
 * @param {Board} board @param {HTMLElement} root @param {import("../controls.js").Controls} controls @param {AbortSignal} signal
 * @returns {() => void} Draws them.
 */
function join(board, root, controls, signal) {
  const caption = createCaption(
    controls,
    (type) => document.querySelector("dialog[open]") || showRules(type),
    reminderOf(controls.game),
  );
  let solved = false;

  /** @param {string} [type] */
  function showRules(type) {
    const dialog = openRules(controls.game.rules, warningsOf(controls.game), type);
    // The game may be deleted while it is open.
    signal.addEventListener("abort", () => dialog.close());
    // It may have opened before anything had the focus.
    dialog.addEventListener(
      "close",
      () =>
        root.contains(document.activeElement?.closest("button") ?? null) || board.grid.focus({ preventScroll: true }),
    );
    return dialog;
  }

  function briefSoon() {
    if (signal.aborted || !controls.session.state || !needsBriefing(controls)) return;
    const other = document.querySelector("dialog[open]");
    if (other) return other.addEventListener("close", briefSoon, { once: true });
    const dialog = showRules();

    brief(dialog, controls, board);
  }

  board.grid.addEventListener("keydown", (event) => {
    const action = { i: () => showRules(), s: caption.readOut }[keyName(event)];
    if (!action || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    event.preventDefault();
    action();
  });
  controls.titleOf = titleOf;
  root.classList.add("variant");
  root.classList.toggle("long-title", titleOf(controls.game).length > SHORT_TITLE);
  root.dataset.size = `${controls.game.rules.size}`;
  root.querySelector(".stage")?.after(caption.element);
  briefSoon();

  return () => {
    caption.draw();
    if (!solved && controls.game.status === "solved") noteSolved(controls.game);
    solved = controls.game.status === "solved";
  };
}

/** @param {Rules} rules */
export async function prepare(rules) {
  await fetchDecorations(rules);
  const board = createRuledBoard();
  return { board, join: join.bind(null, board) };
}

/** @typedef {Awaited<ReturnType<typeof prepare>>} VariantScreen */
