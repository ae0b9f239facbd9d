// The player's games, unfinished and solved, last played first. The last lists are kept in the browser, so that the home
// page opens on them at once and with no network.

import { request, serverNow } from "../../net/api.js";
import { allCopies } from "../../play/copies.js";
import { judge } from "../../play/judge.js";
import { Outbox } from "../../play/outbox.js";
import { clues, predictAll } from "../../play/predict.js";
import { isStranded } from "../../play/unsent.js";
import { player } from "../../state/player.js";
import { KEYS, load, save } from "../../state/storage.js";

/** @import {GameSummary, Status} from "../../net/schema.js" */
/** @typedef {Omit<GameSummary, "started_at" | "solved_at"> & {unsaved?: boolean}} Listed */
/** @typedef {{games: Listed[], more: boolean}} Shelf */
/** @typedef {Record<"unfinished" | "solved", Shelf>} Shelves */

// For a variant that was won with no network.
clues.judge = judge;

/** @type {Shelves} */
const EMPTY = { unfinished: { games: [], more: false }, solved: { games: [], more: false } };

/** @param {Shelves} shelves */
export const gamesOn = ({ unfinished, solved }) => [...unfinished.games, ...solved.games];

/** @param {Status} status @param {number} wanted */
async function newest(status, wanted) {
  /** @type {GameSummary[]} */
  const games = [];
  const query = new URLSearchParams({ rules: "any", status, limit: `${Math.min(wanted, 50)}` });
  for (;;) {
    const page = await request("GET", `/games?${query}`);
    games.push(...page.games);
    if (!page.next_cursor || games.length >= wanted) return games;
    query.set("cursor", page.next_cursor);
  }
}

/** The API filters by one status at a time, so several are merged here. @param {Status[]} statuses @param {number} length */
async function fetchShelf(statuses, length) {
  const lists = await Promise.all(statuses.map((status) => newest(status, length + 1)));
  // A game that pauses between two of the requests is in both lists.
  const games = [...new Map(lists.flat().map((game) => [game.id, game])).values()];
  games.sort((a, b) => Date.parse(b.updated_at) - Date.parse(a.updated_at));
  return { games: games.slice(0, length), more: games.length > length };
}

/** The games that have been played on this device after a time, or have moves unsent. @param {number} time @returns {Listed[]} */
export function playedSince(time) {
  return allCopies().flatMap(({ answered, at, clock_ms, ...confirmed }) => {
    const outbox = new Outbox(confirmed.game.id);
    const unsaved = outbox.moves > 0 || outbox.unstarted;
    if (confirmed.game.you.id !== player.id || isStranded(confirmed.game.id) || (at <= time && !unsaved)) return [];
    const unsent = outbox.commands.filter(({ id }) => !answered.includes(id));
    const { game } = predictAll(confirmed, unsent);
    const updated_at = new Date(at + serverNow() - Date.now()).toISOString();
    const elapsed_ms = Math.max(clock_ms ?? game.elapsed_ms, unsent.at(-1)?.elapsed_ms ?? 0);
    return { ...game, role: game.you.role, elapsed_ms, updated_at, unsaved, damaged: false };
  });
}

/** The lists as the server gave them at a time, under what it did not know then. @param {{at: number, shelves: Shelves}} asked @returns {Shelves} */
function restocked({ at, shelves }) {
  const damaged = gamesOn(shelves).filter((game) => game.damaged);
  const played = playedSince(at).filter(({ id }) => !damaged.some((game) => game.id === id));
  /** @type {(shelf: Shelf, solved: boolean) => Shelf} */
  const restock = ({ games, more }, solved) => ({
    games: [
      ...played.filter(({ status }) => (status === "solved") === solved),
      ...games.filter(({ id }) => !played.some((game) => game.id === id)),
    ],
    more,
  });
  return { unfinished: restock(shelves.unfinished, false), solved: restock(shelves.solved, true) };
}

/** @param {Record<keyof Shelves, number>} lengths */
export async function fetchShelves(lengths) {
  if (!player.id) return EMPTY;
  const asked = { player: player.id, at: Date.now() };
  const [unfinished, solved] = await Promise.all([
    fetchShelf(["playing", "paused"], lengths.unfinished),
    fetchShelf(["solved"], lengths.solved),
  ]);
  const fresh = { ...asked, shelves: { unfinished, solved } };
  save(KEYS.shelves, fresh);
  return restocked(fresh);
}

/** The lists as the server last gave them. */
export function recallShelves() {
  const kept = load(KEYS.shelves);
  return restocked(kept?.player === player.id ? kept : { at: 0, shelves: EMPTY });
}
