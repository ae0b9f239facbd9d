// Every page tells a race's stage as it changes: home, a racer's board, the standings and the link.

import assert from "node:assert/strict";
import { join, nearlySolved, provisioned, SOLUTION, seatOf } from "./game.js";
import { phone, soon } from "./harness.js";
import { rightDigits } from "./puzzles.js";
import { assertAccessible, browserTests, button, named, openedGame, sees } from "./suite.js";
import { doubleTap } from "./touch.js";

const test = browserTests();
const PUZZLE = nearlySolved(6);
const DIGITS = rightDigits({ givens: PUZZLE, solution: SOLUTION });

/** A lobby with a host who races and one more racer. */
async function lobby(server, settings = {}) {
  const [host, racer] = [await server.newPlayer("Host"), await server.newPlayer("Racer")];
  await racer.api("PATCH", "/players/me", { settings });
  const { id, invite } = await host.api("POST", "/races", { puzzle: PUZZLE });
  await racer.api("POST", `/invites/${invite.code}/accept`);
  const path = `/races/${id}`;
  return { host, racer, path, link: invite.url, hostDoes: (what) => host.api("POST", `${path}/${what}`) };
}

/** The race has started, and the racer's board is open on a phone. */
async function running(context, settings) {
  const race = await lobby(context.server, settings);
  await race.hostDoes("start");
  const { game } = await race.racer.api("GET", race.path);
  const board = await join(context, seatOf(race.racer, game), phone(375, 553));
  await named(board.page, "link", /^Race standings/).waitFor();
  return { ...race, board, page: board.page, strip: board.page.locator(".race-strip") };
}

test("home follows a race from its lobby to its end", async ({ server, open }) => {
  const { racer, hostDoes } = await lobby(server);
  const page = await open({ player: racer });
  await page.goto("/");
  await sees(page, "Waiting to start");
  await hostDoes("start");
  await sees(page, "Under way");
  await named(page, "link", "Go to your board").waitFor();
  await hostDoes("finish");
  await page.getByText("Under way").waitFor({ state: "detached" });
});

test("racers are shown what a mistake costs: before the start, when it happens, and in the standings", async ({
  server,
  open,
}) => {
  const { racer, host, path, link, hostDoes } = await lobby(server);
  const page = await open({ player: racer, ...phone() });
  for (const address of [link, path]) {
    await page.goto(address);
    await sees(page, "a mistake adds 30 seconds");
  }
  await hostDoes("start");
  const board = await join({ open }, seatOf(racer, (await openedGame(page)).id), phone());
  await named(board.page, "link", /^Race standings/).waitFor();
  await board.enter(1, 3);
  await sees(board.page, "A mistake adds 30 seconds.");
  await board.press(4);
  await named(board.page, "link", /You \+1:00/).waitFor();
  await assertAccessible(board.page);

  await racer.api("POST", `${board.path}/apply-batch`, { commands: DIGITS });
  await host.api("POST", `${path}/finish`);
  await named(board.page, "link", /^Race over. You came 1st in \d:\d\d. Standings$/).tap();
  await sees(board.page, "2 mistakes +1:00");
  await sees(board.page, "Times include 30 seconds for each mistake.");
});

test("a racer who hides mistakes is told of none until their race is over", async (context) => {
  const { board, page, hostDoes } = await running(context, { showMistakes: false, showWrong: false });
  await board.enter(1, 3);
  await board.enter(2, 3);
  await named(page, "link", /You 1 of 6/).waitFor();
  assert.doesNotMatch(`${await page.locator("body").innerText()} ${await board.announcements()}`, /mistake|\+0:30/i);
  await named(page, "link", /^Race standings/).tap();
  await sees(page, "1 of 6");
  assert.equal(await page.getByText("1 mistake").count(), 0);
  await hostDoes("finish");
  await sees(page, "1 mistake +0:30");
});

test("when the race ends, a board says so and becomes an ordinary game", async (context) => {
  const { board, page, strip, hostDoes } = await running(context);
  await hostDoes("finish");
  await sees(strip, "Race over.");
  await board.hears(/You can play on/);
  await board.press("Pause");
  await board.stored((game) => game.status, "paused");
  await board.press("Back to the game", "Hint");
  await button(page, "Explain").waitFor();
  await page.reload();
  await sees(strip, "Race over.");
  await board.setHidden(true);
  await board.stored((game) => game.status, "paused");
});

test("a solve that reaches the server after the end is told that it has no place", async (context) => {
  const { board, page, strip, hostDoes } = await running(context);
  await provisioned(page);
  await page.context().setOffline(true);
  for (const { cells, digit } of DIGITS) await board.enter(cells[0], digit);
  await named(page, "heading", "Solved!").waitFor();
  await hostDoes("finish");
  await page.context().setOffline(false);
  await sees(strip, "Race over. Too late for a place.");
  await board.sign("Saved");
  assert.doesNotMatch(await board.announcements(), /play on/);
});

