// Playing and learning in another language, and choosing one.

import assert from "node:assert/strict";
import { invite, nearlySolved, newGame, PUZZLE, SOLUTION, show } from "./game.js";
import { phone, soon } from "./harness.js";
import { whileDown, workerInControl } from "./outage.js";
import { blanksOf } from "./puzzles.js";
import { assertAccessible, browserTests, button, fromMenu, named, openedGame, playerOn, sees } from "./suite.js";

const test = browserTests();
const speaks = (page, language) => page.locator(`html[lang=${language}] main`).waitFor();
const choose = (page, name) => button(page.getByRole("dialog").last(), name).click();

test("a Spanish browser plays a game with a hint, and reads its lesson", async ({ server, open }) => {
  const givens = nearlySolved(3);
  const seat = await newGame(server, { puzzle: givens });
  const page = await open({ player: seat.player, ...phone(), locale: "es-MX" });
  const ui = await show(page, seat);
  await ui.press("Pista", "Explicar");
  const { step } = await seat.player.api("GET", `${seat.path}/hint?lang=es`);
  assert.match(step.text, /f\dc\d es la última casilla libre/);
  await sees(page, step.text);
  await page.locator(".cell-name").first().waitFor();
  await assertAccessible(page);

  await page.locator(`a[href^='/learn/${step.lesson}']`).click();
  const { lessons } = await seat.player.api("GET", "/lessons?lang=es");
  const lesson = lessons.find(({ id }) => id === step.lesson);
  await named(page, "heading", lesson.title).waitFor();
  await sees(page, lesson.idea[0]);
  await sees(page, lesson.example.step.look);

  await page.goBack();
  await ui.press("Aplicar");
  for (const cell of blanksOf(givens).filter((cell) => cell !== step.place[0].cell)) {
    await ui.pick(cell);
    await ui.press(SOLUTION[cell]);
  }
  await sees(page, "¡Resuelto!");
  await seat.stored(({ status, hints_used }) => [status, hints_used], ["solved", 1]);
});

test("two people on one board read the same hint, each in their own language", async ({ server, open }) => {
  const owner = await newGame(server, { name: "Ada" });
  const friend = await invite(server, owner, "Bo");
  const english = await show(await open({ player: owner.player }), owner);
  const japanese = await show(await open({ player: friend.player, locale: "ja-JP" }), friend);
  await english.press("Hint");
  for (const [{ page }, language] of [
    [english, "en"],
    [japanese, "ja"],
  ]) {
    await owner.stored(({ hints_used }) => hints_used, 1);
    await sees(page, (await owner.player.api("GET", `${owner.path}/hint?lang=${language}`)).step.look);
  }
});

test("a visitor's choice overrides the browser, and follows them to another tab and device", async ({
  server,
  open,
}) => {
  const page = await open({ locale: "fr" });
  await page.goto("/");
  await button(page, "Langue").click();
  await named(page, "dialog", "Langue").waitFor();
  await assertAccessible(page);
  await choose(page, "Deutsch");
  await speaks(page, "de");
  await button(page, "Neues Spiel").click();
  await openedGame(page);
  await soon(async () => assert.equal((await playerOn(page)).settings.language, "de"));

  const headers = { Origin: server.url };
  const key = await (await page.request.post("/api/v1/players/me/devices", { headers, data: { label: "a" } })).json();
  const [device, tab] = [await open({ player: key, locale: "ja" }), await page.context().newPage()];
  await device.goto("/learn");
  await speaks(device, "de");

  await tab.goto("/settings");
  await button(tab, "Deutsch").click();
  await choose(tab, /^Automatisch/);
  await speaks(tab, "fr");
  await page.bringToFront();
  await speaks(page, "fr");
  await speaks(device, "ja");
});

test("a language that the server lacks leaves the page in the browser's", async ({ server, open }) => {
  const seat = await newGame(server, { settings: { language: "tlh; path=/x" } });
  const page = await open({ player: seat.player, locale: "pt-BR" });
  const asked = page.waitForResponse((reply) => reply.request().method() === "HEAD");
  await page.goto("/");
  assert.equal((await asked).headers()["content-language"], "pt");
  await speaks(page, "pt");
});

test("a choice that is made as the server goes down waits for it", async ({ server, open }) => {
  const page = await open({ player: await server.newPlayer() });
  await page.goto("/settings");
  await button(page, "English").click();
  await button(page, "Español").waitFor();
  await whileDown(server, async () => {
    await choose(page, "Español");
    await sees(page, "The language will change once the server can be reached.");
  });
  await speaks(page, "es");
});

