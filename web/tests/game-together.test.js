// A shared board, its spectators, and a racer's game.

import assert from "node:assert/strict";
import { invite, join, nearlySolved, newGame, PUZZLE, SOLUTION, seatOf, show } from "./game.js";
import { phone, soon } from "./harness.js";
import { blanksOf, enter, rightDigits } from "./puzzles.js";
import { assertAccessible, browserTests, button, named, sees } from "./suite.js";

const test = browserTests();

async function pair(context, options) {
  const owner = await newGame(context.server, { name: "Ann", ...options });
  const guest = await invite(context.server, owner, "<b>Bo</b>");
  return [await join(context, owner), await join(context, guest, phone())];
}

test("two players finish one board, one of them offline midway", async (context) => {
  const puzzle = nearlySolved(6);
  const [ann, bo] = await pair(context, { puzzle });
  const blanks = blanksOf(puzzle);
  const fill = (who, index) => who.enter(blanks[index], SOLUTION[blanks[index]]);
  const sees = (who, index) =>
    who.page.getByRole("gridcell").nth(blanks[index]).getByText(SOLUTION[blanks[index]]).waitFor();
  await fill(ann, 0);
  await sees(bo, 0);

  await bo.page.context().setOffline(true);
  await bo.sign("Offline");
  await fill(bo, 1);
  await fill(ann, 2);
  await fill(bo, 3);
  await fill(ann, 4);
  await bo.page.context().setOffline(false);
  await sees(ann, 3);
  await sees(bo, 4);
  await fill(bo, 5);
  for (const who of [ann, bo]) await named(who.page, "heading", "Solved together!").waitFor();
  await ann.stored((game) => game.values, SOLUTION);
  assert.equal((await ann.edits()).length, 6);
});

test("a teammate's selection and presence show under their name, which stays text", async (context) => {
  const [ann, bo] = await pair(context);
  await bo.pick(0);
  await ann.says(0, "8, given, selected by <b>Bo</b>");
  const tag = await ann.cells
    .nth(0)
    .locator(".cell-tag")
    .evaluate((element) => getComputedStyle(element, "::before").content);
  assert.equal(tag, '"<b>Bo</b>"');
  // It lies over the next cell's notes.
  await ann.page.locator(".cell-tag").waitFor({ state: "hidden" });
  await ann.page.getByText("<b>Bo</b> connected").waitFor();
  await assertAccessible(ann.page);
  await bo.setHidden(true);
  await ann.page.getByText("<b>Bo</b> away").waitFor();
  await ann.says(0, "8, given");
  await ann.stored((game) => game.status, "playing");
});

test("an undo leaves a teammate's later work alone and says so, and teammates can be muted", async (context) => {
  const [ann, bo] = await pair(context);
  await ann.enter(1, 3);
  await bo.hears(/Ann: Row 1, column 2, 3/);
  await bo.enter(1, 2);
  await ann.says(1, "2, selected by <b>Bo</b>");
  await ann.press("Undo");
  await ann.hears(/their work was left alone/);
  await ann.stored((game) => game.values[1], "2");

  await bo.press("Menu", "Stop announcing teammates");
  await ann.enter(3, 9);
  await bo.says(3, "9, selected by Ann");
  assert.doesNotMatch(await bo.announcements(), /column 4/);
});

/** Waits until the page has stored the writers of its last Move, and knows them for sure. */
const knowsLastMove = ({ page, id }) =>
  page.waitForFunction((key) => {
    const move = JSON.parse(localStorage.getItem(key)).undo.at(-1);
    return move?.replaced && !move.unsure;
  }, `ninefold.game.v1.${id}`);

test("offline, Undo leaves a digit that a teammate wrote again, also after a Move from before they joined", async (context) => {
  const ann = await join(context, await newGame(context.server));
  await ann.solveCells(1, 2);
  await ann.stored((game) => game.values.slice(0, 3), "823");
  const bo = await invite(context.server, ann, "Bo");
  await knowsLastMove(ann);
  const asked = [];
  ann.page.on("request", (request) => request.url().endsWith("/history") && asked.push(request.url()));
  await bo.apply({ type: "erase", cells: [2] });
  await ann.says(2, "empty");
  await bo.apply(enter(2, 3));
  await ann.says(2, "3");
  await ann.page.route("**/api/**", (route) => route.abort());
  await ann.page.reload();
  await ann.press("Undo", "Undo");
  await ann.says(1, "empty");
  await ann.says(2, "3");
  assert.deepEqual(asked, []);
  await ann.page.unrouteAll({ behavior: "ignoreErrors" });
  await ann.stored((game) => game.values.slice(0, 3), "803");
});

