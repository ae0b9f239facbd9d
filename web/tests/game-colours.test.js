// Two colours on a cell and colours on single candidates: the palette, and how the board draws and names them.

import assert from "node:assert/strict";
import { PNG } from "pngjs";
import { invite, join, newGame, play, provisioned } from "./game.js";
import { phone } from "./harness.js";
import { whileDown, workerInControl } from "./outage.js";
import { assertAccessible, browserTests, button, named, sees } from "./suite.js";
import { finger } from "./touch.js";
import { newVariant } from "./variant-game.js";

const test = browserTests();
const paletteOf = ({ page }) => named(page, "group", "Palette");

/** Presses keys of the palette, some of which have a namesake among the tools. */
async function use(game, ...names) {
  for (const name of names) await button(paletteOf(game), name).click();
}

/** A game with its notes filled in and the palette open. */
async function colouring(context, device, options) {
  const seat = await newGame(context.server, options);
  await seat.apply({ type: "fill_notes" });
  const game = await join(context, seat, device);
  await game.type("m");
  await paletteOf(game).waitFor();
  return game;
}

test("in the palette a second colour joins the first and the same again comes off, while the tools recolour", async (context) => {
  const game = await play(context);
  await game.pick(0);
  await game.press("More");
  await use(game, "Blue marker", "Teal marker");
  await game.says(0, "8, given, Blue and Teal markers");
  await game.hears(/Row 1, column 1, Blue and Teal markers/);
  await assertAccessible(game.page);
  await use(game, "Blue marker");
  await game.says(0, "8, given, Teal marker");
  await use(game, "Pink marker", "Pad");
  await game.stored((stored) => [stored.markers[0], stored.second_markers?.[0]], [7, 3]);
  await game.press("Green marker");
  await game.says(0, "8, given, Green marker");
  await game.press("Undo");
  await game.says(0, "8, given, Teal and Pink markers");
  await game.press("Clear markers");
  await game.stored((stored) => [stored.markers[0], stored.second_markers], [0, undefined]);
});

test("on a phone, each candidate of a chain takes two taps", async (context) => {
  const game = await play(context, phone(320, 568));
  await game.press("Tools", "Candidates");
  await named(game.page, "tab", "Colours").tap();
  await game.press("More", "Candidate 2");
  await game.pick(1);
  await game.press("Green marker", "Candidate 3", "Pink marker");
  await game.pick(3);
  await game.press("Green marker");
  await game.says(1, "empty, candidates 2 3, 2 in Green, 3 in Pink");
  await game.says(3, "empty, candidates 3 4 9, 3 in Green");
  await game.stored((stored) => stored.candidate_markers?.slice(0, 4), [0, 320, 0, 200]);
  await assertAccessible(game.page);
  await game.press("Green marker");
  await game.hears(/Row 1, column 4, 3 with no colour/);
});

test("a colour goes only on a digit that shows, and is hidden with it", async (context) => {
  const game = await colouring(context);
  await game.pick(1);
  await use(game, "Candidate 9", "Lime marker");
  await sees(game.page, "There is no small 9 here");
  await game.pick(3, { modifiers: ["Control"] });
  await use(game, "Lime marker");
  await game.stored((stored) => stored.candidate_markers?.slice(0, 4), [0, 0, 0, 800_000_000]);
  await game.pick(3);
  await game.type("Control+Digit9");
  await game.says(3, "empty, notes 3 4");
  await game.type("x", "Digit9");
  await game.says(3, "empty, notes 3 4, corner 9, 9 in Lime");
  await game.cellsWith(":has(.cell-edge > .d9.marker-8)", [3]);
});

test("the keyboard alone chooses the digit and gives the colour", async (context) => {
  const game = await colouring(context);
  await game.type("ArrowRight", "ArrowRight", "Digit1", "Digit4", "m", "Digit2", "m", "Digit3");
  await game.says(1, "empty, notes 2 3, Yellow and Blue markers, 2 in Green, 3 in Pink");
  await game.hears(/Candidate 3/);
  await game.type("Shift+Digit2", "Delete");
  await game.says(1, "empty, notes 2 3, Yellow and Blue markers, 3 in Pink");
  await game.type("Shift+Digit2", "Digit0");
  await game.says(1, "empty, notes 2 3, 3 in Pink");
  await game.type("z", "Digit2");
  await game.says(1, "2");
});

