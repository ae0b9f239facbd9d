// Starts a game and opens it.

import { request } from "../../net/api.js";
import { ensurePlayer } from "../../state/player.js";
import { navigate } from "../../ui/navigation.js";

/** @param {object} body As for POST /games. */
export async function startGame(body) {
  await ensurePlayer();
  const { id } = await request("POST", "/games", body);
  navigate(`/games/${id}`);
}
