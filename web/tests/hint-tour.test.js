// "Show another": the other steps of a hint's position.

import assert from "node:assert/strict";
import { test as unit } from "node:test";
import { lengthOf, onward, tourFrom } from "../src/pages/game/hint/tour.js";
import { invite, join, nearlySolved, newGame, PUZZLE, play } from "./game.js";
import { DESKTOP, phone } from "./harness.js";
import { visitLesson } from "./reasoning.js";
import { assertAccessible, browserTests, button, sees } from "./suite.js";
import { joinVariant, newVariant } from "./variant-game.js";

const test = browserTests();

/** Steps such as "a1", whose letter is the technique, and a server that lists them three at a time. */
function listing(names) {
  const all = names.split(" ").map((text) => ({ technique: text[0], text }));
  return { all, fetchPage: async (skip) => ({ total: all.length, steps: all.slice(skip, skip + 3) }) };
}

unit("techniques take turns, every step comes once, and the hint follows the last", async () => {
  const { all, fetchPage } = listing("a1 a2 a3 a4 b1 b2 c1");
  let tour = tourFrom(all[1]);
  const met = [];
  for (const _ of all) {
    tour = await onward(tour, fetchPage);
    met.push(tour.shown[tour.at].text);
    assert.equal(lengthOf(tour), all.length);
  }
  assert.equal(met.join(" "), "a1 b1 c1 b2 a3 a4 a2");
});

unit("each cell that a single fills comes before any other technique, once", async () => {
  const single = (technique, cell) => ({ technique, text: `${technique} ${cell}`, place: [{ cell }] });
  const all = [1, 2, 3].map((cell) => single("hidden_single", cell));
  all.push(single("naked_single", 1), single("naked_single", 4), { technique: "pointing", text: "p", place: [] });
  let tour = tourFrom(all[0]);
  for (let turn = 0; turn < 4; turn++) tour = await onward(tour, async () => ({ total: all.length, steps: all }));
  assert.deepEqual(
    tour.shown.map((step) => all.findIndex(({ text }) => text === step.text)),
    [0, 1, 2, 4, 5],
  );
});

unit("a tour makes do with the steps that it has when a page is lost", async () => {
  const { all, fetchPage } = listing("a1 a2 a3 b1");
  const lost = () => Promise.reject(new Error("lost"));
  const tour = await onward(await onward(tourFrom(all[0]), fetchPage), lost);
  assert.equal(tour.shown[tour.at].text, "a3");
  await assert.rejects(onward(tour, lost), /lost/);
});

async function stepsOf({ player, path }) {
  const all = [];
  for (let total = 1; all.length < total; ) {
    const page = await player.api("GET", `${path}/steps?skip=${all.length}`);
    all.push(...page.steps);
    total = page.total;
  }
  return all;
}

/** Waits for that place in the tour, and gives the step on show. */
async function stepAt({ page }, number, steps) {
  await sees(page, `Option ${number} of ${steps.length}`);
  const words = (await page.locator(".reasoning-words p").allTextContents()).join(" ");
  return steps.find(({ text }) => text === words) ?? assert.fail(words);
}

test("the way back from a lesson to a deleted game says that alone", async (context) => {
  const game = await play(context, phone());
  await game.press("Hint", "Explain", "Show another");
  await sees(game.page, /^Option 2 of/);
  await game.page.locator(".lesson-link").click();
  const back = game.page.getByRole("link", { name: "Back to your game" });
  await back.waitFor();
  await game.player.api("DELETE", game.path);
  await back.click();
  await sees(game.page, "You are no longer in this game");
  // The hint's code arrives after the page has given up the game.
  await game.page.waitForTimeout(1000);
  assert.equal(await game.page.getByText("The server cannot be reached").count(), 0);
});

test("another step is applied as one move, a strike or a digit, and counts no more", async (context) => {
  const game = await play(context, phone(320, 568));
  await game.press("Hint", "Explain");
  const steps = await stepsOf(game);
  const cells = new Set(steps.flatMap(({ place }) => place.map(({ cell }) => cell)));
  let step = steps[0];
  for (let number = 2; step.eliminate.length < 2; number++) {
    assert.ok(number < cells.size + 12, "one technique hides the others");
    await game.press("Show another");
    step = await stepAt(game, number, steps);
  }
  await assertAccessible(game.page);
  await game.press("Apply");
  const struck = ({ struck }) => struck.flatMap((mask) => mask.toString(2).match(/1/g) ?? []).length;
  await game.stored((stored) => [struck(stored), stored.hints_used], [step.eliminate.length, 1]);
  await game.press("Undo");
  await game.stored(struck, 0);

  await game.press("Hint", "Explain", "Show another");
  const [{ cell, digit }] = (await stepAt(game, 2, steps)).place;
  await game.press("Apply");
  await game.stored(({ values, hints_used }) => [values[cell], hints_used], [`${digit}`, 2]);
  assert.deepEqual(await game.edits(), ["disqualify_candidates", "undo", "enter"]);
  await game.page.goto(`${game.path}/replay`);
  await button(game.page, "Forward").click();
  await sees(game.page, "You struck candidates in");
});