test("leaving a running race, or deleting its board, warns that it is final, and its link says so", async (context) => {
  const { page, path, link } = await running(context);
  // The board has a bin only while Home has not heard that its race is on.
  await page.route(/\/api\/v1\/(races|players\/me\/events)\?/, (route) => route.abort());
  await page.goto("/");
  await button(page, /^Delete:/).tap();
  await sees(page.getByRole("dialog"), "you leave that too, and cannot join it again");
  await page.goto(path);
  await button(page, "Leave the race").tap();
  await sees(page.getByRole("dialog"), "You get no place, and cannot join it again.");
  await button(page, "Leave").tap();
  await button(page, "New game").waitFor();
  await page.goto(link);
  await button(page, "Join the race").tap();
  await named(page, "heading", "You have left this race").waitFor();
});

test("a board that missed the end of its race does not count the days since", async (context) => {
  const { board, page, hostDoes } = await running(context);
  await provisioned(page);
  await page.clock.install();
  await page.context().setOffline(true);
  await hostDoes("finish");
  await page.clock.fastForward("48:00:00");
  await soon(async () => assert.match(await page.getByRole("timer").textContent(), /^48:/));
  await board.enter(1, 2);
  const claims = [];
  page.on("request", (request) => {
    if (request.url().endsWith("/apply-batch"))
      claims.push(...request.postDataJSON().commands.map((each) => each.elapsed_ms ?? 0));
  });
  await page.context().setOffline(false);
  await soon(async () => assert.match(await page.getByRole("timer").textContent(), /^\d:\d\d$/));
  await board.enter(2, 3);
  await board.stored((game) => game.values.slice(0, 3), "823");
  assert.ok(Math.max(...claims) < 15 * 60_000, `${claims}`);
});

test("a copy stored without `racing` is taken for a racer's game until the server answers", async (context) => {
  const { board, page } = await running(context);
  await page.route("**/api/**", (route) => route.abort());
  await page.goto("/solver");
  await page.evaluate((key) => {
    localStorage.setItem(key, localStorage.getItem(key).replace('"racing":true', '"other":0'));
  }, `ninefold.game.v1.${board.id}`);
  await page.goto(board.path);
  await board.sign("Offline");
  assert.equal(await button(page, "Pause").count(), 0);
});

test("a rematch shows on a board and in the standings for just as long as it can be joined", async (context) => {
  const { board, page, host, racer, path, hostDoes } = await running(context);
  const standings = await context.open({ player: racer });
  await standings.goto(path);
  const offered = (state) =>
    Promise.all([page, standings].map((each) => button(each, "Join the rematch").waitFor({ state })));
  await hostDoes("finish");
  const cancelled = await hostDoes("rematch");
  await offered("visible");
  await board.hears(/A rematch is open/);
  await assertAccessible(page);
  assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 553);
  await host.api("DELETE", `/races/${cancelled.id}`);
  await offered("hidden");

  const { id } = await hostDoes("rematch");
  await doubleTap(button(page, "Join the rematch"));
  await sees(page, "Waiting for Host to start.");
  assert.equal(new URL(page.url()).pathname, `/races/${id}`);
  await page.goBack();
  await offered("visible");
  for (const what of ["start", "finish"]) await host.api("POST", `/races/${id}/${what}`);
  await offered("hidden");
});

test("a finished race's link asks for no name: it leads racers to the standings, and tells others", async ({
  server,
  open,
}) => {
  const { racer, link, hostDoes } = await lobby(server);
  await hostDoes("start");
  const slow = await open();
  await slow.goto(link);
  await named(slow, "textbox", "Your name").fill("Slow");
  await hostDoes("finish");
  await button(slow, "Join the race").click();
  await named(slow, "heading", "This race is over").waitFor();

  const visitor = await open();
  for (const page of [visitor, await open({ player: await server.newPlayer() })]) {
    await page.goto(link);
    await named(page, "heading", "This race is over").waitFor();
  }
  await assertAccessible(visitor);
  assert.deepEqual(await visitor.context().cookies(), []);
  const page = await open({ player: racer });
  await page.goto(link);
  await named(page, "heading", "Final standings").waitFor();
});

test("Leave never cancels a race, even for a racer who has become its host meanwhile", async ({ server, open }) => {
  const { host, racer, path, link } = await lobby(server);
  const other = await server.newPlayer("Other");
  await other.api("POST", `/invites/${link.split("/").at(-1)}/accept`);
  const page = await open({ player: racer });
  await page.goto(path);
  await button(page, "Leave the race").click();
  const { code } = await racer.api("POST", "/pairings");
  await host.api("POST", `/pairings/${code}/claim`, { merge: true });
  assert.equal((await other.api("GET", path)).host.id, racer.id);
  await button(page, "Leave").click();
  await button(page, "New game").waitFor();
  assert.deepEqual(
    (await other.api("GET", path)).racers.map(({ name }) => name),
    ["Other"],
  );
});
