// The player's games, unfinished and solved, last played first. The last lists are kept in the browser, so that the home
// page opens on them at once and with no network.

import { request, serverNow } from "../../net/api.js";
import { allCopies } from "../../play/copies.js";
import { Outbox } from "../../play/outbox.js";
import { predict } from "../../play/predict.js";
import { player } from "../../state/player.js";
import { KEYS, load, save } from "../../state/storage.js";

/** @import {GameSummary, Status} from "../../net/schema.js" */
/** @typedef {{games: GameSummary[], more: boolean}} Shelf */
/** @typedef {Record<"unfinished" | "solved", Shelf>} Shelves */

/** @type {Shelves} */
const EMPTY = { unfinished: { games: [], more: false }, solved: { games: [], more: false } };

/** @param {Status} status @param {number} wanted */
async function newest(status, wanted) {
  /** @type {GameSummary[]} */
  const games = [];
  const query = new URLSearchParams({ status, limit: `${Math.min(wanted, 50)}` });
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

/** @param {Record<keyof Shelves, number>} lengths @returns {Promise<Shelves>} */
export async function fetchShelves(lengths) {
  if (!player.id) return EMPTY;
  const asked = { player: player.id, at: Date.now() };
  const [unfinished, solved] = await Promise.all([
    fetchShelf(["playing", "paused"], lengths.unfinished),
    fetchShelf(["solved"], lengths.solved),
  ]);
  save(KEYS.shelves, { ...asked, shelves: { unfinished, solved } });
  return { unfinished, solved };
}

/** The games played on this device after a time, with their unsent moves. @param {number} time @returns {GameSummary[]} */
function playedSince(time) {
  const copies = allCopies().filter(({ game, at }) => at > time && game.you.id === player.id);
  return copies.map(({ answered, at, clock_ms = 0, ...confirmed }) => {
    const unsent = new Outbox(confirmed.game.id).commands.filter(({ id }) => !answered.includes(id));
    const { game } = unsent.reduce((state, command) => predict(state, command), confirmed);
    const updated_at = new Date(at + serverNow() - Date.now()).toISOString();
    return { ...game, role: game.you.role, elapsed_ms: Math.max(game.elapsed_ms, clock_ms), updated_at };
  });
}

/** The lists as the server last gave them, under whatever has been played here since. @returns {Shelves} */
export function recallShelves() {
  const kept = load(KEYS.shelves);
  /** @type {{at: number, shelves: Shelves}} */
  const { at, shelves } = kept?.player === player.id ? kept : { at: 0, shelves: EMPTY };
  const played = playedSince(at);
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