test("only the language in use is fetched and kept, and it works with no server", async ({ server, open }) => {
  const seat = await newGame(server);
  const page = await open({ player: seat.player, locale: "zh-CN", secure: true });
  const { build } = await seat.player.api("GET", "/server");
  const kept = (edition) =>
    soon(async () => {
      const names = await page.evaluate(() => caches.keys());
      assert.deepEqual(names.sort(), [`ninefold-${edition}`, "ninefold.lessons"]);
    });
  const fetched = new Set();
  page.context().on("request", (request) => fetched.add(request.url().match(/\/assets\/([^/]+)/)?.[1]));
  await show(page, seat);
  await workerInControl(page);
  await kept(`${build}-zh`);
  assert.deepEqual([...fetched].filter(Boolean), [`${build}-zh`]);

  await page.goto("/settings");
  await button(page, "中文").click();
  await choose(page, "Français");
  await speaks(page, "fr");
  await kept(`${build}-fr`);
  await soon(async () => assert.match(await page.evaluate(() => navigator.serviceWorker.controller.scriptURL), /fr$/));
  const { lessons } = await seat.player.api("GET", "/lessons?lang=fr");
  await whileDown(server, async () => {
    await page.goto(seat.path);
    await button(page, "Indice").waitFor();
    await page.goto("/learn/x_wing");
    await sees(page, lessons.find(({ id }) => id === "x_wing").summary);
  });
});

test("refusals, warnings, numbers and dates are in the page's language", async ({ open }) => {
  const page = await open({ locale: "de" });
  await page.goto("/import");
  await page.getByRole("textbox").fill("1".repeat(80));
  await sees(page, /Zeile 1 .*80/);
  await page.getByRole("textbox").fill(nearlySolved(40));
  await sees(page, /\d,\d/);
  await page.goto("/daily");
  await named(page, "columnheader", /^Mi/).waitFor();
});

test("a hint that is open as the language changes is told again, at no new count", async ({ server, open }) => {
  const seat = await newGame(server);
  const { page, press } = await show(await open({ player: seat.player }), seat);
  await press("Hint", "Explain");
  await fromMenu(page, "Settings");
  await button(page, "English").click();
  await choose(page, "Deutsch");
  await sees(page, (await seat.player.api("GET", `${seat.path}/hint?lang=de`)).step.text);
  await button(page, "Anwenden").click();
  await seat.stored(({ hints_used, values }) => [hints_used, values === PUZZLE], [1, false]);
});

test("what was said of a pasted text is said again in the new language", async ({ open }) => {
  for (const pasted of [PUZZLE.slice(1), `${PUZZLE}\n${PUZZLE.slice(1)}`]) {
    const page = await open();
    await page.goto("/import");
    await page.getByRole("textbox").fill(pasted);
    await sees(page, /has 80 cells/);
    await button(page, "Language").click();
    await choose(page, "Deutsch");
    await sees(page, /hat 80 Felder/);
    assert.equal(await page.getByRole("textbox").inputValue(), pasted);
  }
});

test("a visitor's language stays as they sign in, unless the player has one", async ({ server, open }) => {
  for (const [own, spoken] of [
    [undefined, "de"],
    ["es", "es"],
  ]) {
    const { player } = await newGame(server, { settings: { language: own } });
    const page = await open();
    await page.goto("/settings");
    await button(page, "English").click();
    await choose(page, "Deutsch");
    await speaks(page, "de");
    const key = page.locator("form:has(input.mono) input.mono").first();
    await key.fill(player.token);
    await key.press("Enter");
    await page.waitForURL("/");
    await soon(async () => assert.equal((await player.api("GET", "/players/me")).settings.language, spoken));
    await speaks(page, spoken);
  }
});

test("a name that is typed and not yet saved outlasts a change of language", async ({ server, open }) => {
  const player = await server.newPlayer("Ann");
  const page = await open({ player });
  await page.goto("/settings");
  const name = page.locator("[autocomplete=nickname]");
  await name.fill("Annabel");
  await button(page, "English").click();
  await choose(page, "Deutsch");
  await speaks(page, "de");
  assert.equal(await name.inputValue(), "Annabel");

  await name.press("Enter");
  await page.locator(".toast").waitFor();
  await player.api("PATCH", "/players/me", { name: "Bel" });
  await page.reload();
  await soon(async () => assert.equal(await name.inputValue(), "Bel"));
});
