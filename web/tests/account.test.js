// Settings, devices, keys, and one's data.

import assert from "node:assert/strict";
import { phone, soon } from "./harness.js";
import { EASY, MARKUP } from "./puzzles.js";
import { assertAccessible, browserTests, button, fromMenu, named, openedGame, playerOn, sees } from "./suite.js";

const test = browserTests();
const gameIds = async (player) => (await player.api("GET", "/games")).games.map((game) => game.id).sort();
const theme = (page) => page.locator("html").getAttribute("data-theme");

test("a typed code links a second device after asking, once, and the first hears of it", async ({ server, open }) => {
  const player = await server.newPlayer();
  const [laptop, mobile] = [await open({ player }), await open(phone())];
  await laptop.goto("/");
  await button(laptop, /^Continue on another device/).click();
  const code = await laptop.getByText(/^\w{4}-\w{4}$/).textContent();
  await named(laptop, "img", "QR code of the link").waitFor();
  await sees(laptop, /^--listen 0\.0\.0\.0:\d+$/);
  await player.api("POST", "/players/me/devices", { label: "A key is no device" });
  for (const _ of [1, 2]) await laptop.waitForResponse("**/pairings/*");
  assert.equal(await laptop.getByText("Your other device is linked.").count(), 0);
  await assertAccessible(laptop);

  await mobile.goto("/");
  await button(mobile, /^Enter a code/).tap();
  await named(mobile, "textbox", "Code or link").fill(` ${code.toLowerCase()} `);
  await assertAccessible(mobile);
  await button(mobile, "Continue").tap();
  await sees(mobile, "your own devices only");
  await assertAccessible(mobile);
  assert.equal((await playerOn(mobile)).id, undefined);
  await button(mobile, "Link this device").tap();
  await sees(mobile, "Welcome back.");
  assert.equal((await playerOn(mobile)).id, player.id);
  await sees(laptop, "Your other device is linked.");

  await mobile.goto(`/pair/${code}`);
  await button(mobile, "Link this device").tap();
  await sees(mobile, "This code does not work");
});

test("a code that has run out says so, and a new one is a tap away", async ({ server, open }) => {
  const page = await open({ player: await server.newPlayer() });
  await page.clock.install();
  await page.goto("/");
  await button(page, /^Continue on another device/).click();
  const code = page.getByText(/^\w{4}-\w{4}$/);
  const first = await code.textContent();
  await page.clock.fastForward("10:01");
  await sees(page, "That code has run out.");
  await button(page, "Get a new code").click();
  assert.notEqual(await code.textContent(), first);
});

test("a device with games of its own merges them only when told to", async ({ server, open }) => {
  const [first, second] = [await server.newPlayer(), await server.newPlayer()];
  const ours = await first.api("POST", "/games", { puzzle: EASY.givens });
  const theirs = await second.api("POST", "/games", { puzzle: EASY.givens });
  const { url } = await first.api("POST", "/pairings");
  const page = await open({ player: second });
  await page.goto(`${url}?game=${ours.id}`);
  await button(page, "Link this device").click();
  await sees(page, "This cannot be undone.");
  await assertAccessible(page);
  await page.keyboard.press("Escape");
  assert.equal((await playerOn(page)).id, second.id);
  await page.locator("form[aria-busy]").waitFor({ state: "detached" });
  await button(page, "Link this device").click();
  await button(page, "Merge them").click();
  assert.equal((await openedGame(page)).id, ours.id);
  assert.deepEqual(await gameIds(first), [ours.id, theirs.id].sort());
});