test("a Move that met a teammate's unseen digit gives that digit back when it is undone offline", async (context) => {
  const owner = await newGame(context.server);
  const bo = await invite(context.server, owner, "Bo");
  const ann = await join(context, owner);
  await ann.page.context().setOffline(true);
  await ann.enter(1, 2);
  await bo.apply(enter(1, 3));
  await ann.page.context().setOffline(false);
  await ann.stored((game) => game.values[1], "2");
  await knowsLastMove(ann);
  await ann.page.context().setOffline(true);
  await ann.press("Undo");
  await ann.says(1, "3");
});

test("a shared board has no rewind, and asks before a restart", async (context) => {
  const owner = await newGame(context.server);
  await invite(context.server, owner, "Bo");
  const ann = await join(context, owner);
  await ann.enter(1, 3);
  await ann.press("Hint", "Explain");
  await button(ann.page, "Take it back").waitFor();
  assert.equal(await button(ann.page, "Rewind").count(), 0);
  await ann.press("Menu", "Restart", "Cancel");
  await ann.says(1, "3, wrong");
  await ann.press("Menu", "Restart");
  await named(ann.page, "dialog", "Restart for everyone?").waitFor();
  await ann.press("Restart");
  await ann.says(1, "empty");
});

test("a spectator can look around but sends nothing, and is told when removed", async (context) => {
  const owner = await newGame(context.server);
  const watcher = await join(context, await invite(context.server, owner, "Cy", "spectator"));
  const writes = [];
  watcher.page.on("request", (request) => request.method() === "POST" && writes.push(request.url()));
  await watcher.pick(1);
  await watcher.type("Digit3", "p", "h", "Control+z");
  await watcher.selected([1]);
  await owner.apply({ type: "enter", cells: [1], digit: 2 });
  await watcher.says(1, "2");
  assert.equal(await watcher.page.getByRole("grid").getAttribute("aria-readonly"), "true");
  await assertAccessible(watcher.page);
  assert.deepEqual(writes, []);

  await owner.apply({ type: "pause" });
  await sees(watcher.page, "The board returns when a player resumes.");

  await owner.player.api("DELETE", `${owner.path}/players/${watcher.player.id}`);
  await named(watcher.page, "heading", "You are no longer in this game").waitFor();
  await watcher.page.reload();
  await named(watcher.page, "heading", "No such game here").waitFor();
  await assertAccessible(watcher.page);
});

test("a racer has no hint and no pause, and ends with a link to the standings", async ({ server, open }) => {
  const player = await server.newPlayer("Ann");
  const race = await player.api("POST", "/races", { puzzle: PUZZLE });
  const { game: id } = await player.api("POST", `/races/${race.id}/start`);
  const racer = await show(await open({ player, ...phone(375, 553) }), seatOf(player, id));
  await racer.page.locator(".strip").getByRole("link").waitFor();
  assert.ok(await button(racer.page, "Hint").isDisabled());
  assert.equal(await button(racer.page, "Pause").count(), 0);
  const commands = rightDigits({ givens: PUZZLE, solution: SOLUTION });
  await player.api("POST", `${racer.path}/apply-batch`, { commands });
  assert.equal(
    await named(racer.page.locator(".ending"), "link", "Standings").getAttribute("href"),
    `/races/${race.id}`,
  );
  assert.equal(await racer.page.evaluate(() => document.documentElement.scrollHeight), 553);
  await racer.page.setViewportSize({ width: 320, height: 480 });
  await soon(async () => {
    const ways = racer.page.locator(".ending .row > *");
    const tops = await ways.evaluateAll((all) => all.map((way) => way.offsetTop));
    assert.deepEqual(tops, Array(3).fill(tops[0]), "the three ways on share one row");
  });
});
