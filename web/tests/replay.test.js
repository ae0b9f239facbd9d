// The replay of a game.

import assert from "node:assert/strict";
import { test as unit } from "node:test";
import { longestThinks, movesOf } from "../src/pages/replay/review.js";
import { invite, newGame } from "./game.js";
import { blanksOf, EASY, MARKUP, play, rightDigits, wrongDigit } from "./puzzles.js";
import { assertAccessible, boardDigits, browserTests, button, named, sees } from "./suite.js";

const test = browserTests();

test("a replay tells who did what, and shows the step that a mistake missed", async ({ server, open }) => {
  const game = await newGame(server, { puzzle: EASY.givens, name: "Owner" });
  const [owner, guest] = [game.player, (await invite(server, game, MARKUP)).player];
  const digits = rightDigits(EASY);
  await play(owner, game, [
    { type: "select", cells: [0] },
    { ...digits[0], as: "note" },
  ]);
  const { version } = await play(guest, game, [wrongDigit(EASY)]);
  await play(guest, game, [{ type: "undo" }, digits[0]]);
  await play(owner, game, digits.slice(1));

  const page = await open({ player: owner });
  await page.goto(`/games/${game.id}/replay`);
  await sees(page, `Move 0 of ${digits.length + 3}`);
  assert.equal(await boardDigits(page), EASY.givens);
  await sees(page, `${digits.length - 1} digits · 0 mistakes`);
  await sees(page, "1 digit · 1 mistake");
  await button(page, "Forward").click();
  await sees(page, `You changed the pencil mark ${digits[0].digit}`);

  await page
    .getByRole("button", { name: `${MARKUP} entered ${wrongDigit(EASY).digit}` })
    .first()
    .click();
  await sees(page, "Move 2 of");
  assert.match(await page.getByRole("gridcell").nth(blanksOf(EASY.givens)[0]).getAttribute("aria-label"), /wrong/);
  await assertAccessible(page);
  await button(page, "What was there to find?").click();
  await sees(page, (await owner.api("GET", `/games/${game.id}/log/${version}/step`)).step.text);
  assert.equal(await boardDigits(page), EASY.givens);
  await named(page, "slider", "Move").press("End");
  assert.equal(await boardDigits(page), EASY.solution);
});

test("a long log is read to its end, and an unsolved game gives nothing away", async ({ server, open }) => {
  const player = await server.newPlayer();
  const game = await player.api("POST", "/games", { puzzle: EASY.givens });
  const toggles = Array(170).fill({ ...rightDigits(EASY)[0], as: "note" });
  for (let batch = 0; batch < 6; batch++) await play(player, game, toggles);
  await play(player, game, [wrongDigit(EASY)]);
  const page = await open({ player });
  await page.goto(`/games/${game.id}/replay`);
  await named(page, "slider", "Move").press("End");
  await sees(page, "Move 1021 of 1021");
  await button(page, "What was there to find?").click();
  await sees(page, "Solve the puzzle first");

  const stranger = await open({ player: await server.newPlayer() });
  await stranger.goto(`/games/${game.id}/replay`);
  await sees(stranger, "Nothing here");
});

unit("a think runs from one new digit to the next, through notes and undoing", () => {
  const entry = (seconds, type, before, after) => ({
    elapsed_ms: seconds * 1000,
    mistakes: 0,
    command: { type },
    changes: [{ cell: 0, before: { value: before }, after: { value: after } }],
  });
  const log = [entry(5, "enter", 0, 1), entry(20, "enter", 0, 0), entry(30, "undo", 0, 2), entry(65, "enter", 2, 3)];
  const thinks = longestThinks(movesOf(log), 3).map(({ move, ms }) => [move.number, ms]);
  assert.deepEqual(thinks, [
    [4, 60_000],
    [1, 5000],
  ]);
});
