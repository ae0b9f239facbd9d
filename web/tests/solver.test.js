// The solver page.

import assert from "node:assert/strict";
import { cellsNamed, changed, inSight, isAbove, rows, showsGrid, visit } from "./bringing.js";
import { phone, soon } from "./harness.js";
import { whileDown } from "./outage.js";
import { blanksOf, EASY, HARD } from "./puzzles.js";
import { assertAccessible, boardDigits, browserTests, button, named, openedGame, sees } from "./suite.js";
import { doubleTap } from "./touch.js";

const test = browserTests();
const digitsInBox = async (page) => (await page.getByRole("textbox").inputValue()).replace(/\D/g, "");

async function solve(page, text) {
  await page.getByRole("textbox").fill(text);
  await button(page, "Solve It!").click();
}

test("Default and Solve It! give a boxed solution, and then the puzzle can be played", async ({ open }) => {
  const page = await open(phone());
  await page.goto("/solver");
  await button(page, "Solve It!").tap();
  assert.equal(await page.getByRole("status").innerText(), "");
  await button(page, "Default").tap();
  const givens = await digitsInBox(page);
  await button(page, "Solve It!").tap();
  await sees(page, "This is the only solution.");
  assert.match(await digitsInBox(page), new RegExp(`^${givens.replaceAll("0", "[1-9]")}$`));
  assert.match(await page.getByRole("textbox").inputValue(), /\|/);
  await assertAccessible(page);
  await button(page, "Play this puzzle").tap();
  assert.equal((await openedGame(page)).givens, givens);
});

test("bad input and no solution each get a message, and the text stays as typed", async ({ open }) => {
  const page = await open();
  await page.goto("/solver");
  for (const [text, message] of [
    [` ${EASY.givens.slice(1)} `, /80/],
    ["77".padEnd(81, "0"), "row 1, column 1; row 1, column 2"],
    ["123456780000000009".padEnd(81, "0"), "This puzzle has no solution."],
  ]) {
    await solve(page, text);
    await page.getByRole("status").getByText(message).waitFor();
    assert.equal(await page.getByRole("textbox").inputValue(), text);
  }
  await solve(page, "1".padEnd(81, "0"));
  await sees(page, "there are others");
  assert.match(await digitsInBox(page), /^1[1-9]{80}$/);
  await button(page, "Watch it solved").click();
  await sees(page, "Try a digit that fits");
});

test("watching by logic explains each step, and both methods end on the solution", async ({ server, open }) => {
  const { steps } = await (await server.newPlayer()).api("POST", "/puzzles/explain", { puzzle: HARD.givens });
  const page = await open();
  await page.goto("/solver");
  await solve(page, HARD.givens);
  await button(page, "Watch it solved").click();
  await sees(page, steps[0].text);
  await button(page, "Forward").click();
  await sees(page, steps[1].text);
  await button(page, "Back").click();
  assert.equal(await boardDigits(page), HARD.givens);

  const index = steps.findIndex((step) => step.eliminate.length > 0 && step.rating > 2.5);
  const { cell, digit } = steps[index].eliminate[0];
  await page.getByRole("slider").fill(`${index}`);
  assert.match(await page.getByRole("gridcell").nth(cell).getAttribute("aria-label"), RegExp(`candidates.* ${digit}`));
  await assertAccessible(page);
  await named(page, "combobox", "Speed").selectOption("16");
  await button(page, "Play").click();
  await soon(async () => assert.equal(await boardDigits(page), HARD.solution));

  await named(page, "radio", "By backtracking").check();
  await sees(page, "Try a digit that fits");
  await page.getByRole("slider").press("End");
  assert.equal(await boardDigits(page), HARD.solution);
  await button(page, "Back to the text").click();
  assert.equal(await digitsInBox(page), HARD.solution);
});

const typedIn = (page) => page.getByRole("textbox").inputValue();
const TYPED = `From Tuesday's paper\n${rows(HARD.givens)}`;

test("the typed puzzle is one tap away after its solution, Default and Start over", async ({ open }) => {
  const page = await visit(await open(phone(320, 568)), "/solver");
  await page.getByRole("textbox").fill(TYPED);
  for (const presses of [["Solve It!"], ["Default"], ["Start over"], ["Default", "Solve It!"]]) {
    for (const name of presses) {
      const before = await typedIn(page);
      await button(page, name).tap();
      await soon(async () => assert.notEqual(await typedIn(page), before));
    }
    await doubleTap(button(page, "Back to my puzzle"));
    assert.equal(await typedIn(page), TYPED, `${presses}`);
    await showsGrid(page, HARD.givens);
  }
});

