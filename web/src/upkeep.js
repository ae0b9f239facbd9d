// Work in the background of every page: fetching what will be needed next and offline, moving to an upgraded server's
// client, and sending the moves of games that were closed while offline.

import { KEYS, keysUnder, load } from "./state/storage.js";
import { reloadSoon } from "./ui/reload.js";
import { styled } from "./ui/styles.js";

/** A younger command is still in the hands of the tab that made it. */
const LEFT_OVER_MS = 10_000;
/** Time for a page to ask for what it shows. */
const AHEAD_MS = 500;

async function sendLeftovers() {
  const old = keysUnder(KEYS.outbox).filter((key) => Math.abs(Date.now() - load(key)?.at) > LEFT_OVER_MS);
  for (const id of new Set(old.map((key) => key.slice(KEYS.outbox.length).split(".")[0]))) {
    (await import("./play/session.js")).sessionOf(id).courier.flush();
  }
}

/** Failing is no loss: the app then works as it does over plain http. */
const install = () =>
  navigator.serviceWorker
    ?.register("/sw.js")
    .then((worker) => worker?.update())
    .catch(() => {});

/** Most pages lead to a game, and in a race its clock runs while its code loads. */
async function fetchAhead() {
  if (navigator.onLine) await styled(import("./pages/game/page.js")).catch(() => {});
  install();
}

/** @param {Promise<unknown>} shown Resolves once the first page is there. */
export function startUpkeep(shown) {
  addEventListener("upgrade", reloadSoon);
  addEventListener("upgrade", install, { once: true });
  // Not before, since the page's own files would have to share the connection.
  shown.then(() => setTimeout(fetchAhead, AHEAD_MS));
  const tryLeftovers = () => sendLeftovers().catch(console.warn);
  tryLeftovers();
  setInterval(tryLeftovers, LEFT_OVER_MS);
}
