// Small replies and events with only the change: what the client makes of them is the server's state, whatever is lost.

import assert from "node:assert/strict";
import { readEvents, wholeStates } from "../src/net/events.js";
import { UNKNOWN_HISTORY } from "../src/play/history.js";
import { invite, join, newGame, PUZZLE, SOLUTION, show } from "./game.js";
import { phone, soon } from "./harness.js";
import { blanksOf } from "./puzzles.js";
import { randomCommand, seeded } from "./random-commands.js";
import { browserTests } from "./suite.js";

const test = browserTests();

/** A stream's newest state, kept up to date until the server stops, and how many changes have come. */
async function watch(server, { token }, path) {
  const { body } = await fetch(`${server.url}/api/v1${path}`, { headers: { Authorization: `Bearer ${token}` } });
  const seen = { changes: 0 };
  async function* counted() {
    for await (const event of readEvents(body)) {
      if (event.name === "change") seen.changes++;
      yield event;
    }
  }
  (async () => {
    for await (const { id, name, data } of wholeStates(counted())) if (id || name === "race") seen.state = data;
  })().catch(() => {});
  return seen;
}

/** Follows a path both ways. `agree` waits until both have the same state, and one for which `isLatest` holds. */
async function watchBoth(server, player, path) {
  const [whole, light] = [await watch(server, player, path), await watch(server, player, `${path}?changes=true`)];
  const agree = (isLatest) =>
    soon(() => {
      assert.ok(isLatest(whole.state));
      assert.deepEqual(light.state, whole.state);
    }, 10_000);
  return { light, agree };
}

for (const [seed, wish] of [
  [1, {}],
  [2, { puzzle: undefined, variant: "killer", size: 9, difficulty: "easy" }],
]) {
  test(`changes add up to the whole game, for a teammate too (seed ${seed})`, async ({ server }) => {
    const below = seeded(seed);
    const seats = [await newGame(server, wish)];
    const watched = [await watchBoth(server, seats[0].player, `${seats[0].path}/events`)];
    for (let turn = 0; turn < 300; turn++) {
      if (turn === 50) {
        seats.push(await invite(server, seats[0], '"Bo"\\'));
        watched.push(await watchBoth(server, seats[1].player, `${seats[1].path}/events`));
      }
      const command = randomCommand(below, UNKNOWN_HISTORY, `turn-${turn}`);
      const { outcome, game } = await seats[below(seats.length)].apply(command);
      if (outcome !== "applied" || turn % 10) continue;
      for (const { agree } of watched) await agree(({ version }) => version === game.version);
    }
    for (const { light } of watched) assert.ok(light.changes > 50, `only ${light.changes} changes`);
  });
}

test("changes add up to the whole race, from its lobby to its rematch", async ({ server }) => {
  const [host, bob, cy] = await Promise.all(["Ann", "Bob", "Bob"].map((name) => server.newPlayer(name)));
  const race = await host.api("POST", "/races", { puzzle: PUZZLE });
  const path = `/races/${race.id}`;
  const { light, agree } = await watchBoth(server, host, `${path}/events`);
  const enter = async (racer, cells) => {
    const commands = cells.map((cell) => ({ type: "enter", cells: [cell], digit: Number(SOLUTION[cell]) }));
    await racer.api("POST", `/games/${(await racer.api("GET", path)).game}/apply-batch`, { commands });
  };
  for (const step of [
    () => bob.api("POST", `/invites/${race.invite.code}/accept`),
    () => cy.api("POST", `/invites/${race.invite.code}/accept`),
    () => host.api("POST", `${path}/start`),
    () => enter(cy, [1]),
    () => host.api("PATCH", `${path}/racers/${bob.id}`, { name: "Rob" }),
    () => cy.api("POST", `${path}/leave`),
    () => enter(bob, blanksOf(PUZZLE)),
    () => host.api("POST", `${path}/finish`),
    () => host.api("POST", `${path}/rematch`),
  ]) {
    await step();
    const now = JSON.stringify(await host.api("GET", path));
    await agree((state) => JSON.stringify(state) === now);
  }
  assert.ok(light.changes >= 8);
});

/** Has the page's streams swallow whatever has `globalThis.swallowed` in it. It runs in the page. */
function loseEvents() {
  const { decode } = TextDecoder.prototype;
  TextDecoder.prototype.decode = function (...given) {
    const text = decode.apply(this, given);
    return globalThis.swallowed && text.includes(globalThis.swallowed) ? "" : text;
  };
}

async function playLosing({ server, open }) {
  const seat = await newGame(server);
  const page = await open({ player: seat.player, ...phone() });
  await page.addInitScript(loseEvents);
  const game = await show(page, seat);
  await seat.apply({ type: "select", cells: [80] });
  await game.selected([80]);
  return { ...game, swallow: (text) => page.evaluate((words) => (globalThis.swallowed = words), text) };
}

