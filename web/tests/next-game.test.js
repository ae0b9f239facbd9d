// Starting a game with no server, or with one whose answer is lost.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { nearlySolved, play, ready, seatOf, show } from "./game.js";
import { phone, soon } from "./harness.js";
import { whileDown, workerInControl } from "./outage.js";
import { blanksOf, EASY } from "./puzzles.js";
import { boardDigits, browserTests, button, named, sees } from "./suite.js";

const test = browserTests();
const stocked = (page) => soon(async () => assert.equal((await ready(page)).length, 3));
const gameIds = async (player) => (await player.api("GET", "/games")).games.map(({ id }) => id);

/** Waits for a board that is not `other`'s, and gives its game's id. */
async function arrivedAt(page, other = "none") {
  await page.waitForURL((url) => /^\/games\/\w+$/.test(url.pathname) && !url.pathname.includes(other));
  await page.locator(".pad").waitFor();
  return page.url().split("/").at(-1);
}

async function homeWithPuzzles({ server, open }, options) {
  const player = await server.newPlayer();
  const page = await open({ player, ...options });
  await page.goto("/");
  await stocked(page);
  await page.waitForFunction(() =>
    performance.getEntriesByType("resource").some(({ name }) => name.endsWith("/play/start.js")),
  );
  return { player, page };
}

test("the next game starts with no server, outlasts a reload, and is stored once with its moves and its time", async (context) => {
  const wish = { position: { values: nearlySolved(1) }, settings: { difficulty: "medium" } };
  const first = await play(context, { ...phone(), secure: true }, wish);
  const { page, player } = first;
  await workerInControl(page);
  await stocked(page);
  const [{ givens, ...about }] = await ready(page);
  assert.deepEqual(Object.keys(about).sort(), ["difficulty", "level", "rating"]);
  const [cell] = blanksOf(givens);
  const digit = (await player.api("POST", "/puzzles/solve", { puzzle: givens })).solution[cell];
  let next;
  await whileDown(context.server, async () => {
    await first.enter(1, 2);
    await first.press("Next game");
    const id = await arrivedAt(page, first.id);
    assert.equal(await boardDigits(page), givens);
    next = await show(page, seatOf(player, id));
    await next.enter(cell, digit);
    await next.press("Hint");
    await next.hears(/needs a connection/);
    await sleep(3000);
    await named(page, "link", "Home").tap();
    await named(page, "link", /Not saved yet Continue/).waitFor();
    await (await page.context().newPage()).goto("/");
  });
  await next.stored((game) => [game.values[cell], game.status, game.elapsed_ms >= 3000], [digit, "paused", true]);
  await first.stored((game) => game.status, "solved");
  assert.deepEqual((await gameIds(player)).sort(), [first.id, next.id].sort());
  await page.getByText("Not saved yet").waitFor({ state: "detached" });
  await stocked(page);
});

test("over plain http too, New game needs no server, and the open game is joined to it when it is back", async (context) => {
  const { player, page } = await homeWithPuzzles(context);
  let id;
  await whileDown(context.server, async () => {
    await button(page, "New game").click();
    id = await arrivedAt(page);
  });
  const game = seatOf(player, id);
  await page.locator(".sign").getByText("Saved").waitFor();
  await game.apply({ type: "fill_notes" });
  await named(page, "gridcell", /notes/).first().waitFor();
});

test("Home stops saying “Not saved yet” once another tab has sent the game", async (context) => {
  const { player, page } = await homeWithPuzzles(context);
  await page.route("**/api/v1/games", (route) => route.abort());
  await button(page, "New game").click();
  const id = await arrivedAt(page);
  await named(page, "link", "Home").click();
  await sees(page, "Not saved yet");
  await (await page.context().newPage()).goto("/");
  await soon(async () => assert.deepEqual(await gameIds(player), [id]));
  await page.getByText("Not saved yet").waitFor({ state: "detached" });
  await named(page, "link", /Continue/).waitFor();
});

test("a server that hears of a new game and never answers is not waited for, and makes no second one", async (context) => {
  const { player, page } = await homeWithPuzzles(context);
  await page.route("**/api/v1/games", (route) => route.fetch(), { times: 1 });
  await button(page, "New game").click();
  const id = await arrivedAt(page);
  await page.locator(".sign").getByText("Saved").waitFor();
  assert.deepEqual(await gameIds(player), [id]);
});

test("tapping Play again after a lost reply makes no second game", async ({ server, open }) => {
  const player = await server.newPlayer();
  const page = await open({ player });
  await page.goto(`/import?puzzle=${EASY.givens}`);
  await page.route("**/api/v1/games", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, /^Play/).click();
  await sees(page, "The server cannot be reached.");
  await button(page, /^Play/).click();
  const id = await arrivedAt(page);
  assert.deepEqual(await gameIds(player), [id]);
});

test("with no puzzle of a difficulty ready, it says which there are", async (context) => {
  const { page } = await homeWithPuzzles(context);
  await page.context().setOffline(true);
  await named(page, "radio", "Hard").check();
  await button(page, "New game").click();
  await sees(page, "no Hard puzzle is ready on this device. You can start Easy.");
});

test("a start that reaches the server only after the game was played does not cut its time", async (context) => {
  const { player, page } = await homeWithPuzzles(context);
  const held = [];
  await page.route("**/api/v1/games", (route) => held.push(route.request().postDataJSON()) && route.abort());
  await button(page, "New game").click();
  const game = seatOf(player, await arrivedAt(page));
  await sleep(3000);
  await button(page, "Pause").click();
  await player.api("POST", "/games", held[0]);
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.locator(".sign").getByText("Saved").waitFor();
  await game.stored(({ status, elapsed_ms }) => [status, elapsed_ms >= 3000], ["paused", true]);
  const shown = await page.getByRole("timer").textContent();
  await game.stored(({ elapsed_ms }) => `0:${`${Math.floor(elapsed_ms / 1000)}`.padStart(2, "0")}`, shown);
});

test("a game begun offline can be deleted offline, and is then never stored", async (context) => {
  const { player, page } = await homeWithPuzzles(context);
  await page.context().setOffline(true);
  await button(page, "New game").click();
  await arrivedAt(page);
  await page.goBack();
  await button(page, /^Delete:/).click();
  await button(page, "Delete").click();
  await sees(page, "Game deleted.");
  await page.getByRole("listitem").waitFor({ state: "detached" });
  await page.context().setOffline(false);
  await stocked(page);
  assert.deepEqual(await gameIds(player), []);
});

test("a game begun offline stays its player's when the device goes on as another", async (context) => {
  const { player, page } = await homeWithPuzzles(context);
  await page.route("**/api/v1/games", (route) => route.abort());
  await button(page, "New game").click();
  await arrivedAt(page);
  await button(page, "Fill notes").click();
  await player.api("DELETE", "/players/me");
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await button(page, /Sign in$/).click();
  await button(page, "Carry on as a new player").click();
  await sees(page, "1 unsaved move from when it was another player");
  assert.deepEqual((await (await page.request.get("/api/v1/games")).json()).games, []);
});