for (const backAtOnce of [true, false]) {
  test(`a merge whose reply is lost is found to have worked, ${backAtOnce ? "at once" : "on the next try"}`, async ({
    server,
    open,
  }) => {
    const [first, second] = [await server.newPlayer(), await server.newPlayer()];
    await second.api("POST", "/games", { puzzle: EASY.givens });
    const page = await open({ player: second });
    await page.goto((await first.api("POST", "/pairings")).url);
    await button(page, "Link this device").click();
    await button(page, "Merge them").waitFor();
    if (!backAtOnce) await page.route("**/players/me", (route) => route.abort());
    await page.route("**/claim", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await button(page, "Merge them").click();
    if (!backAtOnce) {
      await sees(page, "The server cannot be reached.");
      await page.unroute("**/players/me");
      await button(page, "Link this device").click();
    }
    await button(page, "New game").waitFor();
    assert.equal((await playerOn(page)).id, first.id);
  });
}

test("Remove takes away the row of a device that has gone meanwhile", async ({ server, open }) => {
  const player = await server.newPlayer();
  const { id } = await player.api("POST", "/players/me/devices", { label: "Spare" });
  const page = await open({ player });
  await page.goto("/settings");
  const remove = button(page, /^Remove.*Spare/);
  await remove.click();
  await player.api("DELETE", `/players/me/devices/${id}`);
  await button(page.getByRole("dialog"), "Remove").click();
  await remove.waitFor({ state: "detached" });
});

test("a name that cannot be seen is refused in plain words, and in sight", async ({ open }) => {
  const page = await open(phone());
  await page.goto("/settings");
  await named(page, "textbox", "Your name").fill("\u3164");
  await page.keyboard.press("Enter");
  const refusal = page.getByText(/^Nothing in this can be seen/);
  const { y, height } = await refusal.boundingBox();
  assert.ok(y > 0 && y + height <= page.viewportSize().height);
});

test("settings follow the player, and one changed offline overwrites no other", async ({ server, open }) => {
  const player = await server.newPlayer();
  const stored = (expected) =>
    soon(async () => assert.deepEqual((await player.api("GET", "/players/me")).settings, expected));
  const [here, there] = [await open({ player }), await open({ player })];
  await here.goto("/settings");
  await sees(here, "This device");
  await assertAccessible(here);
  await here.context().setOffline(true);
  await named(here, "radio", "Dark").check();
  assert.equal(await theme(here), "dark");

  await there.goto("/settings");
  await named(there, "switch", "Timer").uncheck();
  await stored({ showTimer: false });
  await here.context().setOffline(false);
  await stored({ showTimer: false, theme: "dark" });
  await soon(async () => assert.equal(await named(here, "switch", "Timer").isChecked(), false));
  await there.reload();
  await soon(async () => assert.equal(await theme(there), "dark"));
});

test("the settings dialog changes a game as it is played", async ({ server, open }) => {
  const player = await server.newPlayer();
  const game = await player.api("POST", "/games", { puzzle: EASY.givens });
  const page = await open({ player });
  await page.goto(`/games/${game.id}`);
  await fromMenu(page, "Settings");
  await named(page, "switch", "Automatic candidates").check();
  await assertAccessible(page);
  await button(page, "Close").click();
  await named(page, "gridcell", /candidates \d/)
    .first()
    .waitFor();
});

test("a key signs a browser in, which then has a row and a fate of its own", async ({ open }) => {
  const [page, elsewhere] = [await open(), await open()];
  await page.goto("/settings");
  await named(page, "textbox", "Your name").fill(MARKUP);
  await button(page, "Save").click();
  await sees(page, "Name saved.");
  await named(page, "textbox", "What the key is for").fill(MARKUP);
  await button(page, "Make a key").click();
  const key = await named(page, "textbox", "Key").inputValue();
  await assertAccessible(page);
  await button(page, "Close").click();

  await elsewhere.goto("/settings");
  await named(elsewhere, "textbox", "Your key").fill(key.slice(1));
  await button(elsewhere, "Sign in").click();
  await sees(elsewhere, "That key does not work.");
  await named(elsewhere, "textbox", "Your key").fill(key);
  await button(elsewhere, "Sign in").click();
  await sees(elsewhere, `Welcome back, ${MARKUP}.`);

  await page.reload();
  const rows = page.getByRole("listitem").filter({ hasText: "last used" });
  const kinds = async () => (await rows.locator("small").allInnerTexts()).map((line) => line.split(" ")[0]);
  await soon(async () => assert.deepEqual(await kinds(), ["Browser", "Key", "Browser"]));
  await button(page, `Remove ${MARKUP}`).click();
  await sees(page, "stays signed in");
  await button(page, "Remove").click();
  await soon(async () => assert.deepEqual(await kinds(), ["Browser", "Browser"]));
  assert.equal((await playerOn(elsewhere)).id, (await playerOn(page)).id);

  await button(page, /^Remove Chrome/).click();
  await button(page, "Remove").click();
  await soon(async () => assert.equal((await playerOn(elsewhere)).id, undefined));
  await elsewhere.reload();
  await sees(elsewhere, "This device is signed out.");
});

test("signing out keeps the games, and deleting one's data leaves nothing anywhere", async ({ server, open }) => {
  const player = await server.newPlayer("Leaver");
  const game = await player.api("POST", "/games", { puzzle: EASY.givens });
  for (const [opener, agree] of [
    ["Sign out", "Sign out"],
    ["Delete my data", "Delete everything"],
  ]) {
    assert.deepEqual(await gameIds(player), [game.id]);
    const page = await open({ player });
    await page.goto("/");
    await sees(page, "cells left");
    await named(page, "link", "Settings").click();
    await button(page, opener).click();
    await button(page.getByRole("dialog"), agree).click();
    await sees(page, "Sudoku that explains itself.");
    const kept = await page.evaluate(() => JSON.stringify(localStorage));
    assert.doesNotMatch(kept, new RegExp(`${player.id}|${game.id}|Leaver`));
  }
  await assert.rejects(gameIds(player), { status: 401 });
});
