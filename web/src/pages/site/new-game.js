// Starts a game and opens it.

import { Problem } from "../../net/api.js";
import { player, playerKnown } from "../../state/player.js";
import { h } from "../../ui/dom.js";
import { navigate } from "../../ui/navigation.js";
import { announce } from "../../ui/notify.js";
import { styled } from "../../ui/styles.js";
import { kindText } from "../../wording/kinds.js";
import { needPlayer } from "../account/need-player.js";

/** Without `puzzle` or a date, it is fitted to the nearest order that is made, as are `{level}` and `{technique}`. @typedef {import("../../play/start.js").Wanted} Wanted */

/** A wait that is longer than this is explained. */
const NOTICED_MS = 700;

/** By their wish. Several buttons lead here, and a puzzle may take seconds. @type {Map<string, Promise<string>>} */
const underWay = new Map();
let turns = 0;

/** @param {Wanted} wish */
async function make(wish) {
  const [{ start }] = await Promise.all([styled(import("../../play/start.js")), needPlayer()]);
  const attempt = () => (wish.puzzle ? start(wish) : explained(start(wish)));
  return attempt().catch(async (error) => {
    // This may be the first that the device hears of being signed out.
    if (error instanceof Problem && error.status === 401) await playerKnown();
    if (!player.signedOut) throw error;
    await needPlayer();
    return attempt();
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
