// The game under a thumb.

import assert from "node:assert/strict";
import { join, nearlySolved, PUZZLE, play, SOLUTION } from "./game.js";
import { phone, soon } from "./harness.js";
import { blanksOf } from "./puzzles.js";
import { assertAccessible, browserTests, button, named } from "./suite.js";
import { finger } from "./touch.js";

const test = browserTests();

/** Holds the page's timers, so that a slow machine cannot turn a drag into a long press. */
async function stopTime(page) {
  await page.evaluate(() => {
    globalThis.setTimeout = () => 0;
  });
}

async function assertFits({ page, cells }, { width, height }, cellSize, keySize) {
  const boxesOf = (locator) => locator.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  await soon(async () => {
    const grid = await boxesOf(cells);
    const keys = await boxesOf(button(page, /^\d$/));
    const controls = await boxesOf(page.locator("main :is(a, button):visible"));
    for (const [boxes, least] of [
      [grid, cellSize],
      [keys, keySize],
      [controls, 44],
    ]) {
      for (const box of boxes) {
        assert.ok(
          Math.min(box.width, box.height) >= least,
          `${JSON.stringify(box)} is under ${least} on ${width}x${height}`,
        );
        assert.ok(
          box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height,
          `off ${width}x${height}`,
        );
      }
    }
    const [panel] = await boxesOf(page.locator(".panel"));
    assert.ok(
      height > width ? panel.top >= grid[80].bottom + 8 : panel.left >= grid[80].right,
      "the panel is on the grid",
    );
    const size = await page.evaluate(() => [
      document.documentElement.scrollWidth,
      document.documentElement.scrollHeight,
    ]);
    assert.deepEqual(size, [width, height]);
  });
}

test("a whole game is played by taps, and the next is one tap away", async (context) => {
  const game = await play(context, phone());
  await game.enter(1, 3);
  await game.says(1, "3, wrong");
  const keys = await Promise.all([..."123456789"].map((digit) => button(game.page, digit).boundingBox()));
  const { x, y, width } = await game.centreOf(0);
  for (const cell of blanksOf(PUZZLE)) {
    const key = keys[SOLUTION[cell] - 1];
    await game.page.touchscreen.tap(x + (cell % 9) * width, y + Math.floor(cell / 9) * width);
    await game.page.touchscreen.tap(key.x + key.width / 2, key.y + key.height / 2);
  }
  await named(game.page, "heading", "Solved!").waitFor();
  await game.stored((stored) => [stored.status, stored.mistakes], ["solved", 1]);
  assert.match(await game.page.locator(".ending dl").textContent(), /^Time\d+:\d\dMistake1Hints0$/);
  assert.equal(await named(game.page, "link", "Replay").getAttribute("href"), `${game.path}/replay`);
  await assertAccessible(game.page);

  await game.press("Next game");
  await game.page.waitForURL((url) => url.pathname !== game.path);
  await button(game.page, "Undo").waitFor();
  await game.page.goBack();
  await named(game.page, "heading", "Solved!").waitFor();
});

test("a game is resumed on another device with its notes, history and mistakes, and the two stay in step", async (context) => {
  const first = await play(context, phone());
  await first.pick(1);
  await first.press("Notes", 2, 3, "Notes", 3);
  await first.stored((game) => game.mistakes, 1);

  const second = await join(context, first);
  await second.says(1, "3, wrong");
  await second.page.getByText("Mistake 1").waitFor();
  await second.press("Undo");
  await second.says(1, "empty, notes 2 3");
  await first.says(1, "empty, notes 2 3");
  await first.press("Redo");
  await second.says(1, "3, wrong");
});

test("the pad, the tools and a hint fit every size of phone, and never cover the grid", async (context) => {
  const game = await play(context, phone());
  for (const [width, height, cell, key] of [
    [480, 800, 44, 60],
    [412, 780, 44, 60],
    [390, 664, 41, 48],
    [375, 553, 36, 44],
    [360, 560, 36, 44],
    [750, 340, 34, 44],
  ]) {
    await game.page.setViewportSize({ width, height });
    for (const [opener, closer] of [
      ["Tools", "Pad"],
      ["Hint", "Close"],
    ]) {
      await button(game.page, "1").waitFor();
      await assertFits(game, { width, height }, cell, key);
      await game.press(opener);
      await button(game.page, closer).waitFor();
      await assertFits(game, { width, height }, cell, key);
      await game.press(closer);
    }
  }
});

test("turning the phone sideways keeps the selection and the mode, and taps land true", async (context) => {
  const game = await play(context, phone());
  await game.pick(1);
  await game.press("Notes", 2);
  await game.page.setViewportSize({ width: 750, height: 340 });
  await game.press(3);
  await game.says(1, "empty, notes 2 3");
  await game.enter(79, 8);
  await game.says(79, "empty, notes 8");
});

test("a tap on a grid line selects the nearest cell", async (context) => {
  const game = await play(context, phone());
  const { x, y, width } = await game.centreOf(20);
  await game.page.touchscreen.tap(x + width / 2, y + width / 2);
  await game.selected([30]);
  await game.page.touchscreen.tap(x + width / 2 - 1, y);
  await game.selected([20]);
  await game.page.touchscreen.tap(x - 2.5 * width - 1, y);
  await game.selected([18]);
});

