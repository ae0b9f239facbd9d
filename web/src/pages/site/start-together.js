// Starts a game with its invitation on show.

import { request } from "../../net/api.js";
import { player } from "../../state/player.js";
import { styled } from "../../ui/styles.js";
import { startGame } from "./new-game.js";

/** @param {Parameters<typeof startGame>[0]} wish */
export async function startTogether(wish) {
  const from = location.pathname;
  await startGame(wish);
  const path = location.pathname;
  if (path === from || !path.startsWith("/games/")) return;
  // Someone with no name is asked for one first, by the dialog.
  if (player.name) await request("POST", `${path}/invites`, { role: "player" });
  const [game, { openInvite }] = await Promise.all([request("GET", path), styled(import("../dialogs/invite.js"))]);
  if (location.pathname === path) openInvite(game);
}
