// All that a game's screen has only under other rules or on a smaller board. A classic game never fetches it.

import { createRuledBoard, fetchDecorations } from "../../board/ruled.js";
import { gameText } from "../../messages/game.js";
import { kindText } from "../../messages/kinds.js";
import { judge } from "../../play/judge.js";
import { clues } from "../../play/predict.js";

/** @import {Game, Rules} from "../../net/schema.js" */

clues.judge = judge;

/** @param {Game} game */
const titleOf = (game) => game.rules.title ?? [kindText.name(game), gameText.title(game)].filter(Boolean).join(" · ");

/** @param {Rules} rules */
export async function prepare(rules) {
  await fetchDecorations(rules);
  return {
    createBoard: createRuledBoard,
    /**
     * Adds its parts to a screen that is complete but not yet drawn.
     * @param {HTMLElement} _root @param {import("./controls.js").Controls} controls @param {AbortSignal} _signal
     * @returns {() => void} Draws them.
     */
    join(_root, controls, _signal) {
      controls.titleOf = titleOf;
      return () => {};
    },
  };
}

/** @typedef {Awaited<ReturnType<typeof prepare>>} Variant */
