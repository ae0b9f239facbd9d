// With no server, Undo goes all the way back, and a win shows its true mistakes.

import assert from "node:assert/strict";
import { join, nearlySolved, newGame, PUZZLE, play, provisioned, SOLUTION } from "./game.js";
import { soon } from "./harness.js";
import { blanksOf, enter } from "./puzzles.js";
import { boardDigits, browserTests, button, sees } from "./suite.js";

const test = browserTests();
const shows = (page, digits) => soon(async () => assert.equal(await boardDigits(page), digits));
const cutApi = (page) => page.route("**/api/**", (route) => route.abort());
/** Waits until the page has stored what `count` Moves changed. */
const knows = (game, count) =>
  game.page.waitForFunction(
    ([id, all]) =>
      JSON.parse(localStorage.getItem(`ninefold.game.v1.${id}`)).undo?.filter(({ rows }) => rows).length === all,
    [game.id, count],
  );

test("offline, Undo goes back through applied hints, and through a wrong digit taken back", async (context) => {
  const game = await play(context);
  await game.enter(1, 3);
  await game.press("Hint", "Explain", "Take it back");
  await knows(game, 2);
  await game.press("Hint", "Explain");
  await cutApi(game.page);
  await game.press("Apply");
  await game.sign("Offline");
  assert.notEqual(await boardDigits(game.page), PUZZLE);
  await game.press("Undo", "Undo");
  await game.says(1, "3");
  await game.press("Undo");
  await shows(game.page, PUZZLE);
  await game.page.unrouteAll({ behavior: "ignoreErrors" });
  await game.sign("Saved");
  await game.stored((stored) => [stored.values, stored.you.can_undo], [PUZZLE, false]);
});

test("offline after a reload, Undo goes back through a long game that was played on another device", async (context) => {
  const seat = await newGame(context.server);
  const notes = Array.from({ length: 100 }, (_, turn) => ({
    type: "enter",
    as: "note",
    cells: [3],
    digit: 1 + (turn % 9),
  }));
  const digits = blanksOf(PUZZLE)
    .slice(0, 2)
    .map((cell) => enter(cell, SOLUTION[cell]));
  const commands = [...digits, ...notes].map((command, index) => ({ ...command, id: `move-${index}` }));
  await seat.player.api("POST", `${seat.path}/apply-batch`, { commands });
  const game = await join(context, seat);
  await knows(game, commands.length);
  await cutApi(game.page);
  await game.page.reload();
  await game.sign("Offline");
  await game.type(...commands.map(() => "Control+z"));
  await shows(game.page, PUZZLE);
  assert.ok(await button(game.page, "Undo").isDisabled());
});

test("offline, the mistake count is marked as a least, and a win shows the count that the server then has", async (context) => {
  const game = await play(context, undefined, { puzzle: nearlySolved(2) });
  const { page } = game;
  await provisioned(page);
  await page.context().setOffline(true);
  for (const [cell, digit] of [
    [1, 3],
    [1, 9],
    [1, 2],
  ])
    await game.enter(cell, digit);
  await sees(page, "0+");
  await game.enter(2, 3);
  await sees(page, "these figures are provisional");
  assert.match(await page.locator(".ending").innerText(), /Mistakes\s+2\b/);
  await page.context().setOffline(false);
  await page.getByText("provisional").waitFor({ state: "detached" });
  await game.stored((stored) => [stored.status, stored.mistakes], ["solved", 2]);
});

test("a hint that the network lost is given up, and is not counted later", async (context) => {
  const game = await play(context);
  await game.page.route("**/apply-batch", (route) => route.abort(), { times: 1 });
  await game.press("Hint");
  await game.page.locator(".hint").waitFor({ state: "detached" });
  await game.hears(/needs a connection/);
  await game.enter(1, 2);
  await game.stored((stored) => [stored.values[1], stored.hints_used], ["2", 0]);
});

test("a win on a connection that hangs is provisional before the request is given up", async (context) => {
  const game = await play(context, undefined, { puzzle: nearlySolved(1) });
  await game.page.route("**/apply-batch", () => {});
  await game.enter(1, 2);
  await sees(game.page, "these figures are provisional");
  assert.equal(await game.page.locator(".sign").innerText(), "Saving");
});

test("moves that waited say so when they meet a board that was played elsewhere", async (context) => {
  const game = await play(context);
  await game.page.context().setOffline(true);
  await game.enter(1, 2);
  await game.apply(enter(2, 3));
  await game.page.waitForTimeout(2500);
  await game.page.context().setOffline(false);
  await game.hears(/also played elsewhere meanwhile/);
  await game.stored((stored) => stored.values.slice(0, 3), "823");
});
