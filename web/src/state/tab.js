// What lasts as long as the tab, or as one visit to a page in it: through a reload, and Back.

/**
 * All that is kept, in sessionStorage. A tab may outlive an upgrade, so a new shape takes a new key.
 * @typedef {"import.source.v1" |  "import.history.v1" | "offer.v1" | "solver.v1"
 *   | "course.game.v1" | "practice.v1" | "errand.v1" | "newcomer.v1" | "name.v1"} Key
 */

const NAMESPACE = "ninefold.";
const RETRY_MS = 1000;

/** A long list may not fit the storage. It then outlasts Back, though not a reload. @type {Map<Key, unknown>} */
const inMemory = new Map();
let retry = 0;

/** @param {Key} key @returns {any} Null when there is nothing readable. */
export function loadForTab(key) {
  try {
    return inMemory.get(key) ?? JSON.parse(sessionStorage.getItem(NAMESPACE + key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {Key} key @param {object} value */
export function saveForTab(key, value) {
  inMemory.set(key, value);
  try {
    // What was there must not come back in place of what does not fit.
    sessionStorage.removeItem(NAMESPACE + key);
    sessionStorage.setItem(NAMESPACE + key, JSON.stringify(value));
  } catch {
    // The copy in memory has to do.
  }
}

/** Names this entry of the tab's history, which tells one visit to a page from another. @returns {number} */
export function visit() {
  const id = history.state?.visit ?? Math.random();
  if (!history.state?.visit) amendVisit({ visit: id });
  return id;
}

/** Changes the state of this entry of the history, and perhaps its address, which the router hears of. @param {object} change @param {string} [address] */
export function amendVisit(change, address) {
  clearTimeout(retry);
  const before = location.href;
  try {
    history.replaceState({ ...history.state, ...change }, "", address);
    if (address) dispatchEvent(new Event("readdressed"));
  } catch {
    // Safari and Firefox refuse when it is asked too often, as by a key held down.
    retry = setTimeout(() => location.href === before && amendVisit(change, address), RETRY_MS);
  }
}

/** Only what this visit has saved. @param {Key} key @returns {any} */
export function loadForVisit(key) {
  const kept = loadForTab(key);
  return kept && kept.visit === history.state?.visit ? kept.value : undefined;
}

/** It takes the place of what any other visit saved. @param {Key} key @param {unknown} value */
export const saveForVisit = (key, value) => saveForTab(key, { visit: visit(), value });
