// The coach: at the end of a game, on the statistics page and on the home page.

import assert from "node:assert/strict";
import { invite, join, newGame, seatOf, show } from "./game.js";
import { phone, soon } from "./harness.js";
import { fillingOf } from "./kinds.js";
import { whileDown } from "./outage.js";
import { routeOf, shownExercise } from "./practising.js";
import { EASY, HARD, play, rightDigits, solveGame } from "./puzzles.js";
import { assertAccessible, browserTests, button, named, openedGame, sees } from "./suite.js";
import { doubleTap } from "./touch.js";

const test = browserTests();
const SMALL = phone(320, 568);
const needed = (page) => named(page, "group", "It needed");
const advice = (page) => named(page, "link", /^(Practise|Learn): /);
const debriefOf = ({ player, path }) => player.api("GET", `${path}/coach`);

/** A game of EASY with one digit to go after `seconds` of play. */
async function almostSolved(player, seconds, before = []) {
  const game = await player.api("POST", "/games", { puzzle: EASY.givens, elapsed_ms: seconds * 1000 });
  const [last, ...commands] = rightDigits(EASY);
  await play(player, game, [...before, ...commands]);
  return { ...seatOf(player, game.id), last };
}

async function solved(player, seconds, before) {
  const seat = await almostSolved(player, seconds, before);
  await seat.apply(seat.last);
  return seat;
}

async function miss(player, technique) {
  const { id } = await player.api("POST", "/exercises", { technique });
  await player.api("POST", `/exercises/${id}/reveal`);
}

/** Whether all of each is on the screen, with nothing over it. */
async function assertInSight(...targets) {
  for (const target of targets) {
    const inSight = (element) => {
      const { x, width, top, bottom } = element.getBoundingClientRect();
      return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(x + width / 2, y)));
    };
    await soon(async () => assert.ok(await target.evaluate(inSight), `${target}`));
  }
}

test("a new best, the techniques and the advice fit a small phone, and move no button as they come", async (context) => {
  const player = await context.server.newPlayer();
  await solved(player, 600);
  const game = await join(context, await almostSolved(player, 100), SMALL);
  const { page } = game;
  const held = new Promise((resolve) => page.route("**/games/*/coach", resolve));
  await game.enter(game.last.cells[0], game.last.digit);
  const next = button(page, "Next game");
  const before = await next.boundingBox();
  await (await held).continue();
  await sees(page, /^New best, by 8:\d\d!$/);
  await game.hears(/New best/);
  await assertInSight(next, advice(page), needed(page), page.locator(".beaten"));
  await assertAccessible(page);
  const after = await next.boundingBox();
  assert.ok(Math.abs(after.y - before.y) < 1 && after.x === before.x);
  assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 568);

  const { advice: advised } = await debriefOf(game);
  const path = advised.has_exercises ? `/practice?technique=${advised.technique}` : `/learn/${advised.lesson}`;
  assert.equal(await advice(page).getAttribute("href"), path);
  await named(needed(page), "link", "Hidden single").tap();
  await page.waitForURL("**/learn/hidden_single");
});

test("a time is the first, behind the best, or none at all with a hint", async ({ server, open }) => {
  const player = await server.newPlayer();
  const page = await open({ player });
  await show(page, await solved(player, 100));
  await sees(page, "Your first Level 2 time");
  await show(page, await solved(player, 300));
  await sees(page, /^3:\d\d behind your Level\s2 best of 1:4\d\.$/);
  const hinted = await solved(player, 10, [{ type: "hint" }]);
  await show(page, hinted);
  await sees(page, /^This game sets no time. Your best is 1:4\d\.$/);
  const { name } = (await debriefOf(hinted)).techniques.find(({ helped }) => helped);
  assert.deepEqual(
    await needed(page)
      .getByRole("link", { name: /\(hinted\)$/ })
      .allInnerTexts(),
    [`${name} (hinted)`],
  );
  await named(page, "link", `Practise: ${name} A hint found it for you.`).click();
  await page.waitForURL(/\/practice\/\w+$/);
});

test("a win with no server is told of once it is saved", async (context) => {
  const game = await join(context, await almostSolved(await context.server.newPlayer(), 100), SMALL);
  await game.page.waitForFunction(() =>
    performance.getEntriesByType("resource").some(({ name }) => name.endsWith("/advice.css")),
  );
  await whileDown(context.server, async () => {
    await game.enter(game.last.cells[0], game.last.digit);
    await sees(game.page, "Not saved yet");
    assert.equal(await needed(game.page).count(), 0);
  });
  await sees(game.page, "Your first Level 2 time");
  await needed(game.page).waitFor();
});

test("a lost answer is asked for again, and meanwhile the ending is whole", async ({ server, open }) => {
  const seat = await solved(await server.newPlayer(), 100);
  const page = await open({ player: seat.player });
  await page.route("**/games/*/coach", (route) => route.abort(), { times: 1 });
  await show(page, seat);
  await button(page, "Next game").waitFor();
  await needed(page).waitFor();
});

