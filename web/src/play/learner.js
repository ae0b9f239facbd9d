// Asks the server for the Moves that this device did not see being made, or not on what board, so that they too can be undone offline.

import { request } from "../net/api.js";
import { historyFrom } from "./history.js";

/** While a game is played on another device, each of its moves leaves a gap here. */
const REST_MS = 3000;

/**
 * @param {string} path The game's.
 * @param {() => boolean} wanted
 * @param {(history: import("./history.js").History) => void} learn
 * @returns {() => void} Call it whenever the history may have a new gap.
 */
export function createLearner(path, wanted, learn) {
  let resting = false;

  async function ask() {
    if (resting || !wanted()) return;
    resting = true;
    const listed = await request("GET", `${path}/history`).catch(() => null);
    if (listed?.undo) learn(historyFrom(listed));
    setTimeout(() => {
      resting = false;
      ask();
    }, REST_MS);
  }

  return ask;
}
