// The strategy tools and the menus, with a mouse.

import assert from "node:assert/strict";
import { join, nearlySolved, newGame, play } from "./game.js";
import { phone } from "./harness.js";
import { assertAccessible, browserTests, button, named } from "./suite.js";

const test = browserTests();
const menuOf = async ({ page }) => {
  await page.getByRole("menu").waitFor();
  return page.getByRole("menuitem").evaluateAll((items) => items.map((item) => item.ariaLabel ?? item.textContent));
};
const MARKERS = ["Yellow marker", "Green marker", "Pink marker", "Blue marker", "No marker"];

test("candidates show in place of notes, a note's key strikes and restores one, and Fill notes copies them", async (context) => {
  const game = await play(context);
  await game.press("Candidates");
  await game.says(3, "empty, candidates 3 4 9");
  await game.pick(3);
  await game.press("Notes", 4);
  await game.says(3, "empty, candidates 3 9");
  await game.press(4, 3, "Fill notes", "Candidates");
  await game.says(3, "empty, notes 4 9, not 3");
  await game.type("Shift+Digit9");
  await game.press("Pink marker", "Highlight 9");
  await game.says(3, "empty, notes 4 9, corner 9, not 3, Pink marker, highlighted");
  await assertAccessible(game.page);
  await game.stored((stored) => [stored.struck[3], stored.notes[3]], [4, 264]);
});

test("one filter at a time lights cells, in place of the other highlights", async (context) => {
  const game = await play(context);
  const { candidates } = await game.player.api("GET", game.path);
  const where = (passes) => candidates.flatMap((mask, cell) => (passes(mask) ? [cell] : []));
  await game.pick(0);
  await game.press("Highlight 2");
  await game.cellsWith(
    ".lit",
    where((mask) => mask & 2),
  );
  await game.cellsWith(".peer, .same", []);
  await game.says(1, "empty, highlighted");
  await game.press("Pairs");
  await game.cellsWith(
    ".lit",
    where((mask) => mask.toString(2).replaceAll("0", "") === "11"),
  );
  assert.deepEqual(await game.page.getByRole("button", { pressed: true }).allTextContents(), ["Pairs"]);
  await game.press("Clear");
  await game.cellsWith(".lit", []);
  await game.cellsWith(".same", [0, 22, 53, 55]);
});

test("markers come from the toolbar and from the pad in colour mode, and are cleared in one Move", async (context) => {
  const game = await play(context);
  await game.pick(0);
  await game.press("Green marker");
  await game.pick(1);
  await game.press("Colour", 9);
  await game.says(0, "8, given, Green marker");
  await game.says(1, "empty, Grey marker");
  await game.press("Clear markers");
  await game.says(0, "8, given");
  await game.press("Undo");
  await game.stored((stored) => stored.markers.slice(0, 2), [2, 9]);
});

test("on a phone, choosing corner mode brings back the pad, which leads out of it again", async (context) => {
  const game = await play(context, phone());
  await game.pick(1);
  await game.press("Tools");
  await button(game.page, "Pad").waitFor();
  await assertAccessible(game.page);
  await game.press("Corner", 3, "Corner");
  await game.says(1, "empty, corner 3");
  await game.press(2);
  await game.says(1, "2");
});

test("the menu is built for the cell, or in the plural for several", async (context) => {
  const game = await play(context);
  await game.pick(1, { button: "right" });
  assert.deepEqual(await menuOf(game), ["Undo", "Set 2", "Set 3", "Disqualify 2", "Disqualify 3", ...MARKERS]);
  await assertAccessible(game.page);
  await game.type("Escape");
  await game.pick(3, { modifiers: ["Control"] });
  await game.pick(1, { button: "right" });
  assert.deepEqual(await menuOf(game), ["Undo", ...[2, 3, 4, 9].map((digit) => `Disqualify ${digit}s`), ...MARKERS]);
  await game.item("Disqualify 3s").click();
  await game.stored((stored) => stored.struck.slice(1, 4), [4, 0, 4]);

  await game.pick(0, { button: "right" });
  await game.selected([0]);
  assert.deepEqual(await menuOf(game), ["Undo", ...MARKERS]);
  await game.item("Undo").click();
  await game.stored((stored) => stored.struck.slice(1, 4), [0, 0, 0]);
});

test("Ctrl-click adds and removes cells, and a diagonal drag takes only the diagonal", async (context) => {
  const game = await play(context);
  const [from, to] = [await game.centreOf(0), await game.centreOf(30)];
  await game.page.mouse.move(from.x, from.y);
  await game.page.mouse.down();
  await game.page.mouse.move(to.x + 3, to.y - 3, { steps: 4 });
  await game.page.mouse.up();
  await game.selected([0, 10, 20, 30]);
  for (const cell of [80, 10]) await game.pick(cell, { modifiers: ["Control"] });
  await game.selected([0, 20, 30, 80]);
});

