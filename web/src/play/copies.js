// The last confirmed state of recent games, kept in the browser so that they open at once and with no network.

import { KEYS, keysUnder, load, save } from "../state/storage.js";
import { nearest } from "./history.js";

/** @import {State} from "./predict.js" */
/**
 * @typedef {object} CopyNotes
 * @property {string[]} answered Commands that the state includes, in case their tab died before it could forget them.
 * @property {number} at When it was written.
 * @property {number} [clock_ms] The page's clock when the game was last put away.
 */
/** @typedef {State & CopyNotes} Copy */

const GAMES_KEPT = 20;
const MOVES_KEPT = 60;

/** @param {string} id @returns {Copy | null} */
export function loadCopy(id) {
  const copy = load(KEYS.copy + id);
  return copy?.game?.id === id ? copy : null;
}

/** Last played first. */
export const allCopies = () =>
  keysUnder(KEYS.copy)
    .flatMap((key) => loadCopy(key.slice(KEYS.copy.length)) ?? [])
    .sort((a, b) => b.at - a.at);

/** @param {State} state @param {string[]} answered */
export function saveCopy({ game, history }, answered) {
  save(KEYS.copy + game.id, { game, history: nearest(history, MOVES_KEPT), answered, at: Date.now() });
}

/** Keeps the time spent thinking since the last command, which no command carries yet. @param {string} id @param {number} ms */
export function saveClock(id, ms) {
  const copy = loadCopy(id);
  if (copy) save(KEYS.copy + id, { ...copy, clock_ms: ms, at: Date.now() });
}

/** @param {string} id */
export const dropCopy = (id) => save(KEYS.copy + id, null);

/** Makes room by dropping the games that were played longest ago. */
export function pruneCopies() {
  if (keysUnder(KEYS.copy).length <= GAMES_KEPT) return;
  for (const { game } of allCopies().slice(GAMES_KEPT)) dropCopy(game.id);
}
