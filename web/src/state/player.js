// Who is playing, and their settings. Both live on the server, with a copy here for the first paint and for offline.

import { Problem, request } from "../net/api.js";
import { KEYS, load, onStored, save, wipe } from "./storage.js";

const DEFAULTS = {
  theme: "system",
  difficulty: /** @type {import("../net/schema.js").Difficulty} */ ("easy"),
  showTimer: true,
  showMistakes: true,
  showWrong: true,
  showConflicts: true,
  showCandidates: false,
  digitFirst: false,
  clean: true,
  muteTeammates: false,
};

/** @typedef {typeof DEFAULTS} Settings */

export const settings = { ...DEFAULTS };
/** The id is "" for a visitor who has not played yet. A device that has lost its sign-in remembers whose it was. */
export const player = { id: "", name: "", signedOut: false };

/** @type {Set<() => void>} */
const listeners = new Set();
/** What the server last said, and the changes that it has yet to hear of. */
let copy = { id: "", name: "", signedOut: false, settings: {}, unsent: {} };
let syncing = Promise.resolve();
/** Whether storage is known to have held a player. */
let stored = false;

/** @param {Partial<typeof copy>} change */
function adopt(change) {
  copy = { ...copy, ...change };
  Object.assign(player, { id: copy.id, name: copy.name, signedOut: copy.signedOut });
  Object.assign(settings, DEFAULTS, copy.settings, copy.unsent);
  for (const listener of listeners) listener();
}

/** @param {Partial<typeof copy>} change */
function keep(change) {
  adopt(change);
  if (save(KEYS.player, copy)) stored = !!copy.id;
}

/** Calls back when the player or a setting changes. @param {() => void} listener @returns {() => void} Stops it. */
export function onPlayerChange(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Calls back when this device becomes another player, or is signed out or in. @param {() => void} listener @returns {() => void} Stops it. */
export function onSignInChange(listener) {
  let { id, signedOut } = player;
  return onPlayerChange(() => {
    if (id === player.id && signedOut === player.signedOut) return;
    ({ id, signedOut } = player);
    listener();
  });
}

/** Fetches the player and sends unsent settings. It never fails: offline, the copy stands. */
export function syncPlayer() {
  syncing = syncing.then(async () => {
    try {
      let me = await request("GET", "/players/me");
      if (!me.id) return;
      const { unsent } = copy;
      if (Object.keys(unsent).length) {
        me = await request("PATCH", "/players/me", { settings: { ...me.settings, ...unsent } });
      }
      keep({ ...me, signedOut: false, unsent: unsent === copy.unsent ? {} : copy.unsent });
    } catch (error) {
      if (error instanceof Problem && error.status === 401 && player.id) keep({ signedOut: true });
    }
  });
  return syncing;
}

/** Resolves once the server has been asked who this is. */
export const playerKnown = () => syncing;

/** Makes a player if this browser has none. */
export async function ensurePlayer() {
  if (!player.id) await syncing;
  if (!player.id) await becomeNewPlayer();
}

/** The settings come along. */
export async function becomeNewPlayer() {
  const made = await request("POST", "/players");
  if (!made.player) throw new Problem(0);
  keep({ ...made.player, signedOut: false, settings: {}, unsent: { ...copy.settings, ...copy.unsent } });
  syncPlayer();
}

/** Leaves nothing of the player in this browser, and starts again as a visitor. Every other tab follows. */
export function forgetPlayer() {
  wipe();
  location.replace("/?signed-out");
}

/** @param {Partial<Settings>} change */
export function changeSettings(change) {
  keep({ unsent: { ...copy.unsent, ...change } });
  if (player.id) syncPlayer();
}

function readStorage() {
  const found = load(KEYS.player);
  if (stored && !found) return forgetPlayer();
  stored = !!found?.id;
  adopt(found);
}

readStorage();
onStored(KEYS.player, readStorage);
// A page that Back brings out of the browser's cache has heard nothing meanwhile.
addEventListener("pageshow", ({ persisted }) => persisted && readStorage());
addEventListener("unauthorized", () => player.id && !player.signedOut && syncPlayer());
document.addEventListener("visibilitychange", () => document.hidden || syncPlayer());
addEventListener("online", syncPlayer);
