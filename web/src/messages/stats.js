// The words of the statistics page.

import { count } from "./controls.js";

export const stats = {
  title: "Statistics",
  lead: "Times are of games that you solved alone, without a hint, with at least 36 cells in 81 to fill.",
  solved: "Solved",
  started: "Started",
  streak: "Daily streak",
  /** @param {number} days */
  days: (days) => count(days, "day"),
  best: "Best",
  median: "Median",
  mistakes: "Mistakes",
  none: "–",
  /** @param {number} solved @param {number} started */
  solvedOf: (solved, started) => (started ? `${solved} of ${started} solved` : "Not tried yet"),
  /** @param {number} mistakes */
  unrated: (mistakes) =>
    `${mistakes ? count(mistakes, "mistake") : "No mistakes"}. Puzzles with no rating count in the totals, and set no times.`,
  kinds: "Kinds and sizes",
  otherKinds: "Other kinds and sizes",
  /** @param {number} solved @param {number} started */
  part: (solved, started) => `${solved} of ${started}`,
  noTimes: "No times yet",
  /** @param {string[]} times */
  chart: (times) => `Latest times, oldest first: ${times.join(", ")}`,
  /** @param {number} games */
  chartCaption: (games) => (games === 1 ? "Your only time so far" : `Last ${games} times, oldest first`),
  emptyTitle: "No statistics yet",
  emptyDetail: "Solve a puzzle, and your times, your streak and the techniques that you find will show here.",
  noGames: "No game counts here yet. Practice is no game, and a deleted one counts only if it was solved.",
  play: "Play a game",
};
