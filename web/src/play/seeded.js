// Puzzles that a seed decides, so that a short link can name one, or a whole worksheet of them.

import { Problem, request } from "../net/api.js";
import { isBusy } from "../net/busy.js";
import { sleep } from "../net/sleep.js";
import { text } from "../words/worksheets.js";
import { bodyOf } from "./kinds.js";

/** @import {Generated} from "../net/schema.js" */
/** @import {Order} from "./kinds.js" */
/** @typedef {Generated & {seed: number}} Seeded */

/** A slow kind may wait behind other people's. */
const PATIENCE_MS = 60_000;
/** A whole class may share the address, and so its rate. */
const MOST_TRIES = 15;
/** A series takes its puzzles from so many seeds, which no other series has. */
const SEEDS_IN_A_SERIES = 1000;
/** After so many repeats in a row, a small board has hardly any more. */
const MOST_REPEATS = 40;

/**
 * Asks again for as long as the server says that it is asked too often, or is busy.
 * @template T @param {() => Promise<T>} ask @param {AbortSignal} signal @returns {Promise<T>}
 */
export async function patiently(ask, signal) {
  for (let tries = 1; ; tries++) {
    signal.throwIfAborted();
    try {
      return await ask();
    } catch (error) {
      if (!isBusy(error)) throw error;
      if (tries === MOST_TRIES) throw new Problem(error.status, { code: error.code, detail: text.busy });
      const waitS = error.retryAfter || 1;
      await sleep(1000 * waitS);
    }
  }
}

/** @param {Order} order @param {number} seed @param {AbortSignal} signal @returns {Promise<Seeded>} */
export async function seeded(order, seed, signal) {
  const ask = () => request("POST", "/puzzles/generate", { ...bodyOf(order), seed }, { patienceMs: PATIENCE_MS });
  return { ...(await patiently(ask, signal)), seed };
}

/** @param {unknown} value @returns {string} The same however its lists are ordered. */
function essenceOf(value) {
  if (Array.isArray(value)) return `[${value.map(essenceOf).sort()}]`;
  return value && typeof value === "object" ? `{${Object.values(value).map(essenceOf)}}` : `${value}`;
}

/** Four letters or digits that tell when a later release makes another puzzle of a seed. @param {Generated} puzzle */
export function markOf({ givens, rules }) {
  // Only the numbers count, as that release may have more words for the same rules.
  const numbers = givens + (JSON.stringify(rules).match(/\d+/g) ?? []).sort();
  const hash = [...numbers].reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) % 1_679_609, 0);
  return hash.toString(36).padStart(4, "0");
}

/**
 * The puzzles of a seed, always in the same order, less any that came before.
 * @param {Order} order @param {number} seed
 * @returns {(index: number, signal: AbortSignal) => Promise<Seeded | undefined>} It gives none once a small board has no more.
 */
export function seriesOf(order, seed) {
  /** @type {Seeded[]} */
  const puzzles = [];
  const seen = new Set();
  let tried = 0;
  let repeats = 0;
  return async (index, signal) => {
    while (index >= puzzles.length && tried < SEEDS_IN_A_SERIES && repeats < MOST_REPEATS) {
      const puzzle = await seeded(order, seed * SEEDS_IN_A_SERIES + tried, signal);
      // Whoever asked next may have this one by now.
      signal.throwIfAborted();
      tried++;
      const essence = puzzle.givens + essenceOf(puzzle.rules);
      repeats = seen.has(essence) ? repeats + 1 : 0;
      if (!repeats) puzzles.push(puzzle);
      seen.add(essence);
    }
    return puzzles[index];
  };
}
