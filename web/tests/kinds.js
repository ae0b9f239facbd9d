// Puzzles of other sizes and rules, and ways to play them through the API.

import { enter } from "./puzzles.js";

/** Rows of a small board, as 81 digits. */
const gridOf = (rows) =>
  rows
    .split(" ")
    .map((row) => row.padEnd(9, "0"))
    .join("")
    .padEnd(81, "0");

/** A 4×4 killer with 12 cells to fill. */
export const LITTLE_KILLER = {
  givens: gridOf("1000 0002 0100 0020"),
  solution: gridOf("1234 3412 2143 4321"),
  rules: {
    size: 4,
    rules: [
      { type: "cage", cells: [0, 1], sum: 3 },
      { type: "cage", cells: [2, 3, 12], sum: 9 },
      { type: "cage", cells: [9, 18], sum: 5 },
      { type: "cage", cells: [20, 29], sum: 6 },
      { type: "cage", cells: [27, 28], sum: 7 },
    ],
  },
};

export const textOf = ({ givens, rules }) => JSON.stringify({ givens, rules });

/** The commands that fill a game in, row by row. */
export async function fillingOf(player, game) {
  const { solution } = await player.api("POST", "/puzzles/solve", { puzzle: textOf(game) });
  return [...solution].flatMap((digit, cell) => (digit === game.givens[cell] ? [] : [enter(cell, digit)]));
}