test("the brush colours the digit under the mouse, with Shift in the colour before, and enters nothing", async (context) => {
  const game = await colouring(context);
  const click = (cell, digit, options) =>
    game.cells
      .nth(cell)
      .locator(`.d${digit}`)
      .click({ force: true, ...options });
  await use(game, "Brush", "Candidate 2", "Orange marker", "Violet marker");
  await click(3, 9);
  await click(3, 4, { modifiers: ["Shift"] });
  await click(1, 3);
  await game.says(3, "empty, notes 3 4 9, 4 in Orange, 9 in Violet");
  await game.says(1, "empty, notes 2 3, 3 in Violet");
  await click(17, 2, { clickCount: 2 });
  await use(game, "Pad");
  await game.pick(2);
  await game.sign("Saved");
  assert.deepEqual(await game.edits(), ["fill_notes", ...Array(5).fill("mark_candidate")]);
});

test("with digit-first entry the brush is in hand: a drag is one Move, and a long press colours nothing", async (context) => {
  const game = await play(context, phone(), { settings: { digitFirst: true } });
  await provisioned(game.page);
  await game.press(5, "Tools");
  await named(game.page, "tab", "Colours").tap();
  await game.press("More", "Blue marker");
  const touch = await finger(game.page);
  await touch.down(await game.centreOf(1));
  await touch.move(await game.centreOf(3));
  await touch.up();
  await game.cellsWith(".marker-4", [1, 2, 3]);
  await touch.down(await game.centreOf(10));
  await game.page.getByRole("menu").waitFor();
  await touch.up();
  await game.pick(6);
  await game.cellsWith(".marker-4", [1, 2, 3, 6]);
  await game.sign("Saved");
  assert.deepEqual(await game.edits(), ["add_marker", "add_marker"]);
});

test("a game without such colours draws its first screen without their code, and can still begin them offline", async (context) => {
  const seat = await newGame(context.server);
  const page = await context.open({ player: seat.player });
  await page.route(/\/(palette|colours)\.(js|css)$/, () => {});
  await page.goto(seat.path);
  await button(page, "More").waitFor();

  const game = await join(context, seat);
  await provisioned(game.page);
  await game.page.context().setOffline(true);
  await game.pick(1);
  await game.press("More");
  await use(game, "Yellow marker", "Grey marker");
  await game.says(1, "empty, Yellow and Grey markers");
});

test("with no server, colours outlast a reload, can be undone, and are sent later", async (context) => {
  const game = await colouring(context, { secure: true });
  await workerInControl(game.page);
  await game.pick(3);
  await game.type("Digit1", "Digit2", "Shift+Digit9", "Digit9", "Digit5");
  await game.stored((stored) => stored.candidate_markers?.[3], 500_000_000);
  await game.sign("Saved");
  await whileDown(context.server, async () => {
    await game.type("Shift+Digit3", "Digit6");
    await game.page.reload();
    await game.says(3, "empty, notes 3 4 9, Yellow and Green markers, 3 in Violet, 9 in Orange");
    await game.press("Undo", "Undo");
    await game.says(3, "empty, notes 3 4 9, Yellow and Green markers, 9 in Grey");
  });
  await game.stored((stored) => [stored.second_markers?.[3], stored.candidate_markers?.[3]], [2, 900_000_000]);
});

test("teammates colour one cell together, and an undo leaves the other's later colours alone", async (context) => {
  const ann = await colouring(context, undefined, { name: "Ann" });
  const bob = await join(context, await invite(context.server, ann, "Bob"));
  await ann.pick(1);
  await ann.type("Digit1", "Shift+Digit2", "Digit2");
  await bob.says(1, "empty, notes 2 3, Yellow marker, 2 in Green, selected by Ann");
  await bob.pick(1);
  await bob.type("m");
  await use(bob, "Blue marker");
  await ann.says(1, "empty, notes 2 3, Yellow and Blue markers, 2 in Green, selected by Bob");
  await ann.hears(/Bob: Row 1, column 2, Yellow and Blue markers/);
  await ann.press("Undo");
  await ann.hears(/their work was left alone/);
  await bob.press("Undo");
  await ann.says(1, "empty, notes 2 3, Yellow marker, 2 in Green, selected by Bob");
});

