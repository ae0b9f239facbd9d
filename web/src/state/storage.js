// JSON in this browser's storage, which may be full or forbidden.

/**
 * All that outlasts a tab. What one release has written, every later one must read: tests/stored-formats.test.js
 * holds a sample of each. Add a field only with a default for its absence. Any other change takes a new version in
 * the key, and then the old outbox and unsent settings must be carried over, since the server has neither.
 */
export const KEYS = {
  /** The player and their settings: state/player.js. */
  player: "player.v1",
  /** Then a game's id, a dot and a command's id: play/outbox.js. */
  outbox: "outbox.v1.",
  /** Then a game's id: play/copies.js. */
  copy: "game.v1.",
  /** Then a game's id. It holds the player from whom the server refused that game's outbox: play/unsent.js. */
  stranded: "stranded.v1.",
  /** Then a game's id. It holds the server's words on why it has no room for that game's outbox: play/unsent.js. */
  full: "full.v1.",
  /** The puzzles for the next games: play/ready.js. */
  ready: "ready.v1",
  /** The level or the technique by which recent games were chosen: play/next.js. */
  aims: "aims.v1",
  /** The puzzles that are made: play/kinds.js. */
  kinds: "kinds.v1",
  /** The home page's lists: pages/home/shelves.js. */
  shelves: "shelves.v1",
  /** The state of today's puzzles, and the streak: pages/home/dailies.js. */
  dailies: "dailies.v1",
  /** pages/import/kept.js. */
  drafts: "drafts.v1",
  /** The rules that the player knows: pages/game/variant/briefing.js. */
  briefed: "briefed.v1",
};

const NAMESPACE = "ninefold.";

let wiped = false;

/** @param {string} key @returns {any} Null when there is nothing readable. */
export function load(key) {
  try {
    return JSON.parse(localStorage.getItem(NAMESPACE + key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value Null removes the key. @returns {boolean} Whether it was kept. */
export function save(key, value) {
  if (wiped) return true;
  try {
    if (value === null) localStorage.removeItem(NAMESPACE + key);
    else localStorage.setItem(NAMESPACE + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** The keys that start with `prefix`. @param {string} prefix */
export function keysUnder(prefix) {
  try {
    const whole = Object.keys(localStorage).filter((key) => key.startsWith(NAMESPACE + prefix));
    return whole.map((key) => key.slice(NAMESPACE.length));
  } catch {
    return [];
  }
}

/** Removes everything. What this page saves from now on, as it closes, is dropped. */
export function wipe() {
  for (const key of keysUnder("")) save(key, null);
  wiped = true;
}

/**
 * Calls back when another tab writes a key that starts with `prefix`.
 * @param {string} prefix @param {() => void} listener @param {AbortSignal} [signal]
 */
export function onStored(prefix, listener, signal) {
  addEventListener("storage", ({ key }) => key?.startsWith(NAMESPACE + prefix) && listener(), { signal });
}
