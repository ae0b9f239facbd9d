// A name and settings reach every open device, and nothing stale or foreign overwrites them.

import assert from "node:assert/strict";
import { newGame } from "./game.js";
import { soon } from "./harness.js";
import { browserTests, button, named, sees } from "./suite.js";

const test = browserTests();
const ME = "**/api/v1/players/me";
const STREAM = /\/events(\?|$)/;

const hasTheme = (page, theme) => page.locator(`html[data-theme=${theme}]`).waitFor();
const settingsOf = async (player) => (await player.api("GET", "/players/me")).settings;
const nameBox = (page) => named(page, "textbox", "Your name");
const hasName = (page, name) => soon(async () => assert.equal(await nameBox(page).inputValue(), name));

/** The streams that a page holds open, by the word before their id. */
function streamsOf(page) {
  const open = new Set();
  page.on("request", (request) => STREAM.test(request.url()) && open.add(request));
  for (const type of ["requestfinished", "requestfailed"]) page.on(type, (request) => open.delete(request));
  return (expected) =>
    soon(() => assert.deepEqual([...open].map((request) => request.url().split("/").at(-3)).sort(), expected));
}

test("a setting reaches every kind of page, over the one stream that it holds", async ({ server, open }) => {
  const { player, path } = await newGame(server);
  const race = await player.api("POST", "/races", {});
  const page = await open({ player });
  const holds = streamsOf(page);
  await page.goto("/");
  const pages = {
    "/": "players",
    [path]: "games",
    "/solver": "players",
    [`/races/${race.id}`]: "races",
    "/games/none": "players",
  };
  for (const [address, stream] of Object.entries(pages)) {
    await page.evaluate((to) => {
      history.pushState(null, "", to);
      dispatchEvent(new Event("popstate"));
    }, address);
    await holds([stream]);
    for (const theme of ["dark", "light"]) {
      await player.api("PATCH", "/players/me", { settings: { theme } });
      await hasTheme(page, theme);
    }
  }
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await holds([]);
});

test("a game hears of a setting that was changed while its stream was down", async ({ server, open }) => {
  const { player, path } = await newGame(server);
  const page = await open({ player });
  await page.route(STREAM, (route) => route.abort());
  await page.goto(path);
  await page.waitForFunction(() => localStorage.getItem("ninefold.player.v1"));
  await player.api("PATCH", "/players/me", { settings: { theme: "dark" } });
  await page.unrouteAll();
  await hasTheme(page, "dark");
});

test("a late event or reply never undoes a setting that was just changed", async ({ server, open }) => {
  const player = await server.newPlayer();
  const page = await open({ player });
  await page.goto("/settings");
  const stale = await player.api("GET", "/players/me");
  const hearStale = () => page.evaluate((detail) => dispatchEvent(new CustomEvent("player", { detail })), stale);
  await named(page, "radio", "Dark").waitFor();
  await page.evaluate(() => {
    const root = document.documentElement;
    window.themes = [];
    new MutationObserver(() => window.themes.push(root.dataset.theme)).observe(root, { attributes: true });
  });

  // A reply from before the change comes after it.
  const held = [];
  await page.route(ME, async (route) => held.push({ route, response: await route.fetch() }), { times: 1 });
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await soon(() => assert.equal(held.length, 1));
  await named(page, "radio", "Dark").check();
  await held[0].route.fulfill({ response: held[0].response });
  await soon(async () => assert.deepEqual(await settingsOf(player), { theme: "dark" }));
  await page.waitForFunction(() => localStorage.getItem("ninefold.player.v1").includes('"unsent":{}'));

  await hearStale();
  await player.api("PATCH", "/players/me", { name: "Later" });
  await hasName(page, "Later");
  const themes = await page.evaluate(() => window.themes);
  assert.deepEqual(new Set(themes.slice(themes.indexOf("dark"))), new Set(["dark"]));
});

test("settings changed in quick turns in two tabs all stand, in both and on the server", async ({ server, open }) => {
  const player = await server.newPlayer();
  const first = await open({ player });
  const tabs = [first, await first.context().newPage()];
  for (const tab of tabs) await Promise.all([tab.waitForResponse(STREAM), tab.goto("/settings")]);
  const switches = ["Timer", "Conflicts", "Wrong digits", "Clean notes"];
  for (const [turn, name] of switches.entries()) await named(tabs[turn % 2], "switch", name).uncheck();
  const expected = { showTimer: false, showConflicts: false, showWrong: false, clean: false };
  await soon(async () => assert.deepEqual(await settingsOf(player), expected));
  for (const tab of tabs) {
    for (const name of switches) await soon(async () => assert.ok(!(await named(tab, "switch", name).isChecked())));
  }
});