test("a killer's other steps are told, and one that strikes is applied and undone", async (context) => {
  const game = await joinVariant(context, await newVariant(context.server, { variant: "killer", size: 6 }), phone());
  await game.press("Hint", "Explain");
  const steps = await stepsOf(game);
  let step = steps[0];
  for (let number = 2; number === 2 || !step.eliminate.length; number++) {
    await game.press("Show another");
    step = await stepAt(game, number, steps);
  }
  await game.press("Apply");
  const struck = ({ struck }) => step.eliminate.filter(({ cell, digit }) => struck[cell] & (1 << (digit - 1))).length;
  await game.stored((stored) => [struck(stored), stored.hints_used], [step.eliminate.length, 1]);
  await game.press("Undo");
  await game.stored(struck, 0);
});

test("A goes round the steps and Shift+A back, and a lesson keeps the place among them", async (context) => {
  const game = await play(context, DESKTOP, { puzzle: nearlySolved(2) });
  await game.press("Hint", "Explain");
  const steps = await stepsOf(game);
  await game.type("a");
  const second = await stepAt(game, 2, steps);
  await visitLesson(game.page, second);
  assert.equal(await stepAt(game, 2, steps), second);
  await game.type("Shift+A");
  const met = [await stepAt(game, 1, steps)];
  while (met.length <= steps.length) {
    await game.type("a");
    met.push(await stepAt(game, (met.length % steps.length) + 1, steps));
  }
  assert.equal(new Set(met).size, steps.length);
  await game.press("Apply");
  await game.sign("Saved");
  assert.deepEqual(await game.edits(), ["take_hint"]);
});

test("offline, the steps that have come can be shown and applied", async (context) => {
  const game = await play(context, phone());
  const setOffline = async (offline) => {
    await game.page.context().setOffline(offline);
    await game.sign(offline ? "Offline" : "Saved");
  };
  await game.press("Hint", "Explain");
  const steps = await stepsOf(game);
  await setOffline(true);
  await game.press("Show another");
  await game.hears(/needs a connection/);
  await setOffline(false);
  await game.press("Show another");
  const [{ cell, digit }] = (await stepAt(game, 2, steps)).place;
  await setOffline(true);
  await game.press("Show another");
  await stepAt(game, 3, steps);
  await game.press("Previous step", "Apply");
  await game.says(cell, `${digit}`);
  await setOffline(false);
  await game.stored(({ values }) => values[cell], `${digit}`);
});

test("a spectator's board stays put under a friend's hint, and they go through the steps until a move", async (context) => {
  const ann = await newGame(context.server, { name: "Ann" });
  const eve = await join(context, await invite(context.server, ann, "Eve", "spectator"), phone(320, 568));
  await sees(eve.page, "You are watching");
  const before = await eve.centreOf(0);
  await ann.apply({ type: "hint" });
  await button(eve.page, /^Ann’s hint/).waitFor();
  assert.deepEqual(await eve.centreOf(0), before);
  await eve.press(/^Ann’s hint/, "Show another");
  for (const name of [/^r9$/, /^c9$/]) await sees(eve.page, name);
  await stepAt(eve, 2, await stepsOf(ann));
  assert.equal(await button(eve.page, "Apply").count(), 0);
  await ann.apply({ type: "take_hint" });
  await sees(eve.page, "You are watching");
  assert.ok(await eve.page.getByText(/^r9$/).isHidden());
});

test("after a teammate's note, a player's other steps count anew, and a spectator is told", async (context) => {
  const ann = await newGame(context.server, { name: "Ann" });
  const bob = await join(context, await invite(context.server, ann, "Bob"), phone());
  const eve = await join(context, await invite(context.server, ann, "Eve", "spectator"), phone());
  await ann.apply({ type: "hint" });
  for (const each of [bob, eve]) await each.press(/^Ann’s hint/);
  await ann.apply({ type: "enter", as: "corner", cells: [1], digit: 2 });
  for (const each of [bob, eve]) await each.says(1, "empty, corner 2");
  await eve.press("Show another");
  await eve.hears(/The board has changed/);
  await bob.press("Show another");
  await sees(bob.page, "Option 2 of");
  await ann.stored(({ hints_used, values }) => [hints_used, values], [2, PUZZLE]);
});

test("the hint for a mistake has no lesson and no other step", async (context) => {
  const game = await play(context);
  await game.enter(1, 3);
  await game.press("Hint", "Explain");
  await game.type("a");
  await button(game.page, "Take it back").waitFor();
  assert.equal(await game.page.locator(".hint a, .hint-tour:visible").count(), 0);
});
