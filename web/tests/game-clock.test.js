// The timer, and pausing by hand and by looking away.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { startOtherSite } from "./browsers/sites.js";
import { join, nearlySolved, newGame, play, provisioned, seatOf, show } from "./game.js";
import { soon } from "./harness.js";
import { whileDown, workerInControl } from "./outage.js";
import { assertAccessible, browserTests, named, sees } from "./suite.js";

const test = browserTests();
const OUTAGE_MS = 4000;
const status = (game) => game.status;
const secondsOn = async (page) =>
  (await page.getByRole("timer").textContent()).split(":").reduce((sum, part) => sum * 60 + Number(part), 0);

async function playWithClock({ server, open }, options) {
  const seat = await newGame(server, options);
  const page = await open({ player: seat.player });
  await page.clock.install();
  const game = await show(page, seat);
  await game.sign("Saved");
  return game;
}

test("pausing hides the board and takes no digits, and looking away does not end it", async (context) => {
  const game = await play(context);
  await game.pick(1);
  await game.type("p", "Digit2");
  await game.stored(status, "paused");
  await game.says(0, "empty");
  await assertAccessible(game.page);
  await game.setHidden(true);
  await game.setHidden(false);
  await game.press("Back to the game");
  await game.says(0, "8, given");
  await game.stored(status, "playing");
  assert.deepEqual(await game.edits(), []);
});

test("a game played alone pauses while hidden or closed, and resumes when shown or opened", async (context) => {
  const game = await play(context);
  await game.setHidden(true);
  await game.stored(status, "paused");
  await game.setHidden(false);
  await game.stored(status, "playing");
  await named(game.page, "link", "Home").click();
  await game.stored(status, "paused");
  await game.page.goBack();
  await game.stored(status, "playing");
  await game.page.reload();
  await game.says(0, "8, given");
  await game.stored(status, "playing");
});

test("putting one device away does not pause the other, but pausing by hand does", async (context) => {
  const phone = await play(context);
  const laptop = await join(context, phone);
  await phone.setHidden(true);
  await phone.stored((game) => [game.version, game.status], [2, "playing"]);
  await phone.setHidden(false);
  await phone.press("Pause");
  await named(laptop.page, "heading", "Paused").waitFor();
  await phone.stored((game) => [game.version, game.status], [3, "paused"]);
});

test("an automatic pause that arrives late neither stops another device nor sets its clock back", async (context) => {
  const phone = await play(context);
  const laptop = await join(context, phone);
  await phone.page.context().setOffline(true);
  await phone.setHidden(true);
  await soon(async () => assert.ok((await secondsOn(laptop.page)) >= 4));
  await phone.page.context().setOffline(false);
  await phone.stored((game) => [game.version, game.status, game.elapsed_ms >= 4000], [2, "playing", true]);
});

test("a game paused by hand stays paused through a reload, and on another device", async (context) => {
  const game = await play(context);
  await game.press("Pause");
  await game.stored(status, "paused");
  await game.page.reload();
  await game.sign("Saved");
  for (const { page } of [game, await join(context, game)]) await named(page, "heading", "Paused").waitFor();
  await game.stored((stored) => [stored.version, stored.status], [1, "paused"]);
});

test("late moves from a device that was put away do not start a clock that was paused by hand", async (context) => {
  const phone = await play(context);
  const laptop = await join(context, phone);
  await phone.page.context().setOffline(true);
  await phone.enter(1, 2);
  await phone.setHidden(true);
  await laptop.press("Pause");
  await laptop.stored(status, "paused");
  await phone.page.context().setOffline(false);
  await laptop.stored((game) => game.values[1], "2");
  await sleep(1000);
  assert.ok(await named(laptop.page, "heading", "Paused").isVisible());
  await laptop.stored(status, "paused");
});

test("leaving for another site pauses, every time", async (context) => {
  const elsewhere = await startOtherSite();
  try {
    for (const secure of [false, true]) {
      const game = await play(context, { secure });
      // Chromium ends a page's process 500 ms after it is left, whether or not `pagehide` has run, and a busy machine
      // can take longer. A worker keeps the process, and so does a window that the page has opened.
      if (secure) await workerInControl(game.page);
      else await game.page.evaluate(() => void open());
      // A service worker that leaves the pause alone loses about one in five.
      for (let round = 0; round < (secure ? 25 : 4); round++) {
        await game.page.goto(`http://localhost:${elsewhere.port}`);
        await game.stored(status, "paused");
        await game.page.goBack();
        await game.stored(status, "playing");
        await game.sign("Saved");
      }
    }
  } finally {
    await elsewhere.stop();
  }
});

test("the break after a page was ended with no warning is not time played", async (context) => {
  const seat = await newGame(context.server);
  const page = await context.open({ player: seat.player });
  await page.addInitScript(() => {
    for (const type of ["pagehide", "visibilitychange"]) {
      addEventListener(type, (event) => event.stopImmediatePropagation(), { capture: true });
    }
  });
  const game = await show(page, seat);
  await game.enter(1, 2);
  await game.stored((stored) => stored.values[1], "2");
  await game.sign("Saved");
  await page.goto("about:blank");
  await sleep(OUTAGE_MS);
  const before = await game.player.api("GET", game.path);
  assert.deepEqual([before.status, before.elapsed_ms >= OUTAGE_MS], ["playing", true]);

  const shownAt = performance.now();
  await page.goBack();
  await game.sign("Saved");
  await game.press("Pause");
  await game.stored(status, "paused");
  const { elapsed_ms } = await game.player.api("GET", game.path);
  const withBreak = before.elapsed_ms + performance.now() - shownAt;
  assert.ok(elapsed_ms < withBreak - OUTAGE_MS * 0.9, `${elapsed_ms} ms are stored, of ${withBreak}`);
});