test("a spectator and the replay show them, and a pause hides them", async (context) => {
  const seat = await newGame(context.server);
  const watcher = await join(context, await invite(context.server, seat, "Bo", "spectator"));
  await seat.apply({ type: "fill_notes" });
  for (const marker of [1, 4]) await seat.apply({ type: "add_marker", cells: [1], marker });
  await seat.apply({ type: "mark_candidate", cells: [1], digit: 3, marker: 2 });
  const words = "empty, notes 2 3, Yellow and Blue markers, 3 in Green";
  await watcher.says(1, words);
  await seat.apply({ type: "pause" });
  await watcher.cellsWith(":has(.inked, .cell-halves)", []);
  await watcher.page.goto(`${seat.path}/replay`);
  await watcher.page.getByRole("slider").press("End");
  await watcher.says(1, `${words}, highlighted`);
  await sees(watcher.page, "changed the colour of the 3 in row 1, column 2.");
});

test("each colour of a candidate, and each second colour, has a shape of its own", async (context) => {
  const seat = await newGame(context.server, { puzzle: "0".repeat(81), allow_ambiguous: true });
  await seat.apply({ type: "enter", as: "note", cells: [10], digit: 5 });
  const game = await join(context, seat, { ...phone(320, 568), deviceScaleFactor: 2 });
  /** Which pixels are dark, whatever their hue. */
  async function shapeOf(cell) {
    const { data } = PNG.sync.read(await game.cells.nth(cell).screenshot());
    return Array.from({ length: data.length / 4 }, (_, at) => Math.max(...data.subarray(4 * at, 4 * at + 3)) < 170);
  }
  const shapes = { 10: [], 13: [] };
  await seat.apply({ type: "mark", cells: [13], marker: 9 });
  for (let marker = 1; marker <= 9; marker++) {
    await seat.apply({ type: "add_marker", cells: [13], marker: marker < 9 ? marker : 8 });
    await seat.apply({ type: "mark_candidate", cells: [10], digit: 5, marker });
    await game.cellsWith(`:has(.inked.marker-${marker})`, [10]);
    for (const cell of [10, 13]) shapes[cell].push(await shapeOf(cell));
  }
  for (const [cell, all] of Object.entries(shapes)) {
    for (const [index, shape] of all.entries()) {
      const apart = all.slice(0, index).map((other) => other.filter((dark, at) => dark !== shape[at]).length);
      assert.ok(Math.min(...apart) >= 20, `colour ${index + 1} in cell ${cell} differs by ${apart} pixels`);
    }
  }
});

test("a small board's palette has its own digits, and all nine colours", async (context) => {
  const seat = await newVariant(context.server, { size: 4 });
  const game = await join(context, seat);
  await game.pick(seat.blanks[0]);
  await game.type("Control+Digit4", "m");
  await paletteOf(game).waitFor();
  assert.equal(await button(game.page, /^Candidate \d/).count(), 4);
  await game.type("Shift+Digit4", "Shift+Digit7", "Digit8");
  await game.says(seat.blanks[0], "empty, notes 4, 4 in Lime");
});

for (const [width, height, least] of [
  [320, 568, 44],
  [568, 320, 44],
  [320, 480, 36],
]) {
  test(`the palette fits ${width}x${height}, with keys of ${least} pixels`, async (context) => {
    const game = await colouring(context, phone(width, height));
    for (const key of await paletteOf(game).getByRole("button").all()) {
      const box = await key.boundingBox();
      const whole = box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height;
      assert.ok(whole && Math.min(box.width, box.height) >= least - 0.5, JSON.stringify(box));
    }
  });
}
