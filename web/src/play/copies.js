// The last confirmed state of recent games, kept in the browser so that they open at once and with no network.

import { KEYS, keysUnder, load, save } from "../state/storage.js";

/** @import {Square} from "../net/schema.js" */
/** @import {Move} from "./history.js" */
/** @import {State} from "./predict.js" */
/**
 * @typedef {object} CopyNotes
 * @property {string[]} answered Commands that the state includes, in case their tab died before it could forget them.
 * @property {number} [clock_ms] This device's clock.
 * @property {number} [own_ms] In a race that was won late by the server's clock, the time that this device counted.
 */
/** `at` is when it was written. @typedef {State & CopyNotes & {at: number}} Copy */
/** Each change is its cell and the fields of its two squares. @typedef {Omit<Move, "changes"> & {rows?: number[][]}} PackedMove */

const GAMES_KEPT = 20;
/** Each way, as on the server: more than any game played by hand, and little enough for 20 games to fit. */
const CHANGES_KEPT = 5000;

/** All its colours share one number. @param {Square} square */
const packSquare = ({ value, notes, corner, struck, marker, second_marker = 0, candidate_markers = 0 }) => [
  value,
  notes,
  corner,
  struck,
  marker + 10 * second_marker + 100 * candidate_markers,
];
/** @param {number[]} fields */
const unpackSquare = ([value, notes, corner, struck, all]) => ({
  value,
  notes,
  corner,
  struck,
  marker: all % 10,
  second_marker: Math.floor(all / 10) % 10,
  candidate_markers: Math.floor(all / 100),
});

/** @param {Move[]} moves @returns {PackedMove[]} */
function pack(moves) {
  let room = CHANGES_KEPT;
  const cut = moves.findLastIndex(({ changes = [] }) => {
    room -= changes.length;
    return room < 0;
  });
  const packed = moves.slice(cut + 1).map(({ changes, ...move }) => ({
    ...move,
    rows: changes?.map(({ cell, before, after }) => [cell, ...packSquare(before), ...packSquare(after)]),
  }));
  return cut < 0 ? packed : [{}, ...packed];
}

/** @param {PackedMove[]} moves @returns {Move[]} */
const unpack = (moves) =>
  moves.map(({ rows, ...move }) => ({
    ...move,
    changes: rows?.map((row) => ({
      cell: row[0],
      before: unpackSquare(row.slice(1)),
      after: unpackSquare(row.slice(6)),
    })),
  }));

/** @param {string} id @returns {Copy | null} */
export function loadCopy(id) {
  const { undo, redo, ...copy } = load(KEYS.copy + id) ?? {};
  if (copy.game?.id !== id) return null;
  // 0.1.0 stored `history` as it is, and a game without these.
  const { race, counts_mistakes: gives_hints } = copy.game;
  const game = { racing: !!race, written_by: null, rules: { size: 9 }, gives_hints, ...copy.game };
  return { ...copy, game, history: copy.history ?? { undo: unpack(undo), redo: unpack(redo) } };
}

/** Last played first. */
export const allCopies = () =>
  keysUnder(KEYS.copy)
    .flatMap((key) => loadCopy(key.slice(KEYS.copy.length)) ?? [])
    .sort((a, b) => b.at - a.at);

/** @param {State} state @param {CopyNotes} notes */
export function saveCopy({ game, history }, notes) {
  const copy = { game, undo: pack(history.undo), redo: pack(history.redo), ...notes, at: Date.now() };
  if (save(KEYS.copy + game.id, copy)) return;
  pruneCopies(0);
  save(KEYS.copy + game.id, copy);
}

/** Keeps the time spent thinking since the last command, which no command carries yet. @param {string} id @param {number} ms */
export function saveClock(id, ms) {
  const stored = load(KEYS.copy + id);
  if (stored) save(KEYS.copy + id, { ...stored, clock_ms: ms, at: Date.now() });
}

/** @param {string} id */
export const dropCopy = (id) => save(KEYS.copy + id, null);

/** Makes room by dropping the games that were played longest ago, but none with something left to send. */
export function pruneCopies(kept = GAMES_KEPT) {
  if (keysUnder(KEYS.copy).length <= kept) return;
  for (const { game } of allCopies().slice(kept)) {
    if (!keysUnder(`${KEYS.outbox}${game.id}.`).length) dropCopy(game.id);
  }
}
