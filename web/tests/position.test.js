// Going on from a position: one typed from a newspaper, or one that a text carried.

import assert from "node:assert/strict";
import { bring, cell, cellsNamed, changed, inSight, showsGrid, typeAs, visit } from "./bringing.js";
import { phone, soon } from "./harness.js";
import { EASY, play, rightDigits } from "./puzzles.js";
import { assertAccessible, boardDigits, browserTests, button, fromMenu, named, openedGame, sees } from "./suite.js";
import { doubleTap } from "./touch.js";

const test = browserTests();
const STUCK = changed(EASY.givens, { 1: 9, 3: 6 });
/** The same as HoDoKu writes it, with the 8 of row 2, column 3 ruled out. */
const LIBRARY_LINE = `:0000:x:5+92+6${EASY.givens.slice(4)}:823::`;
const RULED_OUT = 1 << 7;

async function stuckOnPaper(page, own) {
  await visit(page, "/import");
  await page.keyboard.type(EASY.givens);
  await typeAs(page, "My digits");
  await page.keyboard.type(own);
  return page;
}

test("one's own digits go round the givens, are drawn as a player's, and are the game's first Move", async ({
  open,
}) => {
  const page = await stuckOnPaper(await open(), "967");
  await page.keyboard.press("Backspace");
  assert.equal(await boardDigits(page), STUCK);
  assert.deepEqual(await cellsNamed(page, /column \d, \d$/), [1, 3]);
  await sees(page, "2 digits filled in.");
  await assertAccessible(page);
  await button(page, "Continue as it stood").click();
  const game = await openedGame(page);
  assert.deepEqual([game.givens, game.values], [EASY.givens, STUCK]);
  await button(page, "Undo").click();
  await showsGrid(page, EASY.givens);
  await page.goBack();
  await showsGrid(page, STUCK);
  assert.ok(await named(page, "radio", "My digits").isChecked());
  await button(page, "Start from the givens").click();
  assert.equal((await openedGame(page)).values, EASY.givens);
});

test("one's own digit that clashes is named, and gets no tick", async ({ open }) => {
  const page = await stuckOnPaper(await open(), "965");
  await sees(page, "3 digits filled in. The one in row 1, column 8 clashes.");
  assert.equal(await page.locator(".callout.good").count(), 0);
  await page.keyboard.press("Backspace");
  await page.locator(".callout.good").waitFor();
});

test("a given cannot be changed among one's own digits, and the page says how it can", async ({ open }) => {
  const page = await stuckOnPaper(await open(), "96");
  await cell(page, 0).click();
  await page.keyboard.type("7");
  await page.keyboard.press("Backspace");
  await sees(page, "That digit is a given.");
  assert.equal(await boardDigits(page), STUCK);
  await typeAs(page, "Givens");
  await page.keyboard.press("Delete");
  assert.equal(await boardDigits(page), changed(STUCK, { 0: 0 }));
});

test("Get a hint opens one game with one hint on show, which finds a wrong digit", async ({ server, open }) => {
  const player = await server.newPlayer();
  const page = await stuckOnPaper(await open({ player, ...phone() }), "86");
  await doubleTap(button(page, "Get a hint"));
  await sees(page, "Where to look");
  await button(page, "Explain").tap();
  await sees(page, /mistake/i);
  await page.reload();
  await button(page, "Take it back").waitFor();
  const game = await openedGame(page);
  assert.deepEqual([game.hints_used, game.mistakes], [1, 1]);
  assert.equal((await player.api("GET", "/games")).games.length, 1);
});

test("a position in a puzzle with several solutions goes on without hints", async ({ open }) => {
  const givens = EASY.givens.slice(0, 54).padEnd(81, "0");
  const values = changed(givens, { 1: 9 });
  const page = await visit(await open(), `/import?puzzle=${givens}&values=${values}`);
  await sees(page, "several solutions");
  assert.equal(await button(page, "Get a hint").count(), 0);
  await button(page, "Continue without counting mistakes").click();
  assert.equal((await openedGame(page)).values, values);
});

