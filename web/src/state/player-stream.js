// Follows the player's own stream whenever the page has no other, since a game's or a race's tells of the player too.
// Its `races` and `results` events reach the window. The server tells of no result from before it opened, so opening
// counts as one.

import { followed, followStream } from "../net/stream.js";
import { onSignInChange, player } from "./player.js";

const PATH = "/players/me/events?rules=any";
/** Time for the next page to open a stream of its own. */
const SETTLED_MS = 500;

/** @type {(() => void) | undefined} */
let stop;
let timer = 0;

const wanted = () => player.id && !player.signedOut && [...followed.values()].every((path) => path === PATH);

function open() {
  if (!wanted()) return;
  stop ??= followStream(PATH, {
    onEvent: (name, detail) => ["races", "results"].includes(name) && dispatchEvent(new CustomEvent(name, { detail })),
    onLive: (live) => live && dispatchEvent(new Event("results")),
  });
}

function close() {
  const stopping = stop;
  stop = undefined;
  stopping?.();
}

function review() {
  clearTimeout(timer);
  if (wanted()) timer = setTimeout(open, SETTLED_MS);
  else close();
}

export function followPlayer() {
  addEventListener("streams", review);
  onSignInChange(() => {
    close();
    review();
  });
  open();
}
