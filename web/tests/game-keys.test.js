// The game by keyboard and screen reader.

import assert from "node:assert/strict";
import { PUZZLE, play, SOLUTION } from "./game.js";
import { assertAccessible, browserTests, button, named } from "./suite.js";

const test = browserTests();
/** For keys as other layouts and systems report them. */
const rawKey = (page, init) =>
  page
    .getByRole("grid")
    .evaluate((grid, key) => grid.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, ...key })), init);

test("a whole game is played by keyboard alone", async (context) => {
  const game = await play(context);
  await game.type("ArrowRight");
  for (const [cell, given] of [...PUZZLE].entries()) {
    if (given === "0") await game.type(`Digit${SOLUTION[cell]}`);
    await game.type("ArrowRight", ...(cell % 9 === 8 ? ["ArrowDown"] : []));
  }
  await game.stored((stored) => [stored.status, stored.mistakes], ["solved", 0]);
  await game.hears(/Solved! Time \d+:\d\d\. Mistakes 0\./);
  await game.type("Tab", "Tab", "Enter");
  await game.page.waitForURL((url) => url.pathname !== game.path);
});

test("modifiers and letters choose what a digit writes", async (context) => {
  const game = await play(context);
  await game.pick(1);
  await game.type("Shift+Digit1", "Control+Digit2", "x", "Digit3", "c", "Digit4", "v", "Digit5");
  await game.says(1, "empty, notes 2 4, corner 1 3, Orange marker");
  await game.type("Space", "Space", "Digit6", "n", "Digit7", "n", "Digit2");
  await game.says(1, "2, Orange marker");
  await game.type("Control+z");
  await game.says(1, "empty, notes 2 4 7, corner 1 3 6, Orange marker");
  await game.type("Control+y", "Control+z", "Control+Shift+Z", "Delete");
  await game.says(1, "empty, Orange marker");
  await game.type("Backspace", "z", "Digit2", "Digit0");
  await game.stored((stored) => [stored.values[1], stored.markers[1]], ["0", 0]);
});

test("arrows move and wrap, Shift extends, Ctrl+A takes all and Esc none", async (context) => {
  const game = await play(context);
  await game.pick(0);
  await game.type("ArrowUp", "Shift+ArrowLeft", "Shift+ArrowUp");
  await game.selected([71, 72, 80]);
  assert.equal(
    await game.page.getByRole("grid").getAttribute("aria-activedescendant"),
    await game.cells.nth(71).getAttribute("id"),
  );
  await game.type("Control+a");
  await game.selected([...Array(81).keys()]);
  await game.type("Escape");
  await game.selected([]);
});

test("AZERTY, QWERTZ and the number pad work, with Shift as Windows reports it", async (context) => {
  const game = await play(context);
  await game.pick(1);
  await rawKey(game.page, { code: "Numpad3", key: "PageDown", modifierNumLock: true });
  await game.says(1, "empty, corner 3");
  await rawKey(game.page, { code: "Digit2", key: "é" });
  await game.says(1, "2");
  await rawKey(game.page, { code: "KeyY", key: "z", ctrlKey: true });
  await game.says(1, "empty, corner 3");
  await rawKey(game.page, { code: "Digit4", key: "4", metaKey: true });
  await rawKey(game.page, { code: "Numpad2", key: "2", modifierNumLock: true });
  await game.stored((stored) => [stored.values[1], stored.mistakes], ["2", 0]);
});

test("Shift held while the window loses focus is forgotten", async (context) => {
  const game = await play(context);
  await game.pick(1);
  await rawKey(game.page, { code: "ShiftLeft", key: "Shift", shiftKey: true });
  await game.press(3);
  await game.says(1, "empty, corner 3");
  await game.page.evaluate(() => dispatchEvent(new Event("blur")));
  await game.press(2);
  await game.says(1, "2");
});

test("letters act only on the board, which keeps the focus when the pad is clicked", async (context) => {
  const game = await play(context);
  await game.enter(1, 2);
  await game.type("n");
  await game.stored((stored) => stored.you.notes_mode, true);
  await button(game.page, "Erase").focus();
  await game.type("n", "Space");
  await game.stored((stored) => [stored.values[1], stored.you.notes_mode], ["0", true]);
});

test("where digits need Shift, as on a French keyboard, Shift and a digit enter it", async (context) => {
  const game = await play(context);
  await game.pick(1);
  await rawKey(game.page, { code: "ShiftLeft", key: "Shift", shiftKey: true });
  await rawKey(game.page, { code: "Digit2", key: "2", shiftKey: true });
  await game.says(1, "2");
});

test("the Menu key opens the cell's menu, which gives the focus back", async (context) => {
  const game = await play(context);
  await game.pick(1);
  await game.type("ContextMenu");
  await game.item("Set 2").waitFor();
  await game.type("ArrowDown", "Enter", "ArrowRight");
  await game.says(1, "2");
  await game.selected([2]);
});

test("houses are read out, changes and mistakes announced, and ? lists the keys", async (context) => {
  const game = await play(context);
  await game.pick(1);
  await game.type("r", "l", "b", "Digit8");
  await game.hears(
    /Row 1: 8, blank, blank, blank, 1, 7, blank, 6, blank\nColumn 2: blank, .*\nBox 1: 8, blank, blank, 4/,
  );
  await game.hears(/Row 1, column 2, 8, conflict\nRow 1, column 2 is wrong. Mistakes: 1./);
  await game.type("?");
  await named(game.page, "dialog", "Keyboard shortcuts").waitFor();
  await assertAccessible(game.page);
  await game.type("Digit2", "Escape");
  await game.says(1, "8, conflict, wrong");
});

test("a cell that assistive software activates is selected", async (context) => {
  const game = await play(context);
  await game.cells.nth(40).evaluate((cell) => cell.click());
  await game.selected([40]);
});
