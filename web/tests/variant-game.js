// Opens and plays games of other sizes and rules.

import { execFileSync } from "node:child_process";
import { join, PUZZLE, seatOf } from "./game.js";
import { BINARY } from "./harness.js";
import { button, named } from "./suite.js";

/** Clues that SOLUTION meets, of kinds that the client can judge and of kinds that it cannot. */
export const MIXED = {
  size: 9,
  title: "<b>Bold</b> & co",
  author: "<img src=x onerror=alert(1)>",
  text: "Normal rules apply.\n<script>alert(1)</script>\n\u202eשלום",
  rules: [
    { type: "cage", cells: [1, 2], sum: 5 },
    { type: "cage", cells: [30, 31, 32], sum: 17 },
    { type: "thermometer", cells: [54, 64, 55] },
    { type: "arrow", bulb: [3], lines: [[3, 12, 13]] },
    { type: "difference", cells: [7, 8], value: 1 },
    { type: "ratio", cells: [28, 29], value: 2 },
    { type: "xv", cells: [9, 10], value: 5 },
    { type: "palindrome", cells: [25, 26, 35] },
    { type: "between", cells: [36, 37, 46] },
    { type: "whisper", cells: [46, 47, 48], gap: 5 },
    { type: "renban", cells: [73, 74, 75] },
    { type: "sandwich", cell: 72, direction: "right", value: 8 },
    { type: "odd", cell: 63 },
    { type: "maximum", cell: 42 },
    { type: "quadruple", cells: [60, 61, 69, 70], digits: [5, 7] },
  ],
};

/** A 6×6 killer with no givens, whose first step is the rule of 45. Each cage is its sum, and then its cells. */
export const KILLER = {
  size: 6,
  rules: [
    ...["10 0 1 9", "9 2 3", "11 4 5 14", "13 10 19 28", "3 11 20", "9 12 13 21", "7 18 27"],
    ...["12 22 31 40", "8 23 32", "9 29 37 38", "7 30 39", "11 36 45 46", "9 41 49 50", "8 47 48"],
  ]
    .map((cage) => cage.split(" ").map(Number))
    .map(([sum, ...cells]) => ({ type: "cage", cells, sum })),
};

const linkOf = (puzzle) =>
  `${execFileSync(BINARY, ["convert", "--to", "fpuzzles"], { input: JSON.stringify(puzzle), stdio: "pipe" })}`;

/** A new player's game of a kind, of a `puzzle`, or of `givens` and `rules` by way of an f-puzzles link. It comes with its solution. */
export async function newVariant(server, { name, settings, givens = PUZZLE, rules, puzzle, ...kind }) {
  const player = await server.newPlayer(name, settings);
  const link = rules ? linkOf({ givens, rules }) : puzzle;
  const game = await player.api("POST", "/games", link ? { puzzle: link } : { difficulty: "easy", ...kind });
  const known = JSON.stringify({ givens: game.givens, rules: game.rules });
  const { solution } = await player.api("POST", "/puzzles/solve", { puzzle: known });
  const { size } = game.rules;
  const blanks = [...game.givens].flatMap((digit, cell) =>
    digit === "0" && cell % 9 < size && cell < 9 * size ? [cell] : [],
  );
  return { ...seatOf(player, game.id), game, size, solution, blanks };
}

export const rulesDialog = (page) => named(page, "dialog", "Rules");

/** As `join`, with cells numbered as the API does on every size. Unless `reading`, it closes the rules. */
export async function joinVariant(context, seat, device, { reading } = {}) {
  const ui = await join(context, seat, device);
  const { page, pick, says } = ui;
  const at = (cell) => seat.size * Math.floor(cell / 9) + (cell % 9);
  if (!reading) await button(rulesDialog(page), "Got it").press("Enter");
  return Object.assign(ui, {
    pick: (cell, options) => pick(at(cell), options),
    says: (cell, words) => says(at(cell), words),
    digitAt: async (cell) => (await ui.cells.nth(at(cell)).getAttribute("aria-label")).match(/column \d, (\d)/)?.[1],
    async solveCells(...cells) {
      for (const cell of cells) await ui.enter(cell, seat.solution[cell]);
    },
    caption: page.locator(".caption"),
  });
}
