// Help that every game has: a teammate's hint, and finishing the singles.

import assert from "node:assert/strict";
import { singlesOf } from "../src/play/singles.js";
import { invite, join, nearlySolved, newGame, PUZZLE, play, provisioned, SOLUTION } from "./game.js";
import { DESKTOP, phone, soon } from "./harness.js";
import { blanksOf } from "./puzzles.js";
import { assertAccessible, browserTests, button, sees } from "./suite.js";
import { doubleTap } from "./touch.js";
import { newVariant } from "./variant-game.js";

const test = browserTests();

test("a teammate's hint is drawn for a spectator, who can read on, dismiss it, and sees it go", async (context) => {
  const ann = await newGame(context.server, { name: "Ann" });
  const eve = await join(context, await invite(context.server, ann, "Eve", "spectator"), DESKTOP);
  const { page } = eve;
  const drawn = (count) => soon(async () => assert.equal(Math.min(1, await page.locator(".overlay *").count()), count));
  const { hint } = await ann.apply({ type: "hint" });
  await eve.hears(new RegExp(`Ann’s hint: ${hint.look.replace("?", "\\?")}`));
  await drawn(1);
  assert.equal(await page.locator(".overlay text").count(), 0, "the first stage gives the digit away");
  await eve.press(/^Ann’s hint/);
  await sees(page, hint.text);
  await assertAccessible(page);
  await eve.press("Done");
  await sees(page, "You are watching");
  await drawn(0);

  for (const end of [() => eve.press("Dismiss the hint"), () => ann.apply({ type: "fill_notes" })]) {
    await ann.apply({ type: "take_hint" });
    await ann.apply({ type: "hint" });
    await button(page, /^Ann’s hint/).waitFor();
    await end();
    await button(page, /^Ann’s hint/).waitFor({ state: "hidden" });
    await drawn(0);
  }
  await ann.stored(({ hints_used }) => hints_used, 3);
});

test("two who apply one hint get one step", async (context) => {
  const seat = await newGame(context.server, { name: "Ann" });
  const bob = await join(context, await invite(context.server, seat, "Bob"), phone());
  await seat.apply({ type: "hint" });
  await bob.press(/^Ann’s hint/);
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await bob.page.route(/\/apply/, (route) => held.then(() => route.continue()));
  await bob.press("Apply");
  await bob.sign("Saving");
  const { game } = await seat.apply({ type: "take_hint" });
  release();
  await bob.sign("Saved");
  await seat.stored(({ values, hints_used }) => [values, hints_used], [game.values, 1]);
  assert.doesNotMatch(await bob.announcements(), /skipped/);
});

/** Bob has a hint explained on a phone, on Ann's board. */
async function explainedBeside(context) {
  const ann = await newGame(context.server, { name: "Ann" });
  const bob = await join(context, await invite(context.server, ann, "Bob"), phone());
  await bob.press("Hint", "Explain");
  await button(bob.page, "Apply").click({ trial: true });
  const { step } = await bob.player.api("GET", `${bob.path}/hint`);
  const aside = blanksOf(PUZZLE).findLast(
    (cell) => !step.cells.includes(cell) && SOLUTION[cell] !== `${step.place[0].digit}`,
  );
  return { ann, bob, step, aside };
}

test("a hint outlasts a teammate's digit elsewhere, and applies at no new count", async (context) => {
  const { ann, bob, step, aside } = await explainedBeside(context);
  await ann.apply({ type: "enter", cells: [aside], digit: +SOLUTION[aside] });
  await bob.says(aside, SOLUTION[aside]);
  await sees(bob.page, step.text);
  await bob.press("Apply");
  const [{ cell, digit }] = step.place;
  await ann.stored(({ values, hints_used }) => [values[cell], hints_used], [`${digit}`, 1]);
});

