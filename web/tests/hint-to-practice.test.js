// The whole way of a learner: from a hint in a game, through its lesson and practice, to the statistics.

import assert from "node:assert/strict";
import { join, newGame } from "./game.js";
import { phone } from "./harness.js";
import { shownExercise } from "./practising.js";
import { HARD } from "./puzzles.js";
import { browserTests, button, named, sees } from "./suite.js";

const test = browserTests();

/** A game in which a hint has just been explained, at the first step that removes candidates. */
async function stuckGame(context) {
  const seat = await newGame(context.server, { puzzle: HARD.givens });
  const { steps } = await seat.player.api("POST", "/puzzles/explain", { puzzle: HARD.givens });
  for (const { place } of steps.slice(
    0,
    steps.findIndex(({ eliminate }) => eliminate.length),
  )) {
    await seat.apply({ type: "enter", as: "value", cells: [place[0].cell], digit: place[0].digit });
  }
  const game = await join(context, seat, phone());
  await game.press("Hint");
  await game.stored((stored) => stored.hints_used, 1);
  const { hint } = await game.apply({ type: "hint" });
  await sees(game.page, hint.look);
  await game.press("Explain");
  return { game, hint };
}

test("a hint leads to its lesson, to a wrong and a right answer in practice, and to changed statistics", async (context) => {
  const { game, hint } = await stuckGame(context);
  const { page, player } = game;
  const before = await player.api("GET", "/players/me/stats");
  await named(page, "link", hint.name).tap();
  await page.waitForURL(`/learn/${hint.lesson}`);
  await named(page, "link", "Practise").tap();

  const own = await shownExercise(page, player);
  await sees(page, "You were stuck here in a game of your own.");
  assert.equal(own.exercise.values, (await player.api("GET", game.path)).values);
  await own.mark(own.rightCandidate());
  await own.press("Check");
  await own.missed();
  await own.press("Clear");
  await own.mark(...own.step.eliminate);
  await own.press("Check");
  await own.ended("Right!");

  await own.press("Next exercise");
  const fresh = await shownExercise(page, player, own.path);
  assert.equal(fresh.exercise.own, false);
  await fresh.pick(...fresh.step.cells);
  await fresh.press("Check");
  await fresh.ended("Right!");

  await named(page, "link", "Next lesson").tap();
  await named(page, "link", "Statistics").tap();
  const skill = page.getByRole("listitem").filter({ has: named(page, "heading", fresh.exercise.name) });
  await sees(skill, "1 hint");
  await sees(skill, "Practice: 1 of 2 right at the first try.");
  assert.deepEqual(await player.api("GET", "/players/me/stats"), before);
});

test("the way back from any lesson finds the hint open, at no further count", async (context) => {
  const { game, hint } = await stuckGame(context);
  const { page } = game;
  await named(page, "link", hint.name).tap();
  await named(page, "link", /^Next /).tap();
  await page.reload();
  await named(page, "link", "Back to your game").tap();
  await named(page, "link", hint.name).waitFor();
  await game.stored((stored) => stored.hints_used, 1);

  await page.goto("/");
  await named(page.getByRole("navigation"), "link", "Learn").tap();
  await named(page, "link", /^How to play/).tap();
  await button(page, "Next part").waitFor();
  assert.equal(await named(page, "link", "Back to your game").count(), 0);
});