test("two fast taps on neighbouring cells select the second and enter nothing", async (context) => {
  const game = await play(context, phone(), { puzzle: nearlySolved(3) });
  const { x, y, width } = await game.centreOf(1);
  for (const across of [0.45, 0.55, 0.55]) await game.page.touchscreen.tap(x + across * width, y);
  await game.stored((stored) => [stored.you.selection, stored.values], [[2], nearlySolved(3)]);
  assert.equal(await game.page.evaluate(() => visualViewport.scale), 1);
});

test("a drag selects several cells once it has gone half a cell, and a digit then makes notes", async (context) => {
  const game = await play(context, phone());
  await stopTime(game.page);
  const touch = await finger(game.page);
  const { x, y, width } = await game.centreOf(1);
  await touch.down({ x: x + width * 0.3, y });
  await touch.move({ x: x + width * 0.75, y });
  await touch.up();
  await game.stored((stored) => stored.you.selection, [1]);

  await touch.down({ x, y });
  await touch.move(await game.centreOf(3));
  await touch.up();
  await game.selected([1, 2, 3]);
  await game.press(3);
  await game.stored((stored) => [stored.values, stored.notes.slice(1, 4)], [PUZZLE, [4, 4, 4]]);
});

test("the tap after a flick counts, even if the flick began on pencil marks that it redrew", async (context) => {
  const game = await play(context, phone());
  await stopTime(game.page);
  const touch = await finger(game.page);
  const start = await game.centreOf(1);
  const key = await button(game.page, "8").boundingBox();
  async function flickAndTap() {
    await touch.flick(start, 2 * start.width);
    await game.page.touchscreen.tap(key.x + key.width / 2, key.y + key.height / 2);
  }
  await flickAndTap();
  await game.stored((stored) => stored.notes.slice(1, 4), [128, 128, 128]);

  await game.pick(0);
  await game.cellsWith(":has(.stressed)", [1, 2, 3]);
  await flickAndTap();
  await game.stored((stored) => stored.notes.slice(1, 4), [0, 0, 0]);
});

test("a long press opens the cell's menu in the pad's place", async (context) => {
  const game = await play(context, phone());
  const touch = await finger(game.page);
  await touch.down(await game.centreOf(3));
  await game.item("Set 9").waitFor();
  await touch.up();
  assert.ok((await game.page.getByRole("menu").boundingBox()).y > (await game.centreOf(80)).y);
  await assertAccessible(game.page);
  await game.item("Set 9").tap();
  await game.says(3, "9");
});

test("a selection highlights its peers, its digit, and that digit in pencil marks", async (context) => {
  const game = await play(context, phone());
  await game.pick(40);
  await game.press("Notes", 8);
  await game.pick(0);
  await game.cellsWith(".peer", [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 18, 19, 20, 27, 36, 45, 54, 63, 72]);
  await game.cellsWith(".same", [0, 22, 53, 55]);
  await game.cellsWith(":has(.stressed)", [40]);
  assert.equal(await button(game.page, "8").getAttribute("aria-description"), "5 left");
});

test("with digit-first entry, each tapped cell gets the chosen digit", async (context) => {
  const game = await play(context, phone(), { settings: { digitFirst: true } });
  await game.press(2);
  for (const cell of [1, 17]) await game.pick(cell);
  await game.press(2);
  await game.pick(2);
  await game.stored(({ values, you }) => [values[1], values[17], values[2], you.selection], ["2", "2", "0", [2]]);
});

test("a game is won with conflicts, wrong digits, mistakes and the timer all hidden", async (context) => {
  const settings = { showConflicts: false, showWrong: false, showMistakes: false, showTimer: false };
  const game = await play(context, phone(), { puzzle: nearlySolved(2), settings });
  await game.page.getByRole("timer").waitFor({ state: "hidden" });
  await game.enter(1, 2);
  await game.enter(2, 2);
  await game.stored((stored) => [stored.status, stored.conflicts.length > 0], ["playing", true]);
  await game.sign("Saved");
  await game.says(2, "2");
  assert.equal(await game.page.getByText(/^Mistakes?$/).isVisible(), false);
  assert.doesNotMatch(await game.announcements(), /wrong|conflict|Mistakes/);
  await game.press(3);
  await named(game.page, "heading", "Solved!").waitFor();
});

test("at 200% text the page grows downwards only", async (context) => {
  const game = await play(context, phone(375, 553));
  await game.page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  await game.enter(1, 2);
  await game.says(1, "2");
  await game.press("Pause", "Resume", "Tools", "Fill notes");
  await game.says(2, "empty, notes 3");
  assert.equal(await game.page.evaluate(() => document.documentElement.scrollWidth), 375);
  const top = await named(game.page, "link", "Home").evaluate((home) => home.getBoundingClientRect().top + scrollY);
  assert.ok(top >= 0, "the bar cannot be scrolled to");
});
