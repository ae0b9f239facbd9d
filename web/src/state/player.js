// Who is playing, and their settings. Both live on the server, with a copy here for the first paint and for offline.

import { Problem, request } from "../net/api.js";
import { setSignedOut } from "../net/stream.js";
import { KEYS, load, onStored, save, wipe } from "./storage.js";

/** @import {Me} from "../net/schema.js" */

const DEFAULTS = {
  theme: "system",
  /** Empty for the browser's. */
  language: "",
  difficulty: /** @type {import("../net/schema.js").Difficulty} */ ("easy"),
  level: /** @type {number | null} */ (null),
  variant: "classic",
  size: 9,
  showTimer: true,
  showMistakes: true,
  showWrong: true,
  showConflicts: true,
  showCandidates: false,
  digitFirst: false,
  clean: true,
  muteTeammates: false,
  offerSingles: false,
  keyOffered: "",
};

/** @typedef {typeof DEFAULTS} Settings */

export const settings = { ...DEFAULTS };
/** The id is "" for a visitor who has not played yet. A device that has lost its sign-in remembers whose it was. */
export const player = { id: "", name: "", signedOut: false };

/** @type {Set<() => void>} */
const listeners = new Set();
/** What the server last said, and the changes that it has yet to hear of. */
export const copy = { id: "", name: "", signedOut: false, settings: {}, unsent: {} };
let syncing = Promise.resolve();
/** Whether storage is known to have held a player. */
let stored = false;
/** This tab's changes on their way, which another tab may write over before it hears of them. */
let sending = {};

/** @param {Me} me */
const differs = (me) =>
  JSON.stringify([me.id, me.name, me.settings]) !== JSON.stringify([copy.id, copy.name, copy.settings]);

/** @param {Record<string, unknown>} before @param {object} after */
const changed = (before, after) =>
  Object.fromEntries(Object.entries(after).filter(([key, value]) => before[key] !== value));

/** @param {Partial<typeof copy>} change */
function adopt(change) {
  Object.assign(copy, change);
  Object.assign(player, { id: copy.id, name: copy.name, signedOut: copy.signedOut });
  Object.assign(settings, DEFAULTS, copy.settings, copy.unsent);
  setSignedOut(copy.signedOut);
  for (const listener of listeners) listener();
}

/** @param {Partial<typeof copy>} change */
export function keep(change) {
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

/**
 * Runs what reads or changes the player, one at a time, so that no reply overtakes another.
 * @template T @param {() => Promise<T>} work
 */
export function inTurn(work) {
  const done = syncing.then(work);
  syncing = done.then(
    () => {},
    () => {},
  );
  return done;
}

async function sync() {
  const before = { ...copy };
  let me = await request("GET", "/players/me");
  if (!me.id) return;
  // Another tab has had an answer meanwhile, which may be the newer.
  if (differs(before)) return sync();
  // What was tried out as a visitor, or as another player, is not this player's, but for a language if they never chose.
  const language = me.settings.language === undefined && settings.language;
  if (me.id !== copy.id)
    keep({
      ...me,
      signedOut: false,
      unsent: { ...(language && { language }), ...changed(before.unsent, copy.unsent) },
    });
  const { unsent } = copy;
  if (Object.keys(unsent).length) {
    me = await request("PATCH", "/players/me", { settings: { ...me.settings, ...unsent } });
    if (!me.id) return;
  }
  keep({ ...me, signedOut: false, unsent: changed(unsent, copy.unsent) });
}

/** Fetches the player and sends unsent settings. It never fails: offline, the copy stands. */
export const syncPlayer = () =>
  inTurn(() =>
    sync().catch((error) => {
      if (error instanceof Problem && error.status === 401 && player.id) keep({ signedOut: true });
    }),
  );

/**
 * An event may be older than a reply that has come, so it only ever leads to asking.
 * @param {Me | null} heard Null if a change may have been missed.
 */
function hear(heard) {
  syncing.then(() => {
    if (!heard || differs(heard)) syncPlayer();
  });
}

/** Resolves once the server has been asked who this is. */
export const playerKnown = () => syncing;

/** Leaves nothing of the player in this browser, and starts again as a visitor. Every other tab follows. */
export function forgetPlayer() {
  wipe();
  location.replace("/?signed-out");
}

/** @param {Partial<Settings>} change */
export function changeSettings(change) {
  keep({ unsent: { ...copy.unsent, ...change } });
  if (!player.id) return;
  sending = { ...sending, ...change };
  syncPlayer().then(() => (sending = changed(change, sending)));
}

function readStorage() {
  const found = load(KEYS.player);
  if (stored && !found) return forgetPlayer();
  stored = !!found?.id;
  adopt(found?.id === copy.id ? { ...found, unsent: { ...found.unsent, ...sending } } : found);
}

readStorage();
onStored(KEYS.player, readStorage);
// A page that Back brings out of the browser's cache has heard nothing meanwhile.
addEventListener("pageshow", ({ persisted }) => persisted && readStorage());
addEventListener("player", (event) => hear(/** @type {CustomEvent} */ (event).detail));
addEventListener("unauthorized", () => player.id && !player.signedOut && syncPlayer());
document.addEventListener("visibilitychange", () => document.hidden || syncPlayer());
addEventListener("online", syncPlayer);