test("a digit on a mixed selection fills in where it is missing, and then takes it from all", async (context) => {
  const game = await play(context);
  await game.pick(1);
  await game.type("Control+Digit3");
  for (const cell of [0, 2]) await game.pick(cell, { modifiers: ["Control"] });
  await game.press(3);
  await game.stored((stored) => stored.notes.slice(0, 3), [0, 4, 4]);
  await game.press(3);
  await game.stored((stored) => stored.notes.slice(0, 3), [0, 0, 0]);
});

test("a double click enters a lone candidate, but not across two cells", async (context) => {
  const game = await play(context, undefined, { puzzle: nearlySolved(3) });
  const { x, y, width } = await game.centreOf(1);
  await game.page.mouse.click(x + width / 2 - 2, y);
  await game.page.mouse.move(x + width / 2 + 2, y);
  await game.page.mouse.down({ clickCount: 2 });
  await game.page.mouse.up({ clickCount: 2 });
  await game.cells.nth(3).dblclick();
  await game.stored((stored) => stored.values.slice(1, 4), "009");
});

test("with `clean` off, a digit leaves its peers' notes alone", async (context) => {
  const game = await play(context, undefined, { settings: { clean: false } });
  await game.press("Fill notes");
  await game.enter(1, 2);
  await game.stored((stored) => [stored.values[1], stored.notes[2]], ["2", 6]);
});

test("the game's menu rewinds, restarts and opens its dialogs", async (context) => {
  const game = await play(context);
  for (const [cell, digit] of [
    [3, 9],
    [1, 3],
    [6, 4],
  ])
    await game.enter(cell, digit);
  await game.says(1, "3, wrong");
  await assertAccessible(game.page);
  await game.press("Menu");
  await button(game.page, "Restart").waitFor();
  await assertAccessible(game.page);
  await game.press("Rewind to before the mistake");
  await game.says(6, "empty");
  await game.says(3, "9");
  await game.press("Menu", "Restart");
  await game.says(3, "empty");
  for (const name of ["Invite", "Continue on another device", "Share or print", "Settings"]) {
    await game.press("Menu", name);
    await named(game.page, "dialog", /^(?!.*rated)/).waitFor();
    await game.press("Close");
  }
});

/** Every button in `scope` must be whole on the screen, fit a thumb, and hold its words. Gives their widths. */
async function assertKeysFit(scope, { width, height }) {
  const keys = await scope.locator("button:visible").evaluateAll((all) =>
    all.map((key) => ({
      ...key.getBoundingClientRect().toJSON(),
      name: key.ariaLabel ?? key.textContent,
      spill: key.scrollWidth - key.clientWidth,
    })),
  );
  for (const key of keys) {
    const onScreen = key.left >= 0 && key.top >= 0 && key.right <= width && key.bottom <= height;
    assert.ok(onScreen && Math.min(key.width, key.height) >= 43.5 && key.spill <= 0, JSON.stringify(key));
  }
  return keys.map((key) => Math.round(key.width));
}

for (const [width, height] of [
  [320, 480],
  [375, 553],
  [568, 320],
]) {
  test(`each group of tools, and the menu of a cell with nine candidates, fit ${width}x${height}`, async (context) => {
    const seat = await newGame(context.server, { puzzle: "0".repeat(81), allow_ambiguous: true });
    const game = await join(context, seat, phone(width, height));
    const { page } = game;
    await game.enter(80, 1);
    await game.press("Tools");
    for (const name of ["Notes", "Highlight", "Colours"]) {
      await named(page, "tab", name).tap();
      await page.getByRole("tab", { name, selected: true }).waitFor();
      await assertKeysFit(page.locator(".tools"), { width, height });
      assert.equal(new Set(await assertKeysFit(named(page, "group", name), { width, height })).size, 1, name);
    }
    await assertAccessible(page);
    await game.press("Undo");
    await game.says(80, "empty");
    await game.type("Shift+F10");
    await game.item("Disqualify 9").waitFor();
    assert.equal((await assertKeysFit(page.getByRole("menu"), { width, height })).length, 24);
  });
}

test("the browser's own Print has the board, and none of the controls", async (context) => {
  const { page } = await play(context);
  await button(page, "Pairs").waitFor();
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.getByRole("button").count(), 0);
  assert.ok(await page.getByRole("grid").isVisible());
});
