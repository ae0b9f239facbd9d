// Never waiting, never losing: the outbox against dead networks, lost replies, second tabs, backups and upgrades.

import assert from "node:assert/strict";
import { appendFileSync, cpSync, readdirSync, rmSync } from "node:fs";
import { join as joinPath } from "node:path";
import { nearlySolved, newGame, play, show } from "./game.js";
import { soon } from "./harness.js";
import { whileDown, workerInControl } from "./outage.js";
import { browserTests, named, sees } from "./suite.js";

const test = browserTests();
const BATCHES = "**/apply-batch";
const firstRow = (game) => game.values.slice(0, 4);
const refuse = (route, status, problem, headers) =>
  route.fulfill({ status, headers, contentType: "application/problem+json", json: { status, ...problem } });

test("taps, undo and redo show while the server says nothing, and only the newest selection is sent", async (context) => {
  const game = await play(context);
  let answer;
  const answered = new Promise((resolve) => {
    answer = resolve;
  });
  const sent = [];
  await game.page.route(BATCHES, async (route) => {
    sent.push(
      route
        .request()
        .postDataJSON()
        .commands.map((command) => command.type),
    );
    await answered;
    await route.continue();
  });
  await game.pick(1);
  await soon(() => assert.deepEqual(sent, [["select"]]));
  await game.press(3);
  await game.says(1, "3");
  await game.press("Undo");
  await game.says(1, "empty");
  await game.press("Redo");
  for (const cell of [5, 6, 7]) await game.pick(cell);
  await game.sign("Saving");
  answer();
  await game.says(1, "3, wrong");
  await game.sign("Saved");
  assert.deepEqual(sent.at(-1), ["enter", "undo", "redo", "select"]);
});

test("a reply lost after the commit doubles nothing", async (context) => {
  const game = await play(context);
  await game.pick(1);
  await game.press("Green marker", 2);
  await game.stored(firstRow, "8200");
  await game.sign("Saved");
  const loseReply = async (route) => {
    await route.fetch();
    await route.abort();
  };
  await game.page.route(BATCHES, loseReply);
  // A second erase would take the marker.
  await game.press("Erase");
  await game.sign("Offline");
  await game.page.reload();
  await game.sign("Offline");
  await game.says(1, "empty, Green marker");
  await game.page.unrouteAll({ behavior: "ignoreErrors" });
  await game.sign("Saved");
  await game.says(1, "empty, Green marker");
  assert.deepEqual(await game.edits(), ["mark", "enter", "erase"]);
});

test("with no server, a reload and a second tab lose no move and double none", async (context) => {
  const first = await play(context, { secure: true });
  await workerInControl(first.page);
  let second;
  await whileDown(context.server, async () => {
    await first.enter(1, 2);
    await first.enter(2, 1);
    await first.page.reload();
    await first.sign("Offline");
    await first.press("Undo");
    await first.says(2, "empty");
    second = await show(await first.page.context().newPage(), first);
    await second.says(1, "2");
    await second.enter(2, 3);
    await first.says(2, "3");
    await first.enter(3, 9);
    await second.says(3, "9");
    await first.page.close();
  });
  await second.stored((game) => [firstRow(game), game.mistakes], ["8239", 1]);
  await second.sign("Saved");
  assert.deepEqual(await second.edits(), ["enter", "enter", "undo", "enter", "enter"]);
});

test("a game finished offline is celebrated at once, and sent after its page is left", async (context) => {
  const game = await play(context, { secure: true }, { puzzle: nearlySolved(1) });
  await workerInControl(game.page);
  await whileDown(context.server, async () => {
    await game.enter(1, 2);
    await named(game.page, "heading", "Solved!").waitFor();
    await game.page.goto("/solver");
  });
  await game.page.clock.setFixedTime(Date.now() + 60_000);
  await game.page.reload();
  await game.stored((stored) => stored.status, "solved");
});

test("with no server, the home page counts unsent moves, and it sees the server come back", async (context) => {
  const game = await play(context, { secure: true }, { puzzle: nearlySolved(3) });
  await workerInControl(game.page);
  await whileDown(context.server, async () => {
    await game.enter(1, 2);
    await game.page.goto("/");
    await sees(game.page, "The server cannot be reached.");
    await named(game.page, "link", /2 cells left/).waitFor();
  });
  await game.page.getByText("The server cannot be reached.").waitFor({ state: "detached" });
});

test("a part of the page that could not be fetched is there once the network is back", async (context) => {
  const seat = await newGame(context.server);
  const page = await context.open({ player: seat.player });
  await page.route("**/hint/hint.js", (route) => route.abort(), { times: 1 });
  const game = await show(page, seat);
  await game.sign("Saved");
  await game.page.context().setOffline(true);
  await game.enter(1, 2);
  await game.press("Hint");
  await game.hears(/cannot be reached/);
  const reloaded = game.page.waitForEvent("load");
  await game.page.context().setOffline(false);
  await reloaded;
  await game.sign("Saved");
  await game.says(1, "2");
  await game.press("Hint");
  await named(game.page, "heading", "Where to look").waitFor();
});

test("commands outlast 401, 429, 5xx and a proxy's 404", async (context) => {
  const game = await play(context);
  await game.pick(1);
  for (const [digit, fail] of [
    [1, (route) => refuse(route, 401, { code: "unauthorized" })],
    [2, (route) => refuse(route, 429, { code: "rate_limited" }, { "Retry-After": "1" })],
    [3, (route) => refuse(route, 503, { code: "unavailable" })],
    [4, (route) => route.fulfill({ status: 404, body: "no backend" })],
  ]) {
    await game.page.route(BATCHES, fail, { times: 1 });
    await game.press(digit);
    await game.stored((stored) => stored.values[1], `${digit}`);
  }
  assert.equal((await game.edits()).length, 4);
});

