// The server's refusals, worded for people. Its own words for these tell a script which field or route to use.

import { common } from "./common.js";

export const refusals = {
  no_solution: "This puzzle has no solution. A given may be wrong.",
  many_solutions: "This puzzle has several solutions. A given may be missing.",
  many_puzzles: "There are several puzzles here. Keep only the one that you want.",
  rule_in_words: "One of this puzzle’s rules stands only in its text, so its solution cannot be worked out.",
  too_hard: "The search for this puzzle’s solution took too long, and was given up. It may have too few clues.",
  too_large: "That is too much text. Keep only the part that you need.",
  internal: "The server has a fault, which its host can look into.",
};

/** A field, a command or a route. */
const FOR_SCRIPTS = /`|(^|[\s(])\/[a-z]/;

/** @param {string | undefined} code @param {string} detail The server's words. */
export function refusalOf(code, detail) {
  // The reader writes for people, and may quote anything that it was given.
  if (code === "unreadable_puzzle") return `No puzzle could be read. ${common.sentence(detail)}`;
  if (code && code in refusals) return refusals[/** @type {keyof typeof refusals} */ (code)];
  // The name of a request's field means nothing to someone who filled in a form.
  const reason = detail.replace(/^`\w+`: /, "");
  return FOR_SCRIPTS.test(reason) ? "The server could not do that. Try again." : common.sentence(reason);
}
