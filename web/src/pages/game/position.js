// Decides what the board shows of a game, given the settings, the filter and any hint.

import { candidatesOf } from "../../board/layout.js";
import { settings } from "../../state/player.js";
import { playerName } from "../../wording/common.js";

/**
 * @param {import("./controls.js").Controls} controls
 * @param {string[]} connected The players whose selections are worth showing.
 * @param {import("./hint/needs.js").Needs | null | undefined} hint
 * @returns {import("../../board/board.js").Position}
 */
export function positionOf({ game, selection, filter, armed, lit, palette }, connected, hint) {
  const { rules, givens, values, notes, corner, struck, markers } = game;
  if (game.status === "paused") return { givens: "0".repeat(81), rules: { size: rules.size } };
  if (game.status === "solved") return { rules, givens, values, selection, lit: [] };
  const selected = selection.length === 1 ? Number(values[selection[0]]) : 0;
  const digit = filter === "pairs" ? 0 : filter || (settings.digitFirst && armed) || selected;
  return {
    rules,
    givens,
    values,
    notes,
    corner,
    ...hint?.restsOn?.marks,
    ...(hint?.candidates && { corner: undefined }),
    struck: candidatesOf(values, rules).map((fitting, cell) => fitting & struck[cell]),
    markers,
    colouring: palette?.colouring(game),
    selection,
    candidates:
      settings.showCandidates || hint?.candidates ? (hint?.restsOn?.candidates ?? game.candidates) : undefined,
    ...(settings.showConflicts && { conflicts: game.conflicts, broken: game.broken }),
    wrong: settings.showWrong ? game.wrong : [],
    digit: hint ? 0 : digit,
    lit: hint ? [] : lit,
    teammates: game.players
      .filter(({ id }) => id !== game.you.id && connected.includes(id))
      .map(({ name, seat, selection }) => ({ name: playerName(name), seat, selection })),
  };
}