test("a hint that a teammate plays says so, and a tap meant for Apply does not reach the pad", async (context) => {
  const { ann, bob, aside } = await explainedBeside(context);
  await bob.pick(aside);
  const { x, y, height } = await button(bob.page, "Apply").boundingBox();
  await ann.apply({ type: "take_hint" });
  await bob.page.waitForFunction(() => document.querySelector(".pad"));
  await bob.page.touchscreen.tap(x + 10, y + height / 2);
  await bob.hears(/A teammate has just played that step/);
  await bob.press(SOLUTION[aside]);
  await ann.stored(({ values }) => values[aside], SOLUTION[aside]);
  assert.deepEqual(await ann.edits(), ["take_hint", "enter"]);
});

test("a hint goes, and says why, when a teammate takes a digit back", async (context) => {
  const { ann, bob, aside } = await explainedBeside(context);
  await ann.apply({ type: "enter", cells: [aside], digit: +SOLUTION[aside] });
  await bob.says(aside, SOLUTION[aside]);
  await ann.apply({ type: "undo" });
  await bob.hears(/that hint no longer holds/);
  await bob.page.locator(".hint").waitFor({ state: "detached" });
});

test("the menu of a puzzle of singles does not offer to finish it from the start", async (context) => {
  const game = await play(context, phone(), { puzzle: nearlySolved(20) });
  await game.press("Menu");
  await button(game.page, "Restart").waitFor();
  assert.equal(await button(game.page, /^Finish/).count(), 0);
});

test("the menu finishes the singles with no network, once, as a hint", async (context) => {
  const game = await play(context, phone(), { puzzle: nearlySolved(20), position: { values: nearlySolved(5) } });
  const { page } = game;
  await game.enter(1, 3);
  await game.press("Menu");
  await button(page, "Restart").waitFor();
  assert.equal(await button(page, /^Finish/).count(), 0, "it is offered over a wrong digit");
  await game.press("Close", "Undo");
  await provisioned(page);
  await page.context().setOffline(true);
  await game.press("Menu");
  await assertAccessible(page);
  await doubleTap(button(page, "Finish the singles Counts as a hint"));
  await game.hears(/Solved!.*Hints 1\./);
  await page.context().setOffline(false);
  await game.stored(({ values, hints_used }) => [values, hints_used], [SOLUTION, 1]);
  assert.deepEqual(await game.edits(), ["set_position", "enter", "undo", "finish_singles"]);
});

test("a puzzle of singles offers to finish only near its end, and asks first on a shared board", async (context) => {
  const puzzle = nearlySolved(16);
  const game = await play(context, phone(375, 553), { puzzle, settings: { offerSingles: true } });
  const offer = button(game.page, /^Finish the singles/);
  const blanks = blanksOf(puzzle);
  for (const cell of blanks.slice(0, 11)) await game.apply({ type: "enter", cells: [cell], digit: +SOLUTION[cell] });
  await game.says(blanks[10], SOLUTION[blanks[10]]);
  assert.equal(await offer.count(), 0);
  await game.solveCells(blanks[11]);
  await offer.waitFor();
  await assertAccessible(game.page);
  await invite(context.server, game, "Bob");
  await sees(game.page, "Bob");
  await offer.tap();
  await sees(game.page, "the last 4 cells");
  await game.press("Finish");
  await game.stored(({ status, hints_used }) => [status, hints_used], ["solved", 1]);
});

test("the client finds singles exactly when the server does", async ({ server }) => {
  for (const variant of ["jigsaw", "diagonal", "killer", "odd_even", "anti_knight"]) {
    const seat = await newVariant(server, { variant, size: 6 });
    for (let { game } = seat; game.status !== "solved"; ) {
      const found = singlesOf(game.values, game.rules, game.struck);
      assert.equal((await seat.apply({ type: "finish_singles" })).outcome, found ? "applied" : "ignored");
      ({ game } = await seat.apply({ type: "take_hint" }));
    }
  }
});
