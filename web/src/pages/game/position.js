// Decides what the board shows of a game, given the settings, the filter and any hint.

import { common } from "../../messages/common.js";
import { settings } from "../../state/player.js";

/**
 * @param {import("./controls.js").Controls} controls
 * @param {string[]} connected The players whose selections are worth showing.
 * @param {{candidates: boolean} | null | undefined} hint What a hint on the board needs under it.
 * @returns {import("../../board/board.js").Position}
 */
export function positionOf({ game, selection, filter, armed, lit }, connected, hint) {
  if (game.status === "paused") return { givens: "0".repeat(81) };
  const { givens, values, notes, corner, markers } = game;
  if (game.status === "solved") return { givens, values, selection, lit: [] };
  const selected = selection.length === 1 ? Number(values[selection[0]]) : 0;
  const digit = filter === "pairs" ? 0 : filter || (settings.digitFirst && armed) || selected;
  return {
    givens,
    values,
    notes,
    corner: hint?.candidates ? undefined : corner,
    markers,
    selection,
    candidates: settings.showCandidates || hint?.candidates ? game.candidates : undefined,
    conflicts: settings.showConflicts ? game.conflicts : [],
    wrong: settings.showWrong ? game.wrong : [],
    digit: hint ? 0 : digit,
    lit: hint ? [] : lit,
    teammates: game.players
      .filter(({ id }) => id !== game.you.id && connected.includes(id))
      .map(({ name, seat, selection }) => ({ name: common.name(name), seat, selection })),
  };
}