test("a slip of the finger in the solution does not cost the typed puzzle", async ({ open }) => {
  const page = await visit(await open(), "/solver");
  await solve(page, TYPED);
  await sees(page, "This is the only solution.");
  await page.getByRole("textbox").press("x");
  await button(page, "Earlier puzzle").click();
  assert.equal(await typedIn(page), TYPED);
});

test("the typed puzzle outlasts a reload and Back, also behind Default, and stays in its tab", async ({ open }) => {
  const page = await visit(await open(), "/solver");
  await solve(page, TYPED);
  await button(page, "Play this puzzle").click();
  await button(page, "Menu").waitFor();
  await page.goBack();
  assert.equal(await typedIn(page), TYPED);
  await page.reload();
  assert.equal(await typedIn(page), TYPED);
  await button(page, "Default").click();
  await page.reload();
  await button(page, "Back to my puzzle").click();
  assert.equal(await typedIn(page), TYPED);
  assert.equal(await typedIn(await visit(await page.context().newPage(), "/solver")), "");
});

test("the grid follows the typing, and tells the givens from the solved digits", async ({ open }) => {
  const page = await visit(await open(phone()), "/solver");
  await page.getByRole("textbox").fill("5.2\n16");
  await showsGrid(page, "50200000016".padEnd(81, "0"));
  assert.equal(await page.getByRole("status").innerText(), "");
  await solve(page, EASY.givens);
  await showsGrid(page, EASY.solution);
  await inSight(page.getByRole("grid"));
  await inSight(button(page, "Back to my puzzle"));
  assert.deepEqual(await cellsNamed(page, /\d$/), blanksOf(EASY.givens));
  assert.equal((await cellsNamed(page, /given$/)).length, 81 - blanksOf(EASY.givens).length);
});

test("of several puzzles the chosen one is solved, beside the reader's warnings", async ({ open }) => {
  const page = await visit(await open(), "/solver");
  await page.getByRole("textbox").fill([EASY.givens, EASY.givens.slice(1), HARD.givens].join("\n"));
  await button(page, "Puzzle 2").click();
  await page.reload();
  await showsGrid(page, HARD.givens);
  await button(page, "Solve It!").click();
  await showsGrid(page, HARD.solution);
  await sees(page, /line 2/i);
  await assertAccessible(page);
  await button(page, "Puzzle 1").click();
  await button(page, "Solve It!").click();
  await showsGrid(page, EASY.solution);
  assert.equal(await digitsInBox(page), EASY.solution);
});

test("with no solution, the grid highlights where one changed digit would give one", async ({ open }) => {
  const page = await visit(await open(), "/solver");
  await solve(page, changed(EASY.givens, { 0: 8 }));
  await sees(page, "Another digit in the highlighted cell (row 1, column 1)");
  assert.deepEqual(await cellsNamed(page, /highlighted/), [0]);
  await page.getByRole("textbox").fill(EASY.givens);
  assert.deepEqual(await cellsNamed(page, /highlighted/), []);
});

test("a server that is down costs the solver's text nothing", async ({ server, open }) => {
  const page = await visit(await open(), "/solver");
  await whileDown(server, async () => {
    await solve(page, TYPED);
    await sees(page, "The server cannot be reached.");
  });
  assert.equal(await typedIn(page), TYPED);
  await button(page, "Solve It!").click();
  await showsGrid(page, HARD.solution);
});

test("on a phone a long line wraps, and all of the solution is above the soft keys", async ({ open }) => {
  const page = await visit(await open(phone()), "/solver");
  const box = page.getByRole("textbox");
  const showsAll = () =>
    box.evaluate((area) => area.scrollWidth <= area.clientWidth && area.scrollHeight <= area.clientHeight);
  await box.fill(EASY.givens);
  assert.ok(await showsAll());
  await button(page, "Solve It!").tap();
  await sees(page, "This is the only solution.");
  assert.ok(await showsAll());
  await inSight(page.getByRole("grid"));
  await isAbove(box, named(page, "group", "Soft keys"));
});

test("on a small phone the soft keys leave a step's words in sight", async ({ open }) => {
  const page = await open(phone(320, 568));
  await page.goto("/solver");
  await solve(page, EASY.givens);
  await button(page, "Watch it solved").click();
  const words = page.locator(".reasoning-words p");
  await inSight(words);
  await isAbove(words, named(page, "group", "Soft keys"));
});
