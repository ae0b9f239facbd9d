// Follows a stream of server-sent events for as long as it is wanted. It reads with `fetch`,
// because `EventSource` hides the status of a refusal and never tries again after one.

import { inLanguage, noteStatus } from "./api.js";
import { readEvents, wholeStates } from "./events.js";

/** The server sends a heartbeat every 15 s, so a longer silence is a dead connection. */
const SILENCE_MS = 22_000;
const RETRY_MS = [250, 1000, 2000, 4000];

/**
 * @typedef {object} StreamListener
 * @property {(name: string, data: any) => void} onEvent Each event, heartbeats included. A state is always whole.
 * @property {(live: boolean) => void} [onLive] The stream began to deliver, or broke.
 * @property {(problem: {reason?: string}) => void} [onGone] The server answered 403 or 404. Nothing follows.
 */

/** The paths that are followed now. The window gets a `streams` event when they change. @type {Map<object, string>} */
export const followed = new Map();
let signedOut = false;

/** The server refuses every stream of a device that is signed out, so none is opened meanwhile. @param {boolean} now */
export function setSignedOut(now) {
  if (now === signedOut) return;
  signedOut = now;
  if (!now) dispatchEvent(new Event("signedin"));
}

/**
 * Opens `/api/v1${path}`, and again whenever it breaks. A hidden tab holds no connection, since a
 * browser allows only six to a host. Every stream tells of changes to the player, which reach the window as `player`
 * events; one without a detail says that a change may have been missed.
 * @param {string} path
 * @param {StreamListener} listener
 * @returns {() => void} Stops following.
 */
export function followStream(path, { onEvent, onLive, onGone }) {
  const following = new AbortController();
  let connection = new AbortController();
  let timer = 0;
  let failures = 0;

  function disconnect() {
    clearTimeout(timer);
    connection.abort();
  }

  /** @param {number} [askedMs] What the server's `Retry-After` asked for. */
  function retry(askedMs = 0) {
    disconnect();
    const wait = RETRY_MS[failures++] ?? 4000;
    timer = setTimeout(connect, Math.max(askedMs, wait * (0.75 + Math.random() / 2)));
    onLive?.(false);
  }

  function expectMore() {
    clearTimeout(timer);
    timer = setTimeout(() => retry(), SILENCE_MS);
  }

  async function connect() {
    disconnect();
    if (document.hidden || signedOut) return;
    connection = new AbortController();
    const { signal } = connection;
    expectMore();
    try {
      const reply = await fetch(inLanguage(`/api/v1${path}`), { signal, cache: "no-store" });
      noteStatus(reply);
      // A proxy whose server is down may answer 404 too, but not with a problem.
      if ([403, 404].includes(reply.status) && reply.headers.get("Content-Type")?.includes("problem")) {
        const problem = await reply.json();
        stop();
        return onGone?.(problem);
      }
      if (!reply.ok || !reply.body) return retry(Number(reply.headers.get("Retry-After")) * 1000 || 0);
      let live = false;
      for await (const { name, data } of wholeStates(readEvents(reply.body))) {
        if (signal.aborted) return;
        expectMore();
        failures = 0;
        if (!live) onLive?.(true);
        if (!live || name === "player")
          dispatchEvent(new CustomEvent("player", { detail: name === "player" ? data : null }));
        live = true;
        onEvent(name, data);
      }
    } catch (error) {
      // A broken connection is a TypeError or a DOMException; anything else is worth seeing.
      if (!(error instanceof TypeError || error instanceof DOMException)) reportError(error);
    }
    if (!signal.aborted) retry();
  }

  function stop() {
    following.abort();
    disconnect();
    if (followed.delete(following)) dispatchEvent(new Event("streams"));
  }

  const options = { signal: following.signal };
  document.addEventListener("visibilitychange", connect, options);
  addEventListener("online", connect, options);
  addEventListener("signedin", connect, options);
  addEventListener("offline", () => retry(), options);
  followed.set(following, path);
  dispatchEvent(new Event("streams"));
  connect();
  return stop;
}