test("a setting on its way outlasts another tab's write of what it knew a moment before", async ({ server, open }) => {
  const player = await server.newPlayer();
  const page = await open({ player });
  await Promise.all([page.waitForResponse(STREAM), page.goto("/settings")]);
  const other = await page.context().newPage();
  await other.goto("/healthz");
  const stale = await page.evaluate(() => ({ ...localStorage }));
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(ME, (route) => held.then(() => route.continue()));
  await named(page, "switch", "Conflicts").uncheck();
  await page.evaluate(() => addEventListener("storage", () => (globalThis.heard = true)));
  await soon(async () => assert.match(await other.evaluate(() => JSON.stringify(localStorage)), /showConflicts/));
  await other.evaluate((items) => Object.assign(localStorage, items), stale);
  await page.waitForFunction(() => globalThis.heard);
  assert.equal(await named(page, "switch", "Conflicts").isChecked(), false);
  release();
  await soon(async () => assert.deepEqual(await settingsOf(player), { showConflicts: false }));
});

test("a new name reaches an open device, unless one is being typed there", async ({ server, open }) => {
  const player = await server.newPlayer("Ann");
  const [home, page] = [await open({ player }), await open({ player })];
  await Promise.all([home.goto("/"), page.goto("/settings")]);
  await hasName(page, "Ann");
  await player.api("PATCH", "/players/me", { name: "Bo" });
  await sees(home, "Welcome back, Bo.");
  await hasName(page, "Bo");
  await nameBox(page).fill("Cy");
  await player.api("PATCH", "/players/me", { name: "Di", settings: { theme: "dark" } });
  await hasTheme(page, "dark");
  await hasName(page, "Cy");
});

test("“Name saved.” means that it was, and the box then shows it as it is stored", async ({ server, open }) => {
  const player = await server.newPlayer("Ann");
  const stored = async () => (await player.api("GET", "/players/me")).name;
  const page = await open({ player });
  await page.route(STREAM, (route) => route.abort());
  await page.goto("/settings");
  await hasName(page, "Ann");

  await nameBox(page).fill("\u200b\u3164");
  await button(page, "Save").click();
  await sees(page.getByRole("alert"), /^Nothing in this can be seen: use letters or symbols\.$/);
  assert.equal(await stored(), "Ann");
  await nameBox(page).fill("Ann");
  await page.route(ME, (route) => route.fulfill({ body: "Sign in to the hotel’s network" }), { times: 1 });
  await button(page, "Save").click();
  await sees(page, "The server cannot be reached.");
  assert.equal(await page.getByText("Name saved.").count(), 0);

  await player.api("PATCH", "/players/me", { name: "Bo" });
  await button(page, "Save").click();
  await sees(page, "Name saved.");
  assert.equal(await stored(), "Ann");

  await nameBox(page).fill("C\u202ey");
  await button(page, "Save").click();
  await hasName(page, "Cy");
  assert.equal(await stored(), "Cy");
});

for (const throwaway of [false, true]) {
  for (const way of ["a code", "a key"]) {
    const who = throwaway ? "a throwaway player" : "a visitor";
    test(`what ${who} tried out does not overwrite the settings of the player behind ${way}`, async ({
      server,
      open,
    }) => {
      const own = { theme: "light", showTimer: false };
      const player = await server.newPlayer("Ann");
      await player.api("PATCH", "/players/me", { settings: own });
      const page = await open({ player: throwaway ? await server.newPlayer() : undefined });
      // The throwaway player's trial stays unsent.
      await page.route(ME, (route) => (route.request().method() === "PATCH" ? route.abort() : route.continue()));
      await page.goto("/settings");
      await named(page, "radio", "Dark").check();
      await named(page, "switch", "Conflicts").uncheck();
      await page.route(/claim$|sign-in$/, async (route) => {
        await page.unroute(ME);
        await route.continue();
      });
      const { code } = await player.api("POST", "/pairings");
      await named(page, "textbox", "Your key").fill(way === "a key" ? player.token : code);
      await button(page, "Sign in").click();
      await sees(page, "Welcome back, Ann.");
      await hasTheme(page, "light");
      assert.deepEqual(await settingsOf(player), own);

      await player.api("PATCH", "/players/me", { name: "Bo" });
      await sees(page, "Welcome back, Bo.");
    });
  }
}

test("a removed device says so without being touched", async ({ server, open }) => {
  const player = await server.newPlayer();
  const page = await open({ player });
  await Promise.all([page.waitForResponse(STREAM), page.goto("/stats")]);
  const { devices } = await player.api("GET", "/players/me/devices");
  await player.api("DELETE", `/players/me/devices/${devices.find(({ current }) => !current).id}`);
  await sees(page, "This device is signed out.");
});
