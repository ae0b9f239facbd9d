// Asks the server for something that only a player can have.

import { Problem } from "../../net/api.js";
import { player, playerKnown } from "../../state/player.js";
import { needPlayer } from "./need-player.js";

/** @template T @param {() => Promise<T>} ask It is tried again once a device that was signed out has signed in. */
export async function asPlayer(ask) {
  await needPlayer();
  return ask().catch(async (error) => {
    // This may be the first that the device hears of being signed out.
    if (error instanceof Problem && error.status === 401) await playerKnown();
    if (!player.signedOut) throw error;
    await needPlayer();
    return ask();
  });
}