test("a shared board sets no best, and a spectator is told only of the puzzle", async (context) => {
  const player = await context.server.newPlayer("Ann");
  await solved(player, 600);
  const owner = await almostSolved(player, 100);
  const guest = await invite(context.server, owner, "Bo");
  const watcher = await join(context, await invite(context.server, owner, "Cy", "spectator"), SMALL);
  await guest.apply(owner.last);
  await needed(watcher.page).waitFor();
  assert.equal(await watcher.page.locator(".advice, .ending-best").count(), 0);
  const { page } = await join(context, owner, SMALL);
  await sees(page, "This game sets no time.");
  await assertInSight(button(page, "Next game together"), advice(page));
});

test("the next game after one that was solved together opens with its invitation", async (context) => {
  const owner = await almostSolved(await context.server.newPlayer("Ann"), 100);
  const guest = await invite(context.server, owner, "Bo");
  await guest.apply(owner.last);
  const { page, press } = await join(context, owner, SMALL);
  await press("Next game together");
  const link = await named(page, "dialog", "Play together").getByRole("textbox").inputValue();
  await guest.player.api("POST", `/invites/${link.split("/").at(-1)}/accept`);
  const { id, players } = await openedGame(page);
  assert.notEqual(id, owner.id);
  assert.deepEqual(
    players.map(({ name }) => name),
    ["Ann", "Bo"],
  );
});

test("a small phone shows whole techniques on one line, and counts the others", async ({ server, open }) => {
  const player = await server.newPlayer();
  const game = await player.api("POST", "/games", { puzzle: HARD.givens });
  await solveGame(player, game);
  const seat = seatOf(player, game.id);
  const { page } = await show(await open({ player, ...SMALL }), seat);
  const { techniques } = await debriefOf(seat);
  const more = button(page, /All the techniques$/);
  await assertInSight(more);
  const shown = await needed(page).getByRole("link").count();
  assert.equal(await more.textContent(), `+${techniques.length - shown}`);
  assert.ok(await needed(page).evaluate((row) => row.scrollWidth <= row.clientWidth && row.clientHeight < 40));
  await assertAccessible(page);
  await more.tap();
  assert.equal(await named(page, "dialog", "It needed").getByRole("link").count(), techniques.length);
});

test("a racer's ending shows the time of the standings, with its penalty", async ({ server, open }) => {
  const player = await server.newPlayer("Ann");
  const race = await player.api("POST", "/races", { puzzle: EASY.givens });
  const { game: id } = await player.api("POST", `/races/${race.id}/start`);
  const digits = rightDigits(EASY);
  await play(player, { id }, [{ ...digits[0], digit: (digits[0].digit % 9) + 1 }, ...digits]);
  const { page } = await show(await open({ player, ...SMALL }), seatOf(player, id));
  await sees(page, /^That is 0:\d\d, plus 0:30 for mistakes\.$/);
  const [{ time_ms }] = (await player.api("GET", `/races/${race.id}`)).racers;
  assert.equal(await page.locator(".ending dl").textContent(), `Time0:${Math.floor(time_ms / 1000)}Mistake1Hints0`);
  await assertInSight(advice(page));
});

test("the ending of a race, a variant and an unrated puzzle fits a small phone", async ({ server, open }) => {
  const player = await server.newPlayer("Ann");
  const page = await open({ player, ...SMALL });
  const race = await player.api("POST", "/races", { puzzle: EASY.givens });
  const { game: raced } = await player.api("POST", `/races/${race.id}/start`);
  await play(player, { id: raced }, rightDigits(EASY));
  const killer = await player.api("POST", "/games", { variant: "killer", size: 6, difficulty: "easy" });
  await play(player, killer, await fillingOf(player, killer));
  for (const id of [raced, killer.id]) {
    await show(page, seatOf(player, id));
    await assertInSight(button(page, "Next game"), needed(page), advice(page));
  }

  const unrated = await player.api("POST", "/games", { puzzle: "0".repeat(81), allow_ambiguous: true });
  await play(player, unrated, rightDigits({ givens: unrated.givens, solution: EASY.solution }));
  await Promise.all([page.waitForResponse("**/games/*/coach"), show(page, seatOf(player, unrated.id))]);
  await assertInSight(button(page, "Next game"));
  assert.equal(await page.locator(".ending-needed, .ending-best").count(), 0);
});

test("statistics show a technique as found alone or with help, and follow what is played elsewhere", async ({
  server,
  open,
}) => {
  const { player } = await newGame(server);
  const page = await open({ player, ...SMALL });
  await page.goto("/stats");
  const section = named(page, "region", "Techniques");
  await named(section, "link", "See the lessons").waitFor();
  await solved(player, 100);
  const row = (name) => section.getByRole("listitem").filter({ has: named(page, "heading", name) });
  await sees(row("Hidden single"), "Found alone in 1 game.");

  const { name, technique } = (await debriefOf(await solved(player, 100, [{ type: "hint" }]))).advice;
  await sees(row(name), "Found alone in 1 game, and with help in 1.");
  await sees(row(name), /^Due /);
  await assertAccessible(page);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  const own = named(row(name), "link", /^Where you got stuck/);
  assert.equal(await own.getAttribute("href"), `/practice?technique=${technique}&own=true`);
  await own.tap();
  await page.waitForURL(/\/practice\/\w+$/);
  const exercise = await player.api("POST", `${routeOf(new URL(page.url()).pathname)}/reveal`);
  assert.deepEqual([exercise.own, exercise.givens], [true, EASY.givens]);
  await page.goBack();
  await sees(row(name), "Practice: 0 of 1 right at the first try.");
});

