// What a game is called.

import { text } from "../words/game.js";
import { difficultyName, shortDate } from "./common.js";

/** @param {import("../net/schema.js").Game} game @param {string} today */
export function gameTitle({ race, daily, difficulty: grade }, today) {
  const difficulty = difficultyName(grade);
  if (race) return text.title.race({ difficulty });
  if (!daily) return difficulty;
  return daily === today
    ? text.title.daily({ difficulty })
    : text.title.pastDaily({ date: shortDate(daily), difficulty });
}