test("a refusal drops only the command that it names, and says so", async (context) => {
  const game = await play(context);
  await game.page.context().setOffline(true);
  await game.solveCells(1, 2, 3);
  await game.page.route(BATCHES, (route) => {
    const index = route
      .request()
      .postDataJSON()
      .commands.findIndex((command) => command.digit === 3);
    return index < 0 ? route.continue() : refuse(route, 400, { code: "bad_request", detail: "Not that.", index });
  });
  await game.page.context().setOffline(false);
  await game.stored(firstRow, "8209");
  await game.says(2, "empty");
  await game.hears(/One move was not saved. Not that./);
});

test("an undo that waited offline does not take back what was played elsewhere since", async (context) => {
  const game = await play(context);
  await game.enter(1, 2);
  await game.stored(firstRow, "8200");
  await game.page.route(BATCHES, (route) => route.abort());
  await game.press("Undo");
  await game.apply({ type: "enter", cells: [2], digit: 3 });
  await game.page.unrouteAll({ behavior: "ignoreErrors" });
  await game.hears(/so that was skipped/);
  await game.says(1, "2");
  await game.says(2, "3");
});

test("moves are played and sent when the browser stores nothing", async (context) => {
  const game = await play(context);
  await game.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await game.page.context().setOffline(true);
  await game.enter(1, 2);
  await game.hears(/cannot store your moves/);
  await game.page.context().setOffline(false);
  await game.stored(firstRow, "8200");
});

test("a server restored from a backup is adopted, and the page says so", async (context) => {
  const { server } = context;
  const backup = joinPath(server.folder, "backup");
  const databaseFiles = (folder) => readdirSync(folder).filter((name) => name.startsWith("games.db"));
  const copy = (from, to) => databaseFiles(from).map((name) => cpSync(joinPath(from, name), joinPath(to, name)));
  const game = await play(context);
  await game.enter(1, 2);
  await game.stored(firstRow, "8200");
  await whileDown(server, () => copy(server.folder, backup));
  await game.enter(2, 3);
  await game.stored(firstRow, "8230");
  await game.sign("Saved");
  await whileDown(server, () => {
    for (const name of databaseFiles(server.folder)) rmSync(joinPath(server.folder, name));
    copy(backup, server.folder);
  });
  await game.hears(/restored from a backup/);
  await game.says(2, "empty");
});

/** A copy of the client that makes another build. */
function newerClient(server, name) {
  const client = joinPath(server.folder, name);
  cpSync(new URL("../src", import.meta.url), client, { recursive: true });
  appendFileSync(joinPath(client, "base.css"), `.${name} { color: red; }`);
  return { NINEFOLD_CLIENT_DIR: client };
}

const buildOf = (page) => page.evaluate(() => document.documentElement.dataset.build);
/** Waits until the only caches are the page's build, the lessons and `others`. */
const keepsOnlyItsBuild = (page, ...others) =>
  soon(async () => {
    const expected = [...others, `ninefold-${await buildOf(page)}`, "ninefold.lessons"];
    assert.deepEqual((await page.evaluate(() => caches.keys())).sort(), expected);
  });

test("a server upgraded under an open page gives it the new client, and no move is lost", async (context) => {
  const { server } = context;
  const game = await play(context, { secure: true });
  const old = await buildOf(game.page);
  await workerInControl(game.page);

  await server.kill();
  await game.enter(1, 2);
  await server.start(newerClient(server, "newer"));
  await soon(async () => assert.notEqual(await buildOf(game.page), old));
  await game.says(1, "2");
  await game.stored(firstRow, "8200");
  await keepsOnlyItsBuild(game.page);
});

test("an older worker that is slow to answer does not bring back its removed cache", async (context) => {
  const page = await context.open({ secure: true });
  await page.goto("/");
  await workerInControl(page);
  const old = `ninefold-${await buildOf(page)}`;
  await page.goto("/manifest.webmanifest");
  // The next list of caches that the worker asks for reaches it only when that list is out of date.
  const [worker] = page.context().serviceWorkers();
  await worker.evaluate((name) => {
    caches.keys = async () => {
      delete caches.keys;
      const names = await caches.keys();
      globalThis.isHeld = true;
      while (await caches.has(name)) await new Promise((resolve) => setTimeout(resolve, 50));
      return names;
    };
  }, old);
  const answered = page.evaluate(() => fetch("/assets/gone").then(() => {}));
  await soon(async () => assert.ok(await worker.evaluate(() => globalThis.isHeld)));

  await context.server.restart(newerClient(context.server, "slow"));
  const upgraded = await page.context().newPage();
  await upgraded.goto("/");
  await answered;
  assert.equal(await upgraded.evaluate((name) => caches.has(name), old), false);
  await keepsOnlyItsBuild(upgraded);
});

test("the new client opens offline even while a busy tab keeps the older worker in charge", async (context) => {
  const { server } = context;
  const page = await context.open({ secure: true });
  await page.goto("/");
  await workerInControl(page);
  await page.evaluate(() => caches.open("another-app"));
  const busy = await page.context().newPage();
  await busy.goto("/manifest.webmanifest");
  // Chromium does not change workers while the older one has a request under way, and this one is never answered.
  await page.context().route("**/assets/unanswered", () => {});
  await busy.evaluate(() => void fetch("/assets/unanswered").catch(() => {}));

  await server.restart(newerClient(server, "busy"));
  await page.reload();
  const build = await buildOf(page);
  await keepsOnlyItsBuild(page, "another-app");
  await whileDown(server, async () => {
    await page.goto("/solver");
    await named(page, "button", "Solve It!").waitFor();
    assert.equal(await buildOf(page), build);
  });
});
