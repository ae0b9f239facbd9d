// The games with something left to send, and those among them that the server will not take. Nothing here is thrown
// away until the player says so.

import { player } from "../state/player.js";
import { KEYS, keysUnder, load, save } from "../state/storage.js";
import { dropCopy } from "./copies.js";

/** The ids of the games whose outbox is not empty. */
export const unsentGames = () => [
  ...new Set(keysUnder(KEYS.outbox).map((key) => key.slice(KEYS.outbox.length).split(".")[0])),
];

/** Notes that the server refuses a game's outbox from the present player, or no longer does. @param {string} id @param {boolean} stranded */
export function setStranded(id, stranded) {
  const refusedFrom = stranded ? player.id : null;
  if (load(KEYS.stranded + id) === refusedFrom) return;
  save(KEYS.stranded + id, refusedFrom);
  dispatchEvent(new Event("unsent"));
}

/** Whether sending is of no use until this device is another player. @param {string} id */
export const isStranded = (id) => load(KEYS.stranded + id) === player.id;

/** What the server said when it had no room for a game's outbox, or null. @param {string} id @returns {string | null} */
export const whyFull = (id) => load(KEYS.full + id);

/** @param {string} id @param {string | null} words Null once there is room. */
export function setFull(id, words) {
  if (whyFull(id) === words) return;
  save(KEYS.full + id, words);
  dispatchEvent(new Event("unsent"));
}

/** Leaves nothing of a game in this browser. @param {string} id */
export function forgetGame(id) {
  for (const key of keysUnder(`${KEYS.outbox}${id}.`)) save(key, null);
  dropCopy(id);
  setStranded(id, false);
  setFull(id, null);
  dispatchEvent(new CustomEvent("forgotten", { detail: id }));
}