test("practice is no game, and reaches the statistics on another device", async ({ server, open }) => {
  const player = await server.newPlayer();
  const page = await open({ player });
  await page.goto("/stats");
  await sees(page, "No statistics yet");
  await miss(player, "naked_pair");
  await sees(page, "Practice: 0 of 1 right at the first try.");
  assert.match(await page.locator(".stats-totals").innerText(), /Solved\s+0\s+Started\s+0\b/);
  await sees(page, "No game counts here yet. Practice is no game, and a deleted one counts only if it was solved.");
  await assertAccessible(page);
});

test("home leads a newcomer to the rules, and a returning player to practice that is due", async ({ server, open }) => {
  const player = await server.newPlayer();
  const page = await open({ player });
  await page.goto("/");
  const rules = named(page, "link", "How to play");
  assert.equal(await rules.getAttribute("href"), "/learn/how_to_play");
  await solveGame(player, await player.api("POST", "/games", { puzzle: EASY.givens }));
  await rules.waitFor({ state: "detached" });

  const { name } = (await debriefOf(await solved(player, 100, [{ type: "hint" }]))).advice;
  await sees(page, `Due for practice: ${name}`);
  await assertAccessible(page);
  await named(page, "link", name).click();
  await page.waitForURL(/\/practice\/\w+$/);
});

test("a solve that came while the player's stream was down is shown once it opens", async ({ server, open }) => {
  const { player } = await solved(await server.newPlayer(), 100);
  const page = await open({ player });
  await page.route("**/players/me/events*", (route) => route.abort());
  await page.goto("/stats");
  await sees(page, "Found alone in 1 game.");
  await solved(player, 100);
  await page.unrouteAll();
  await sees(page, "Found alone in 2 games.");
});

test("a long history is studied to its end, and the page says so meanwhile", async ({ server, open }) => {
  const player = await server.newPlayer();
  for (let game = 0; game < 100; game++)
    await solveGame(player, await player.api("POST", "/games", { puzzle: EASY.givens }));
  const page = await open({ player });
  await page.goto("/stats");
  await sees(page, "still studying your games");
  await sees(page, "Found alone in 100 games.");
  assert.equal(await page.getByText("still studying").count(), 0);
});

test("statistics wait neither for a slow coach nor for one that fails, and keep the focus", async ({
  server,
  open,
}) => {
  const { player } = await solved(await server.newPlayer(), 100);
  const page = await open({ player });
  const held = [];
  await page.route("**/players/me/coach", (route) => held.push(route));
  await page.goto("/stats");
  await sees(page, "1 of 1 solved");
  await sees(page, "still studying your games");
  await page.route("**/players/me/coach", (route) => route.abort());
  for (const route of held) await route.abort();
  await sees(page, "The coach did not answer.");
  await page.unrouteAll();
  await named(page, "link", "Practise: Hidden single").focus();
  await solved(player, 100, [{ type: "hint" }]);
  await sees(page, "and with help in 1.");
  assert.equal(await page.locator(":focus").getAttribute("aria-label"), "Practise: Hidden single");
});

test("home names what the coach would choose, and practice goes on through all that is due", async ({
  server,
  open,
}) => {
  const player = await server.newPlayer();
  for (const technique of ["x_wing", "pointing"]) await miss(player, technique);
  const page = await open({ player, ...SMALL });
  await page.goto("/");
  await doubleTap(named(page, "link", "Pointing and 1 more"));
  const first = await shownExercise(page, player);
  assert.equal(first.exercise.technique, "pointing");
  await player.api("POST", `${first.route}/answer`, { candidates: first.step.eliminate });
  await page.reload();
  await button(page, "Next exercise").tap();
  assert.equal((await shownExercise(page, player, first.path)).exercise.technique, "x_wing");
  await page.goto("/");
  await sees(page, /^Due for practice: X-wing$/);
});

test("whoever has deleted their solved games is no newcomer, and keeps their techniques", async ({ server, open }) => {
  const player = await server.newPlayer();
  const game = await player.api("POST", "/games", { puzzle: HARD.givens });
  await solveGame(player, game);
  await player.api("DELETE", `/games/${game.id}`);
  const page = await open({ player });
  await page.goto("/");
  await sees(page, "Welcome back");
  await named(page, "link", "How to play").waitFor({ state: "detached" });
  await page.goto("/stats");
  await sees(page, "Found alone in 1 game.");
});
