// Starts a game: on the server if that answers, and otherwise here, from a puzzle that was kept ready.

import { CELLS } from "../board/grid.js";
import { candidatesOf } from "../board/layout.js";
import { Problem, request } from "../net/api.js";
import { player } from "../state/player.js";
import { kindText } from "../wording/kinds.js";
import { bodyOf, fit, isClassic, orderFor } from "./kinds.js";
import { noteAim } from "./next.js";
import { newId } from "./outbox.js";
import { readyOrders, takeReady, takeSpare } from "./ready.js";
import { sessionOf } from "./sessions.js";

/** @import {Game, NewGame} from "../net/schema.js" */
/** @import {Order, Wish} from "./kinds.js" */
/** @import {Ready} from "./ready.js" */
/** @typedef {Omit<NewGame, keyof Wish> & Wish} Wanted */

const PATIENCE_MS = 10_000;
/** Making or rating a puzzle under other rules can take seconds. */
const LONG_PATIENCE_MS = 40_000;
/** With a puzzle at hand, a server that is this slow is not worth waiting for. */
const HURRIED_MS = 2500;

/** The game as the server will make it. @param {string} id @param {Ready} puzzle @returns {Game} */
function unstoredGame(
  id,
  { givens, difficulty, level = null, rating, variant = "classic", size = 9, rules = { size, rules: [] } },
) {
  const none = CELLS.map(() => 0);
  const seat = /** @type {const} */ ({ id: player.id, seat: 0, role: "owner" });
  const history = { can_undo: false, can_redo: false, next_undo: null, next_redo: null };
  return {
    ...{
      id,
      version: 0,
      status: "playing",
      pause_id: null,
      difficulty,
      level,
      rating,
      daily: null,
      race: null,
      racing: false,
    },
    ...{ variant, size, rules, gives_hints: true },
    ...{ givens, values: givens, notes: none, corner: none, struck: none, markers: none },
    ...{ candidates: candidatesOf(givens, rules), conflicts: [], wrong: [] },
    ...{ mistakes: 0, counts_mistakes: true, hints_used: 0, elapsed_ms: 0, shared: false, written_by: null },
    players: [{ ...seat, name: player.name, selection: [] }],
    you: { ...seat, selection: [], notes_mode: false, ...history },
  };
}

/** A request that got no answer may have made its game, so asking for the same again uses the same id. */
let unanswered = { wish: "", id: "" };

/** @param {Ready} puzzle */
const textOf = ({ givens, rules }) => (rules ? JSON.stringify({ givens, rules }) : givens);

/** @param {string} id @param {Ready} puzzle @param {Order} order */
function beginHere(id, puzzle, order) {
  sessionOf(id).begin(unstoredGame(id, puzzle), textOf(puzzle));
  noteAim(id, order);
  return id;
}

/** @param {Wanted} wish */
async function askFor(wish) {
  if (wish.puzzle || wish.daily || wish.daily_variant) return { asked: wish };
  const order = await orderFor(wish).catch((error) => Promise.reject(withAdvice(error, fit(wish))));
  return { asked: bodyOf(order), order };
}

/** With no server, they can still start what is ready. @param {unknown} error @param {Order} order */
const withAdvice = (error, order) =>
  error instanceof Problem && !error.status
    ? new Problem(0, { detail: kindText.noneReady(order, readyOrders()) })
    : error;

/** @param {Wanted} wish @returns {Promise<string>} The game's id. */
export async function start(wish) {
  const { asked, order } = await askFor(wish);
  const retried = unanswered.wish === JSON.stringify([player.id, asked]);
  const ready = order && takeReady(order);
  const id = retried && !ready ? unanswered.id : newId();
  const quick = order ? isClassic(order) : !wish.daily_variant && /^\d*$/.test(wish.puzzle ?? "");
  const patienceMs = ready ? HURRIED_MS : quick ? PATIENCE_MS : LONG_PATIENCE_MS;
  unanswered = { wish: "", id: "" };
  try {
    /** @type {Game} */
    const game = await request(
      "POST",
      "/games",
      { id, ...(ready ? { puzzle: textOf(ready) } : asked) },
      { patienceMs },
    );
    if (!game.id) throw new Problem(0);
    if (game.id === id && !retried) sessionOf(id).begin(game);
    if (order) noteAim(game.id, order);
    return game.id;
  } catch (error) {
    if (!(error instanceof Problem && error.passing)) throw error;
    if (ready) return beginHere(id, ready, order);
    const spare = order && takeSpare(order);
    // Under the first id, the server may have made another puzzle.
    if (spare) return beginHere(newId(), spare, order);
    unanswered = { wish: JSON.stringify([player.id, asked]), id };
    throw order ? withAdvice(error, order) : error;
  }
}
