// The games with something left to send, and those among them that the server will not take. Nothing here is thrown
// away until the player says so.

import { player } from "../state/player.js";
import { KEYS, keysUnder, load, save } from "../state/storage.js";
import { dropCopy, loadCopy } from "./copies.js";
import { Outbox } from "./outbox.js";

/** The ids of the games whose outbox is not empty. */
export const unsentGames = () => [
  ...new Set(keysUnder(KEYS.outbox).map((key) => key.slice(KEYS.outbox.length).split(".")[0])),
];

/** How many moves the server has yet to take, in all games. */
export const unsentMoves = () => unsentGames().reduce((sum, id) => sum + new Outbox(id).moves, 0);

/** Notes that the server refuses a game's outbox from the present player, or no longer does. @param {string} id @param {boolean} stranded */
export function setStranded(id, stranded) {
  const refusedFrom = stranded ? player.id : null;
  if (load(KEYS.stranded + id) === refusedFrom) return;
  save(KEYS.stranded + id, refusedFrom);
  dispatchEvent(new Event("unsent"));
}

/** Whether sending is of no use until this device is another player. @param {string} id */
export const isStranded = (id) => load(KEYS.stranded + id) === player.id;

/**
 * `theirs` says that another player made the moves, who could still save them by signing in. Once they have, the moves
 * are on their way and not listed.
 */
export const strandedGames = () =>
  unsentGames()
    .filter((id) => load(KEYS.stranded + id) !== null)
    .map((id) => ({ id, moves: new Outbox(id).moves, theirs: loadCopy(id)?.game.you.id !== player.id }))
    .filter(({ id, moves, theirs }) => moves > 0 && (theirs || isStranded(id)));

/** Leaves nothing of a game in this browser. @param {string} id */
export function forgetGame(id) {
  for (const key of keysUnder(`${KEYS.outbox}${id}.`)) save(key, null);
  dropCopy(id);
  setStranded(id, false);
  dispatchEvent(new CustomEvent("forgotten", { detail: id }));
}
