// Starts a game: on the server if that answers, and otherwise here, from a puzzle that was kept ready.

import { CELLS } from "../board/grid.js";
import { candidatesOf } from "../board/layout.js";
import { kindText } from "../messages/kinds.js";
import { Problem, request } from "../net/api.js";
import { player } from "../state/player.js";
import { newId } from "./outbox.js";
import { readyDifficulties, takeReady } from "./ready.js";
import { sessionOf } from "./sessions.js";

/** @import {Game, NewGame} from "../net/schema.js" */
/** @import {Ready} from "./ready.js" */

const PATIENCE_MS = 10_000;
/** With a puzzle at hand, a server that is this slow is not worth waiting for. */
const HURRIED_MS = 2500;

/** The game as the server will make it. @param {string} id @param {Ready} puzzle @returns {Game} */
function unstoredGame(id, { givens, difficulty, rating }) {
  const none = CELLS.map(() => 0);
  const seat = /** @type {const} */ ({ id: player.id, seat: 0, role: "owner" });
  const history = { can_undo: false, can_redo: false, next_undo: null, next_redo: null };
  return {
    ...{
      id,
      version: 0,
      status: "playing",
      paused_by: null,
      difficulty,
      rating,
      daily: null,
      race: null,
      racing: false,
    },
    ...{ variant: "classic", size: 9, rules: { size: 9, rules: [] }, gives_hints: true },
    ...{ givens, values: givens, notes: none, corner: none, struck: none, markers: none },
    ...{ candidates: candidatesOf(givens), conflicts: [], wrong: [] },
    ...{ mistakes: 0, counts_mistakes: true, hints_used: 0, elapsed_ms: 0, shared: false, written_by: null },
    players: [{ ...seat, name: player.name, selection: [] }],
    you: { ...seat, selection: [], notes_mode: false, ...history },
  };
}

/** A request that got no answer may have made its game, so asking for the same again uses the same id. */
let unanswered = { wish: "", id: "" };

/** @param {NewGame} wish @returns {Promise<string>} The game's id. */
export async function start(wish) {
  const fresh = !wish.daily && wish.difficulty;
  const retried = unanswered.wish === JSON.stringify([player.id, wish]);
  const ready = fresh ? takeReady(fresh) : undefined;
  const id = retried && !ready ? unanswered.id : newId();
  unanswered = { wish: "", id: "" };
  try {
    const body = { id, ...(ready ? { puzzle: ready.givens } : wish) };
    /** @type {Game} */
    const game = await request("POST", "/games", body, { patienceMs: ready ? HURRIED_MS : PATIENCE_MS });
    if (!game.id) throw new Problem(0);
    if (game.id === id && !retried) sessionOf(id).begin(game, true);
    return game.id;
  } catch (error) {
    if (!(error instanceof Problem && error.passing)) throw error;
    if (ready) {
      sessionOf(id).begin(unstoredGame(id, ready), false);
      return id;
    }
    unanswered = { wish: JSON.stringify([player.id, wish]), id };
    if (!fresh || error.status) throw error;
    throw new Problem(0, { detail: kindText.noneReady(fresh, readyDifficulties()) });
  }
}
