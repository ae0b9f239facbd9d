// Makes a player, and names them. It alone shares player.js's copy, and stands apart since a game needs none of it.

import { Problem, request } from "../net/api.js";
import { copy, inTurn, keep, player, playerKnown, syncPlayer } from "./player.js";

/** Resolves once the server has stored it. @param {string} name */
export const rename = (name) =>
  inTurn(async () => {
    const me = await request("PATCH", "/players/me", { name });
    if (!me.id) throw new Problem(0);
    if (me.id === copy.id) keep(me);
    else syncPlayer();
  });

/** Makes a player if this browser has none. @param {string} [invite] What a closed server asks for. */
export async function ensurePlayer(invite) {
  if (!player.id) await playerKnown();
  if (!player.id) await becomeNewPlayer(invite);
}

/** The settings come along. @param {string} [invite] */
export async function becomeNewPlayer(invite) {
  await inTurn(async () => {
    const made = await request("POST", "/players", { invite });
    if (!made.player) throw new Problem(0);
    if (made.player.id === copy.id) return keep({ signedOut: false });
    // Without a token, it is the player whom this browser's cookie named all along, who has settings of their own.
    const unsent = made.token ? { ...copy.settings, ...copy.unsent } : {};
    keep({ ...made.player, signedOut: false, settings: {}, unsent });
  });
  syncPlayer();
}
