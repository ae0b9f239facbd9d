// Hints in their three stages, and a hard puzzle solved with the tools.

import assert from "node:assert/strict";
import { join, newGame, play } from "./game.js";
import { DESKTOP, phone, soon } from "./harness.js";
import { assertAccessible, browserTests, button, named, sees } from "./suite.js";

const test = browserTests();
/** From `ninefold generate`. It cannot be solved by singles alone. */
const HARD = "000186029700000000009000300456700000090502060000001475002000900000000008680917000";

/** Plays hints through the API until the next one eliminates, and gives that. */
async function upToAnElimination(seat) {
  for (;;) {
    const { hint } = await seat.apply({ type: "hint" });
    if (!hint.place.length) return hint;
    await seat.apply({ type: "take_hint" });
  }
}

test("a hint says where to look, then draws and explains, then applies, and counts once", async (context) => {
  const game = await play(context, phone());
  await game.press("Hint");
  await game.stored((stored) => stored.hints_used, 1);
  const { hint } = await game.apply({ type: "hint" });
  const card = game.page.locator(".hint");
  await card.getByText(hint.look).waitFor();
  assert.equal(await game.page.locator(".overlay text").count(), 0, "the first stage gives the digit away");

  await game.press("Explain");
  await card.getByText(hint.text).waitFor();
  const [{ cell, digit }] = hint.place;
  assert.equal(await game.page.locator(".overlay .overlay-place").textContent(), `${digit}`);
  assert.ok((await game.announcements()).includes(hint.text));
  await assertAccessible(game.page);

  await game.press("Apply");
  await game.says(cell, `${digit}`);
  await game.stored((stored) => stored.hints_used, 1);
  assert.equal(await game.page.locator(".overlay *").count(), 0);
});

test("the hint for a wrong digit offers to rewind to before it", async (context) => {
  const game = await play(context);
  await game.enter(3, 9);
  await game.enter(1, 3);
  await game.enter(6, 4);
  await game.press("Hint", "Rewind");
  await game.stored((stored) => stored.values.slice(0, 7), "8009170");
  await game.says(1, "empty");
  await game.press("Redo");
  await game.says(1, "3, wrong");
});

test("a hint goes when the board changes under it, and needs a connection", async (context) => {
  const game = await play(context);
  await game.type("h");
  await game.press("Explain");
  await game.enter(1, 2);
  await game.page.locator(".hint").waitFor({ state: "detached" });
  await game.page.context().setOffline(true);
  await game.sign("Offline");
  await game.press("Hint");
  await game.hears(/A hint needs a connection\. You can play on/);
});

test("a hint goes when the notes come to show its eliminations", async (context) => {
  const game = await play(context, DESKTOP, { puzzle: HARD });
  const hint = await upToAnElimination(game);
  await game.apply({ type: "fill_notes" });
  await named(game.page, "gridcell", /notes/).first().waitFor();
  await game.press("Hint");
  const card = game.page.locator(".hint");
  await card.getByText(hint.look).waitFor();
  for (const { cell, digit } of hint.eliminate) {
    await game.apply({ type: "enter", cells: [cell], digit, as: "note", on: false });
  }
  await card.waitFor({ state: "detached" });
});

/** Enters every cell that shows one candidate, and tells whether there was any. */
async function enterLoneCandidates(game) {
  const names = await game.cells.evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  const lone = names.flatMap((name, cell) => (/candidates \d$/.test(name) ? [[cell, name.at(-1)]] : []));
  for (const [cell, digit] of lone) {
    await game.enter(cell, digit);
    await game.says(cell, digit);
  }
  return lone.length > 0;
}

for (const [size, device] of Object.entries({ phone: phone(375, 553), desktop: DESKTOP })) {
  test(`a hard puzzle is solved with candidates and hints on a ${size}`, async (context) => {
    const game = await play(context, device, { puzzle: HARD });
    const { page } = game;
    await game.press(...(size === "phone" ? ["Tools", "Candidates", "Pad"] : ["Candidates"]));
    await named(page, "gridcell", /candidates/)
      .first()
      .waitFor();
    let eliminations = 0;
    while (await named(page, "gridcell", /empty/).count()) {
      if (await enterLoneCandidates(game)) continue;
      const before = await page.getByRole("grid").textContent();
      await game.press("Hint", "Explain");
      await button(page, "Apply").waitFor();
      eliminations += await page.locator(".overlay-mark.eliminate").count();
      await game.press("Apply");
      await page.waitForFunction((old) => document.querySelector("[role=grid]").textContent !== old, before);
    }
    await game.stored((stored) => [stored.status, stored.mistakes], ["solved", 0]);
    assert.ok(eliminations > 0);
  });
}

