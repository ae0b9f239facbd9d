// Asks the server for the Moves that this device did not see being made, or not on what board, so that they too can be undone offline.

import { request } from "../net/api.js";
import { BEYOND } from "./history.js";

/** @import {History, Move} from "./history.js" */

/** While a game is played on another device, each of its moves leaves a gap here. */
const REST_MS = 3000;

/**
 * The history that the server lists. It ends at a Move with no id, which a late undo could not name.
 * @param {import("../net/schema.js").History} listed @returns {History}
 */
export function historyFrom({ undo, redo, undo_count, redo_count }) {
  /** @type {(moves: typeof undo, count: number) => Move[]} */
  const stack = (moves, count) => {
    /** @type {Move[]} */
    const known = [];
    for (const { id, changes, aim, version, replaced } of moves) {
      if (!id) break;
      known.push({ id, changes, focus: aim.length ? aim : undefined, version, replaced });
    }
    return [...known, ...(known.length < count ? [BEYOND] : [])].reverse();
  };
  return { undo: stack(undo, undo_count), redo: stack(redo, redo_count) };
}

/**
 * @param {string} path The game's.
 * @param {() => boolean} wanted
 * @param {(history: History) => void} fill
 * @returns {() => void} Call it whenever the history may have a new gap.
 */
export function createGapFiller(path, wanted, fill) {
  let resting = false;

  async function ask() {
    if (resting || !wanted()) return;
    resting = true;
    const listed = await request("GET", `${path}/history`).catch(() => null);
    if (listed?.undo) fill(historyFrom(listed));
    setTimeout(() => {
      resting = false;
      ask();
    }, REST_MS);
  }

  return ask;
}
