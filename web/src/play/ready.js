// A few puzzles kept ready, givens only, so that the next game can begin with no network.

import { request } from "../net/api.js";
import { player } from "../state/player.js";
import { KEYS, load, save } from "../state/storage.js";

/** @import {Difficulty, Generated} from "../net/schema.js" */

const EACH = 3;

/** @typedef {Pick<Generated, "givens" | "rating" | "difficulty">} Ready */

/** @returns {Ready[]} */
const readyPuzzles = () => load(KEYS.ready) ?? [];

export const readyDifficulties = () => [...new Set(readyPuzzles().map(({ difficulty }) => difficulty))];

/** @param {Difficulty} difficulty */
export function takeReady(difficulty) {
  const all = readyPuzzles();
  const taken = all.find((puzzle) => puzzle.difficulty === difficulty);
  // One that storage cannot give up would be dealt again and again.
  return taken &&
    save(
      KEYS.ready,
      all.filter((puzzle) => puzzle !== taken),
    )
    ? taken
    : undefined;
}

let filling = Promise.resolve();

/** Tops up one difficulty, for a player. It never fails: the next call makes up for it. @param {Difficulty} difficulty */
export function keepReady(difficulty) {
  const lacks = () => readyPuzzles().filter((puzzle) => puzzle.difficulty === difficulty).length < EACH;
  filling = filling.then(async () => {
    while (player.id && lacks()) {
      const puzzle = await request("POST", "/puzzles/generate", { difficulty }).catch(() => null);
      if (puzzle?.difficulty !== difficulty) return;
      if (!save(KEYS.ready, [...readyPuzzles(), { givens: puzzle.givens, rating: puzzle.rating, difficulty }])) return;
    }
  });
}
