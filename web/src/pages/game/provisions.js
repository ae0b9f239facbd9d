// Fetches what a game may need once the network is gone: the rest of its screen, the way to the next game, and
// puzzles for that. Without a service worker, what is not fetched now could not be had then.

/** Time for the screen to be drawn and answered. */
const SETTLED_MS = 1500;
const AFTER_A_TAP_MS = 300;

/**
 * @param {import("./controls.js").Controls} controls
 * @param {(() => Promise<unknown>)[]} parts
 * @param {AbortSignal} signal
 * @returns {() => void} Call it on any news.
 */
export function layInProvisions(controls, parts, signal) {
  const { session } = controls;
  const nextGame = [() => import("../../play/start.js"), () => import("../home/page.js")];
  let timer = 0;

  async function fetchAll() {
    if (signal.aborted || session.cutOff || !navigator.onLine) return;
    const wantsPuzzles = !controls.watching && !controls.game.racing;
    await Promise.allSettled([...parts, ...nextGame].map((fetchPart) => fetchPart()));
    const ready = wantsPuzzles && (await import("../../play/ready.js").catch(() => null));
    if (ready) ready.keepReadyAfter(controls.game);
  }

  for (const type of ["pointerup", "keyup"]) {
    addEventListener(type, () => setTimeout(fetchAll, AFTER_A_TAP_MS), { once: true, signal });
  }
  return () => {
    clearTimeout(timer);
    if (session.sign === "saved") timer = setTimeout(fetchAll, SETTLED_MS);
  };
}
