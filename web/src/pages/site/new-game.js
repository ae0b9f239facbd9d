// Starts a game and opens it.

import { h } from "../../ui/dom.js";
import { navigate } from "../../ui/navigation.js";
import { announce } from "../../ui/notify.js";
import { styled } from "../../ui/styles.js";
import { kindText } from "../../wording/kinds.js";
import { asPlayer } from "../account/as-player.js";

/** Without `puzzle` or a date, it is fitted to the nearest order that is made, as are `{level}` and `{technique}`. @typedef {import("../../play/start.js").Wanted} Wanted */

/** A wait that is longer than this is explained. */
const NOTICED_MS = 700;

/** By their wish. Several buttons lead here, and a puzzle may take seconds. @type {Map<string, Promise<string>>} */
const underWay = new Map();
let turns = 0;

/** @param {Wanted} wish */
function make(wish) {
  const fetching = styled(import("../../play/start.js"));
  // Its failure is told once there is a player.
  fetching.catch(() => {});
  return asPlayer(async () => {
    const { start } = await fetching;
    return wish.puzzle ? start(wish) : explained(start(wish));
  });
}

/** It looks like a toast, but lasts as long as the wait, and no longer than its page. @param {Promise<string>} making */
function explained(making) {
  const page = document.querySelector("main");
  const note = h("div", { class: "toast", "aria-hidden": true }, kindText.making);
  const timer = setTimeout(() => {
    if (!page?.isConnected) return;
    (document.querySelector("dialog[open]") ?? page).append(note);
    announce(kindText.making);
  }, NOTICED_MS);
  return making.finally(() => {
    clearTimeout(timer);
    note.remove();
  });
}

/** @param {Wanted} wish @param {{hint?: boolean}} [opening] With a hint on show. */
export async function startGame(wish, { hint } = {}) {
  const [from, turn, key] = [location.pathname, ++turns, JSON.stringify(wish)];
  const making = underWay.get(key) ?? make(wish).finally(() => underWay.delete(key));
  underWay.set(key, making);
  const id = await making;
  if (location.pathname === from && turn === turns) navigate(`/games/${id}${hint ? "#hint" : ""}`);
}
