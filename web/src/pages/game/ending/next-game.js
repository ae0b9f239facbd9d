// Starts the game that follows this one, alone or with its invitation on show.

import { Problem, request } from "../../../net/api.js";
import { wishAfter } from "../../../play/next.js";
import { player } from "../../../state/player.js";
import { toast } from "../../../ui/notify.js";
import { styled } from "../../../ui/styles.js";
import { startGame } from "../../site/new-game.js";

let starting = false;

/** @param {string} path A game's that has just opened. */
async function inviteTo(path) {
  // Someone with no name is asked for one first, by the dialog.
  if (player.name) await request("POST", `${path}/invites`, { role: "player" });
  const [game, { openInvite }] = await Promise.all([request("GET", path), styled(import("../../dialogs/invite.js"))]);
  if (location.pathname === path) openInvite(game);
}

/** @param {import("../../../net/schema.js").Game} game @param {{together?: boolean}} [how] */
export async function startNextGame(game, { together } = {}) {
  if (starting) return;
  starting = true;
  try {
    await startGame(wishAfter(game));
    const path = location.pathname;
    if (together && /^\/games\/\w+$/.test(path) && path !== `/games/${game.id}`) await inviteTo(path);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    toast(error.message);
  } finally {
    starting = false;
  }
}