test("a position that is solved already is played from its givens", async ({ open }) => {
  const page = await visit(await open(), `/import?puzzle=${EASY.givens}&values=${EASY.solution}&notes=nonsense`);
  await sees(page, "solved already");
  await button(page, "Play this puzzle").click();
  assert.equal((await openedGame(page)).values, EASY.givens);
});

test("a pasted position is shown with its marks through a reload, Correct it, Back and a second tab", async ({
  open,
}) => {
  const page = await visit(await open(phone()), "/stats");
  async function showsIt(tab) {
    await showsGrid(tab, STUCK);
    await sees(tab, "2 digits filled in, with pencil marks.");
    assert.deepEqual(await cellsNamed(tab, /column \d, \d$/), [1, 3]);
    assert.match(await cell(tab, 11).getAttribute("aria-label"), /empty, \w+/);
    await inSight(button(tab, "Continue as it stood"));
  }
  await bring(page, "paste", LIBRARY_LINE);
  await showsIt(page);
  await assertAccessible(page);
  await page.reload();
  await showsIt(page);
  await named(page, "link", "Correct it").tap();
  await button(page, "Choose a file").waitFor();
  await showsIt(page);
  await page.reload();
  await showsIt(page);
  const second = await visit(await page.context().newPage(), page.url());
  await showsIt(second);
  await button(second, "Continue as it stood").tap();
  const corrected = await openedGame(second);
  assert.equal(corrected.struck[11], RULED_OUT);
  await page.goBack();
  await page.getByRole("dialog").waitFor();
  await showsIt(page);
  await button(page, "Continue as it stood").tap();
  const game = await openedGame(page);
  for (const part of ["values", "notes", "struck"]) assert.deepEqual(game[part], corrected[part]);
  assert.equal(game.values, STUCK);
});

test("the solver says that it leaves a player's digits out", async ({ open }) => {
  const page = await visit(await open(), "/solver");
  await page.getByRole("textbox").fill(LIBRARY_LINE);
  await sees(page, "Only the givens count here.");
  await showsGrid(page, EASY.givens);
});

test("the line that Share gives for HoDoKu goes on as the game stood", async ({ server, open }) => {
  const player = await server.newPlayer();
  const game = await player.api("POST", "/games", { puzzle: EASY.givens });
  const { values } = await play(player, game, rightDigits(EASY).slice(0, 3));
  const page = await open({ player });
  await page.goto(`/games/${game.id}`);
  await fromMenu(page, "Share or print");
  await page.getByRole("combobox").selectOption({ label: "Your position, for HoDoKu" });
  await sees(page, /^:0000:/);
  assert.equal(await named(page, "link", "Download").getAttribute("download"), "sudoku.txt");
  const line = await named(page, "region", "The puzzle as text").textContent();
  await (await visit(page, "/import")).getByRole("textbox").fill(line);
  await button(page, "Continue as it stood").click();
  assert.equal((await openedGame(page)).values, values);
});

test("a replay has words for the position that a game began with, and marks its wrong digit", async ({
  server,
  open,
}) => {
  const player = await server.newPlayer();
  const position = { values: changed(STUCK, { 1: 8 }) };
  const game = await player.api("POST", "/games", { puzzle: EASY.givens, position });
  await play(
    player,
    game,
    rightDigits(EASY).filter(({ cells }) => cells[0] !== 3),
  );
  const page = await open({ player });
  await page.goto(`/games/${game.id}/replay`);
  await page.getByRole("slider").fill("1");
  await sees(page, "You brought in the position as it stood.");
  await soon(async () => assert.deepEqual(await cellsNamed(page, /wrong/), [1]));
  await button(page, /Wrong: 8 in row 1, column 2\.$/).waitFor();
});
