// What answered commands have made of a seat's history. The reply holds the game and not its Moves, so they are
// predicted again, with all that the reply tells.

import { predict } from "./predict.js";

/** @import {Game, Verdict} from "../net/schema.js" */
/** @import {Move} from "./history.js" */
/** @import {Pending} from "./outbox.js" */
/** @import {Prediction, State} from "./predict.js" */

/**
 * @param {State} confirmed The last state seen before them.
 * @param {Pending[]} commands
 * @param {(command: Pending) => Verdict | undefined} verdictOf
 * @param {Game} game As the reply has it.
 * @returns {Prediction} `blind` if any of them was.
 */
export function settle(confirmed, commands, verdictOf, game) {
  const applied = commands.filter((command) => verdictOf(command)?.outcome !== "ignored");
  const first = game.version - applied.length;
  let state = confirmed;
  let blind = false;
  for (const [index, command] of applied.entries()) {
    // On a board that has changed meanwhile, the server takes another step than the one that was on show.
    const step = command.type === "take_hint" && verdictOf(command)?.hint;
    const numbered = { game: { ...state.game, version: first + index }, history: state.history };
    const prediction = predict(numbered, step ? { ...command, step } : command);
    blind ||= !!prediction.blind;
    state = prediction;
  }
  const repeated = applied.some((command) => verdictOf(command)?.outcome === "duplicate");
  if (first === confirmed.game.version && !repeated && !blind) return state;

  /** @param {Move[]} moves */
  const doubt = (moves) =>
    moves.map((move) => (applied.some(({ id }) => id === move.id) ? { ...move, unsure: true } : move));
  return { game: state.game, history: { undo: doubt(state.history.undo), redo: doubt(state.history.redo) }, blind };
}