/** Each stops the clock with no server, and gives the status that the server must end with. */
const STOPS = {
  "a pause": async (game) => game.press("Pause").then(() => "paused"),
  "a hidden tab": async (game) => game.setHidden(true).then(() => "paused"),
  "going home": async (game) =>
    named(game.page, "link", "Home")
      .click()
      .then(() => "paused"),
  "a win": async (game) => game.enter(2, 3).then(() => "solved"),
};

for (const [what, stop] of Object.entries(STOPS)) {
  test(`an outage after ${what} is not time played`, async (context) => {
    const game = await play(context, {}, { puzzle: nearlySolved(2) });
    await provisioned(game.page);
    let ending;
    let shown;
    await whileDown(context.server, async () => {
      await game.enter(1, 2);
      const before = performance.now();
      const seconds = await secondsOn(game.page);
      ending = await stop(game);
      // The timer is up to a second and a tick behind.
      shown = seconds * 1000 + 1250 + performance.now() - before;
      await sleep(OUTAGE_MS);
    });
    await game.stored(status, ending);
    const { elapsed_ms } = await game.player.api("GET", game.path);
    assert.ok(elapsed_ms <= shown + OUTAGE_MS / 4, `${elapsed_ms} ms are stored, and ${shown} were played`);
  });
}

test("a tab that was hidden through an outage carries on from its own time", async (context) => {
  const game = await play(context);
  let before;
  await whileDown(context.server, async () => {
    await game.setHidden(true);
    before = await secondsOn(game.page);
    await sleep(OUTAGE_MS);
  });
  const shownAt = performance.now();
  await game.setHidden(false);
  await game.sign("Saved");
  await game.press("Pause");
  await game.stored((stored) => stored.status === "paused" && !stored.pause_id.startsWith("away"), true);
  const { elapsed_ms } = await game.player.api("GET", game.path);
  assert.ok(elapsed_ms <= (before + 2) * 1000 + performance.now() - shownAt, `${elapsed_ms} ms`);
});

test("time spent thinking after the last offline move is kept when the server is back", async (context) => {
  const game = await play(context);
  await whileDown(context.server, async () => {
    await game.enter(1, 2);
    await sleep(OUTAGE_MS);
  });
  await game.sign("Saved");
  await game.press("Pause");
  await game.stored((stored) => [stored.status, stored.elapsed_ms >= OUTAGE_MS], ["paused", true]);
});

test("a race won offline goes by the server's clock, and says so", async ({ server, open }) => {
  const player = await server.newPlayer("Ann");
  const race = await player.api("POST", "/races", { puzzle: nearlySolved(1) });
  const { game: id } = await player.api("POST", `/races/${race.id}/start`);
  const racer = await join({ open }, seatOf(player, id));
  await provisioned(racer.page);
  await whileDown(server, async () => {
    await racer.enter(1, 2);
    await sees(racer.page, "the race’s clock runs until the server has your moves");
    await sleep(OUTAGE_MS);
  });
  await sees(racer.page, /You finished at 0:\d\d here, but a race goes by/);
  await racer.stored((game) => game.elapsed_ms > OUTAGE_MS, true);
  await racer.page.reload();
  await sees(racer.page, "You finished at");
});

test("the timer stops at the win, on the server's time", async (context) => {
  const game = await playWithClock(context, { puzzle: nearlySolved(1) });
  await game.enter(1, 2);
  await game.stored(status, "solved");
  await game.page.clock.fastForward("10:00");
  const { elapsed_ms } = await game.player.api("GET", game.path);
  await soon(async () => assert.equal(await secondsOn(game.page), Math.floor(elapsed_ms / 1000)));
});

test("a night's sleep adds no more than 15 minutes to the timer, however often the stream reconnects", async (context) => {
  const game = await playWithClock(context);
  await game.page.context().setOffline(true);
  await game.sign("Offline");
  await game.page.clock.fastForward("08:00:00");
  await soon(async () => assert.ok((await secondsOn(game.page)) >= 15 * 60));
  assert.ok((await secondsOn(game.page)) < 17 * 60);

  await game.page.context().setOffline(false);
  await game.sign("Saved");
  const stopped = await secondsOn(game.page);
  await game.page.clock.fastForward("10:00");
  await game.page.clock.runFor(1000);
  assert.deepEqual([stopped >= 15 * 60, await secondsOn(game.page)], [true, stopped]);
});

test("time spent thinking with no server outlasts a reload", async (context) => {
  const game = await playWithClock(context);
  await game.page.route("**/api/**", (route) => route.abort());
  await game.page.clock.fastForward("05:00");
  await game.page.reload();
  await game.sign("Offline");
  assert.ok((await secondsOn(game.page)) >= 5 * 60);
});

test("a stream that falls silent is given up, and opened again", async (context) => {
  const game = await playWithClock(context);
  await game.apply({ type: "enter", cells: [1], digit: 2 });
  await game.says(1, "2");
  const reopened = game.page.waitForRequest("**/events?*");
  // The page's clock jumps past a heartbeat that the server has had no time to send.
  await game.page.clock.fastForward("00:30");
  await reopened;
  await game.apply({ type: "enter", cells: [2], digit: 3 });
  await game.says(2, "3");
  await game.sign("Saved");
});