test("a select and an enter bring under 600 bytes, and the server's verdict with them", async (context) => {
  const game = await playLosing(context);
  const network = await game.page.context().newCDPSession(game.page);
  const api = new Set();
  let bytes = 0;
  await network.send("Network.enable");
  network.on("Network.requestWillBeSent", ({ requestId, request }) => {
    if (/\/games\//.test(request.url)) api.add(requestId);
  });
  network.on("Network.dataReceived", ({ requestId, dataLength }) => (bytes += api.has(requestId) ? dataLength : 0));
  await game.setHidden(false);
  await game.apply({ type: "select", cells: [79] });
  await game.selected([79]);
  await soon(() => assert.ok(bytes > 1000));
  await game.page.waitForTimeout(200);
  bytes = 0;
  await game.enter(1, 3);
  await game.says(1, "3, wrong");
  await game.sign("Saved");
  assert.ok(bytes > 200 && bytes < 600, `${bytes} bytes`);
});

test("a page that misses a change notices at the next, and takes the whole game", async (context) => {
  const game = await playLosing(context);
  await game.swallow('"values"');
  await game.apply({ type: "enter", cells: [1], digit: 2 });
  await game.page.waitForTimeout(300);
  await game.swallow("");
  await game.apply({ type: "select", cells: [2] });
  await game.says(1, "2");
  await game.selected([2]);
});

test("moves are confirmed and judged though the stream has fallen silent, and only the first waits for it", async (context) => {
  const game = await playLosing(context);
  const asked = [];
  game.page.on("request", (request) => {
    if (request.url().endsWith(game.path)) asked.push("game");
    if (request.url().endsWith("/apply-batch")) asked.push(request.headers().prefer ?? "whole");
  });
  await game.swallow("event: change");
  await game.enter(1, 3);
  await game.says(1, "3, wrong");
  await game.sign("Saved");
  await game.press("Undo");
  await game.says(1, "empty");
  await game.stored(({ values }) => values, PUZZLE);
  assert.deepEqual([...new Set(asked)], ["return=minimal", "game", "whole"]);
});

/** Keeps a selection from going by itself. It runs in the page. */
function stopLingering() {
  const { setTimeout: set } = globalThis;
  globalThis.setTimeout = (work, ms) => set(work, ms === 1500 ? 1e6 : ms);
}

/** A game whose page has its stream open, and the types of the commands in each of its requests. */
async function playLingering({ server, open }) {
  const seat = await newGame(server);
  const page = await open({ player: seat.player, ...phone() });
  const sent = [];
  page.on("request", (request) => {
    if (request.url().endsWith("/apply-batch")) sent.push(`${request.postDataJSON().commands.map(({ type }) => type)}`);
  });
  await page.addInitScript(stopLingering);
  await page.addInitScript(() => addEventListener("player", () => (globalThis.following = true)));
  const game = await show(page, seat);
  await page.waitForFunction(() => globalThis.following);
  await game.sign("Saved");
  return { ...game, sent };
}

test("a selection waits for its move only while nobody else could see it", async (context) => {
  const game = await playLingering(context);
  await game.pick(2);
  await game.enter(1, 2);
  await soon(() => assert.deepEqual(game.sent, ["select,enter"]));
  await game.sign("Saved");
  await invite(context.server, game, "Bob", "spectator");
  await game.page.locator(".strip:not([hidden])").waitFor();
  await game.pick(8);
  await game.stored(({ you }) => you.selection, [8]);
});

test("a selection that waits holds up no news from a script, and none waits after that", async (context) => {
  const game = await playLingering(context);
  await game.pick(3);
  await game.apply({ type: "enter", cells: [2], digit: 3 });
  await game.says(2, "3");
  await game.stored(({ you }) => you.selection, [3]);
  await game.pick(8);
  await game.stored(({ you }) => you.selection, [8]);
});

test("a selection that waits gives way to a later one that another device has played in", async (context) => {
  const game = await playLingering(context);
  await game.pick(1);
  const commands = [
    { type: "select", cells: [3] },
    { type: "enter", digit: 9 },
  ];
  await game.player.api("POST", `${game.path}/apply-batch`, { commands });
  await game.says(3, "9");
  await game.selected([3]);
  assert.deepEqual(game.sent, []);
});

test("a move whose reply is small meets a teammate's, and both boards end the same", async (context) => {
  const ann = await join(context, await newGame(context.server), phone());
  const bob = await join(context, await invite(context.server, ann, "Bob"), phone());
  const blanks = blanksOf(PUZZLE);
  await Promise.all([ann.solveCells(...blanks.slice(0, 8)), bob.solveCells(...blanks.slice(8, 16))]);
  await Promise.all([ann.press("Undo"), bob.press("Undo")]);
  for (const game of [ann, bob]) {
    for (const [index, cell] of blanks.slice(0, 16).entries()) {
      const said = index % 8 === 7 ? /empty/ : new RegExp(`, ${SOLUTION[cell]}$`);
      await soon(async () => assert.match(await game.cells.nth(cell).getAttribute("aria-label"), said));
    }
  }
});
