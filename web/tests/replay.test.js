// The replay of a game.

import assert from "node:assert/strict";
import { test as unit } from "node:test";
import { boardAfter, longestThinks, mended, movesOf, verdictsOf } from "../src/pages/replay/review.js";
import { invite, newGame } from "./game.js";
import { soon } from "./harness.js";
import { blanksOf, EASY, enter, MARKUP, play, rightDigits, wrongDigit } from "./puzzles.js";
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
  await sees(page, "Move 1,021 of 1,021");
  await button(page, "What was there to find?").click();
  await sees(page, "Solve the puzzle first");

  const stranger = await open({ player: await server.newPlayer() });
  await stranger.goto(`/games/${game.id}/replay`);
  await sees(stranger, "Nothing here");
});

const wrongOnBoard = (page) => named(page, "gridcell", /wrong/).count();

test("a step is drawn without the earlier wrong digits that it ignores", async ({ server, open }) => {
  const game = await newGame(server, { puzzle: EASY.givens });
  const [, second, ...others] = rightDigits(EASY);
  await play(game.player, game, [wrongDigit(EASY), second, ...others]);
  const page = await open({ player: game.player });
  for (const ending of [[], [rightDigits(EASY)[0]]]) {
    for (const command of ending) await game.apply(command);
    await page.goto(`${game.path}/replay`);
    for (const _ of [1, 2]) await button(page, "Forward").click();
    assert.equal(await wrongOnBoard(page), 1);
    await button(page, "What was there to find?").click();
    await sees(page, "The wrong digits that were on the board are left off.");
    assert.equal(await boardDigits(page), EASY.givens);
  }
});

test("a cell counts once, for whoever entered the digit that is in it", async ({ server, open }) => {
  const ann = await newGame(server, { puzzle: EASY.givens, name: "Ann" });
  const bo = await invite(server, ann, "Bo");
  const [first, second, third, fourth] = rightDigits(EASY);
  const erase = ({ cells }) => ({ type: "erase", cells });
  await play(ann.player, ann, [first, erase(first), first, second, third, fourth, { type: "undo" }]);
  await play(bo.player, bo, [erase(second), second, erase(third), { type: "undo" }]);
  const page = await open({ player: ann.player });
  await page.goto(`${ann.path}/replay`);
  await sees(page, /^You 2 digits · 0 mistakes/);
  await sees(page, /^Bo 1 digit · 0 mistakes/);
});

test("a replay tells nothing of the mistakes that the settings hide, until it is asked", async ({ server, open }) => {
  const game = await newGame(server, { puzzle: EASY.givens, settings: { showWrong: false, showMistakes: false } });
  await play(game.player, game, [rightDigits(EASY)[1], wrongDigit(EASY)]);
  const page = await open({ player: game.player });
  await page.goto(`${game.path}/replay`);
  await named(page, "slider", "Move").press("End");
  await sees(page, "2 digits · 0 hints");
  const told = async () => [
    await wrongOnBoard(page),
    await page.locator(".replay-marks > *").count(),
    await page.getByText("Mistake", { exact: true }).count(),
    await button(page, "What was there to find?").count(),
  ];
  assert.deepEqual(await told(), [0, 0, 0, 0]);
  await assertAccessible(page);
  await button(page, "Show them anyway").click();
  await sees(page, "1 digit · 1 mistake · 0 hints");
  assert.deepEqual(await told(), [1, 1, 1, 1]);
  assert.equal((await game.player.api("GET", "/players/me")).settings.showWrong, false);
});

test("a step's board has no right digit struck, and no wrong one that went in with a right one", async ({ server }) => {
  const game = await newGame(server, { puzzle: EASY.givens });
  // Cell 1 takes a 9, cell 3 a 6 and cell 7 an 8.
  const view = await play(game.player, game, [
    { type: "disqualify", cells: [7], digit: 8 },
    { ...enter(1, 9), cells: [1, 3] },
    { type: "erase", cells: [3] },
    enter(7, 8),
  ]);
  const moves = movesOf((await game.player.api("GET", `${game.path}/log`)).entries);
  const played = boardAfter(EASY.givens, moves, 2);
  const { values, struck } = mended(played, verdictsOf(view, moves), { candidates: [] });
  assert.deepEqual([played.values.slice(0, 4), played.struck[7]], ["5929", 1 << 7]);
  assert.deepEqual([values.slice(0, 4), struck[7]], ["5920", 0]);
});

unit("a think runs from one new digit to the next, through notes, undoing and a digit entered again", () => {
  const entry = (seconds, type, before, after) => ({
    elapsed_ms: seconds * 1000,
    mistakes: 0,
    command: { type },
    changes: [{ cell: 0, before: { value: before }, after: { value: after } }],
  });
  const log = [
    entry(5, "enter", 0, 1),
    entry(20, "enter", 0, 0),
    entry(30, "undo", 0, 2),
    entry(40, "enter", 2, 1),
    entry(65, "enter", 1, 3),
  ];
  const thinks = longestThinks(movesOf(log), 3).map(({ move, ms }) => [move.number, ms]);
  assert.deepEqual(thinks, [
    [5, 60_000],
    [1, 5000],
  ]);
});

test("an unfinished game's replay has the time of its last move, while its clock runs on", async ({ server, open }) => {
  const { id, player, apply } = await newGame(server, { puzzle: EASY.givens, elapsed_ms: 600_000 });
  await apply({ ...rightDigits(EASY)[0], elapsed_ms: 600_000 });
  await soon(async () => assert.ok((await player.api("GET", `/games/${id}`)).elapsed_ms > 601_000));
  const page = await open({ player });
  await page.goto(`/games/${id}/replay`);
  await sees(page, "10:00 so far");
});