test("a hint warns once of notes that lack their digit, and can complete them", async (context) => {
  const game = await play(context, phone(320, 568));
  const note = (cell, digit) => game.apply({ type: "enter", as: "note", cells: [cell], digit });
  await note(1, 3);
  await game.press("Hint");
  await sees(game.page, "The notes in r1c2 lack the digit that belongs there.");
  await assertAccessible(game.page);
  await game.press("Go on", "Close", "Hint");
  await button(game.page, "Explain").click({ trial: true });
  await game.press("Close");
  await note(3, 4);
  await game.press("Hint", "Complete them");
  await game.says(1, "empty, notes 2 3");
  await game.says(3, "empty, notes 3 4 9");
});

test("no note or candidate shows under a step that takes it as gone", async (context) => {
  const seat = await newGame(context.server, { puzzle: HARD, settings: { showCandidates: true } });
  const { eliminate } = await upToAnElimination(seat);
  await seat.apply({ type: "fill_notes" });
  for (const { cell, digit } of eliminate)
    await seat.apply({ type: "enter", as: "note", cells: [cell], digit, on: false });
  const game = await join(context, seat);
  const [{ cell, digit }] = eliminate;
  const offers = async () => (await game.cells.nth(cell).textContent()).includes(digit);
  await soon(async () => assert.ok(await offers()));
  await game.press("Hint", "Explain");
  await sees(game.page, "the notes have ruled out");
  assert.ok(!(await offers()));

  const stale = await play(context);
  await stale.apply({ type: "enter", as: "note", cells: [1], digit: 2 });
  await stale.apply({ type: "enter", as: "note", cells: [1], digit: 8 });
  await stale.says(1, "empty, notes 2 8");
  await stale.press("Hint", "Explain");
  await stale.says(1, "empty, notes 2");
});

test("with candidates off, an elimination and a Disqualify show as crossed-out digits", async (context) => {
  const seat = await newGame(context.server, { puzzle: HARD });
  const [{ cell, digit }] = (await upToAnElimination(seat)).eliminate;
  const game = await join(context, seat, phone());
  await game.press("Hint", "Explain", "Apply");
  await game.says(cell, `empty, not ${digit}`);
  assert.ok(await game.cells.nth(cell).locator(`.cell-struck .d${digit}`).isVisible());

  const other = await play(context);
  await other.pick(3, { button: "right" });
  await other.item("Disqualify 4").click();
  await other.says(3, "empty, not 4");
});

test("on a small phone the legend opens with the explanation still in sight", async (context) => {
  const seat = await newGame(context.server, { puzzle: HARD });
  await upToAnElimination(seat);
  const game = await join(context, seat, phone(320, 568));
  await game.press("Hint", "Explain");
  await game.page.getByText("What the drawing means").tap();
  await sees(game.page, "A candidate that can go");
  await soon(async () => {
    const [card, words, symbol] = await Promise.all(
      [".hint-text", ".reasoning-words", ".legend li"].map((css) => game.page.locator(css).first().boundingBox()),
    );
    assert.ok(words.y >= card.y && symbol.y + symbol.height <= card.y + card.height);
  });
});

test("on a phone a hint numbers the board, and a card that overflows says that there is more", async (context) => {
  const seat = await newGame(context.server, { puzzle: HARD });
  await upToAnElimination(seat);
  const game = await join(context, seat, phone(320, 460));
  const { page } = game;
  await game.press("Hint", "Explain");
  for (const name of ["r9", "c9"]) {
    const { x, y, width } = await page.getByText(name, { exact: true }).boundingBox();
    assert.ok(x >= 0 && y >= 0 && x + width <= 320, name);
  }
  await page.getByText("What the drawing means").tap();
  await button(page, "More").waitFor();
  await assertAccessible(page);
  await page.locator(".hint-text").evaluate((words) => words.scrollTo(0, 9999));
  await button(page, "More").waitFor({ state: "hidden" });
});
