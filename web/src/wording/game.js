// What a game is called.

import { text } from "../words/game.js";
import { difficultyName } from "./common.js";

/** @param {import("../net/schema.js").Game} game */
export function gameTitle(game) {
  const difficulty = difficultyName(game.difficulty);
  return game.race || game.daily ? text.title[game.race ? "race" : "daily"]({ difficulty }) : difficulty;
}
