// Work in the background of every page: fetching what will be needed next and offline, following the player and their
// language, moving to an upgraded server's client, and sending the moves of games that were closed while offline.

import { inLanguage } from "./net/api.js";
import { onPlayerChange, settings } from "./state/player.js";
import { KEYS, keysUnder } from "./state/storage.js";
import { reloadSoon } from "./ui/reload.js";

/** Another tab may have closed with something unsent. */
const LEFT_OVER_MS = 10_000;
/** Time for a page to ask for what it shows. */
const AHEAD_MS = 500;
const inGame = () => location.pathname.startsWith("/games/");

function sendLeftovers() {
  if (keysUnder(KEYS.outbox).length) import("./play/sessions.js").then(({ sendUnsent }) => sendUnsent(), console.warn);
}

/** Failing is no loss: the app then works as it does over plain http. */
const install = () =>
  navigator.serviceWorker
    ?.register(inLanguage("/sw.js"))
    .then((worker) => worker?.update())
    .catch(() => {});

/** Most pages lead to a game, which may have to start with no network. */
async function fetchAhead() {
  if (navigator.onLine && !inGame())
    await Promise.allSettled([import("./pages/game/problem.js"), import("./play/start.js")]);
  install();
}

/** A browser remembers a failed import, so this waits for the network. */
function followPlayerSoon() {
  if (navigator.onLine) import("./state/player-stream.js").then(({ followPlayer }) => followPlayer(), console.warn);
  else addEventListener("online", followPlayerSoon, { once: true });
}

/** Most players never choose a language, and fetch nothing for it. */
function followChosenLanguage() {
  if (!settings.language && !document.cookie.includes("ninefold_language")) return;
  stopWaiting();
  import("./state/language.js").then(({ followLanguage }) => followLanguage(reloadSoon), console.warn);
}
const stopWaiting = onPlayerChange(followChosenLanguage);

/** @param {Promise<unknown>} shown Resolves once the first page is there. */
export function startUpkeep(shown) {
  followChosenLanguage();
  addEventListener("upgrade", reloadSoon);
  addEventListener("upgrade", install, { once: true });
  addEventListener("rules", (event) =>
    import("./pages/game/ahead.js").then(({ fetchAhead }) => fetchAhead(event)).catch(console.warn),
  );
  // Not before, since the page's own files would have to share the connection.
  shown.then(() => {
    setTimeout(fetchAhead, AHEAD_MS);
    // A game has more to fetch, and its own stream tells of the player.
    setTimeout(followPlayerSoon, inGame() ? 4 * AHEAD_MS : AHEAD_MS);
    sendLeftovers();
    onPlayerChange(sendLeftovers);
    addEventListener("online", sendLeftovers);
    setInterval(sendLeftovers, LEFT_OVER_MS);
  });
}
