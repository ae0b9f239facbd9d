// Starts a game and opens it.

import { Problem } from "../../net/api.js";
import { player, playerKnown } from "../../state/player.js";
import { navigate } from "../../ui/navigation.js";
import { styled } from "../../ui/styles.js";
import { needPlayer } from "../account/need-player.js";

/** @param {import("../../net/schema.js").NewGame} wish @param {{hint?: boolean}} [opening] With a hint on show. */
export async function startGame(wish, { hint } = {}) {
  const from = location.pathname;
  const [{ start }] = await Promise.all([styled(import("../../play/start.js")), needPlayer()]);
  const id = await start(wish).catch(async (error) => {
    // This may be the first that the device hears of being signed out.
    if (error instanceof Problem && error.status === 401) await playerKnown();
    if (!player.signedOut) throw error;
    await needPlayer();
    return start(wish);
  });
  if (location.pathname === from) navigate(`/games/${id}${hint ? "#hint" : ""}`);
}
