// Choosing a game by its level or by a technique.

import assert from "node:assert/strict";
import { provisioned, ready } from "./game.js";
import { phone, soon } from "./harness.js";
import { whileDown } from "./outage.js";
import { HARD, solveGame, techniquesNeeded } from "./puzzles.js";
import { assertAccessible, boardDigits, browserTests, button, named, openedGame, sees } from "./suite.js";
import { doubleTap } from "./touch.js";

const test = browserTests();
const stocked = (page, suits) => soon(async () => assert.equal((await ready(page)).filter(suits).length, 3));

async function homeOf({ server, open }, settings, options) {
  const player = await server.newPlayer(undefined, settings);
  const page = await open({ player, ...options });
  await page.goto("/");
  await sees(page, "Welcome back");
  return { player, page };
}

async function nextGame(page) {
  const from = page.url();
  await button(page, "Next game").click();
  await page.waitForURL((url) => url.href !== from);
  await page.locator(".pad").waitFor();
}

test("a visitor's New game has no choice of level, and the page below names all nine", async ({ open }) => {
  const page = await open(phone(320, 568));
  await page.goto("/");
  const card = page.locator(".home-new");
  await button(card, "New game").waitFor();
  assert.equal(await card.getByRole("radio").count(), 4);
  const buttons = await card.getByRole("button").allInnerTexts();
  const names = buttons.map((text) => text.split("\n")[0]);
  assert.deepEqual(names, ["New game"]);
  await doubleTap(button(page, /^Levels and techniques First steps(, \w+){8}$/));
  assert.equal(await button(page.getByRole("dialog"), /^\d /).count(), 9);
  await assertAccessible(page);
  await doubleTap(button(page, /^1 First steps/));
  const { level, givens } = await openedGame(page);
  assert.equal(level, 1);
  assert.ok(givens.replaceAll("0", "").length >= 45);
  assert.equal((await (await page.request.get("/api/v1/games")).json()).games.length, 1);
});

test("a level stays chosen on any device, until a difficulty is tapped", async (context) => {
  const { player, page } = await homeOf(context, { difficulty: "hard" });
  await button(page, "Levels 4–6: Pointing, Pairs, Wings").click();
  await button(page, /^5 Pairs/).click();
  const first = await openedGame(page);
  assert.equal(first.level, 5);
  await sees(page.locator(".game-bar"), "Level 5");

  const other = await context.open({ player, ...phone() });
  await other.goto("/");
  await button(other, "Level 5: Pairs").waitFor();
  await named(other, "link", /^Hard · Level\s5 .*Continue$/).waitFor();
  await assertAccessible(other);
  await solveGame(player, first);
  await other.goto(`/games/${first.id}`);
  await nextGame(other);
  assert.equal((await openedGame(other)).level, 5);
  await stocked(other, ({ aim }) => aim?.level === 5);

  await other.goto("/");
  await named(other, "radio", "Hard").tap();
  await button(other, /^Levels 4–6/).waitFor();
  await soon(async () => assert.equal((await player.api("GET", "/players/me")).settings.level ?? null, null));
});

test("Next game keeps the level of a game that was begun elsewhere", async (context) => {
  const { player, page } = await homeOf(context, { difficulty: "easy" });
  for (const level of [1, 4]) {
    const game = await player.api("POST", "/games", { level });
    await solveGame(player, game);
    await page.goto(`/games/${game.id}`);
    await nextGame(page);
    assert.equal((await openedGame(page)).level, level);
  }
});

test("a level gives way to a difficulty or a kind that it is not of, and to nonsense", async (context) => {
  const cases = {
    "classic medium": { level: 8, difficulty: "medium" },
    "killer easy": { level: 1, difficulty: "easy", variant: "killer", size: 4 },
    "classic easy": { level: "ten", technique: "guessing" },
  };
  for (const [order, settings] of Object.entries(cases)) {
    const { page } = await homeOf(context, settings);
    await button(page, "New game").click();
    const { variant, difficulty } = await openedGame(page);
    assert.equal(`${variant} ${difficulty}`, order);
  }
});

test("a technique gives a puzzle that needs it, and so does Next game, even with no server", async (context) => {
  const { player, page } = await homeOf(context, { difficulty: "easy" });
  await button(page, /^Levels 1–2/).click();
  await named(page, "radio", "Technique").check();
  await button(page, "X-wing").waitFor();
  await assertAccessible(page);
  await button(page, "X-wing").click();
  assert.ok((await techniquesNeeded(player, await openedGame(page))).includes("x_wing"));
  await page.reload();
  await stocked(page, ({ aim }) => aim?.technique === "x_wing");
  await provisioned(page);
  await whileDown(context.server, () => nextGame(page));
  await page.locator(".sign").getByText("Saved").waitFor();
  assert.ok((await techniquesNeeded(player, await openedGame(page))).includes("x_wing"));
  assert.deepEqual((await player.api("GET", "/players/me")).settings, { difficulty: "easy" });
});

test("with no server a level starts from what is ready, which also serves its difficulty", async (context) => {
  const { page } = await homeOf(context, { difficulty: "hard", level: 4 });
  await stocked(page, ({ aim }) => aim?.level === 4);
  await page.waitForFunction(() =>
    performance.getEntriesByType("resource").some(({ name }) => name.endsWith("/play/start.js")),
  );
  const puzzles = (await ready(page)).filter(({ aim }) => aim).map(({ givens }) => givens);
  await whileDown(context.server, async () => {
    await button(page, "Level 4: Pointing").click();
    await button(page, /^9 Mastery/).click();
    await sees(page, /no Level\s9 puzzle is ready on this device. You can start .*Level\s4/);
    await button(page, /^4 Pointing/).click();
    await sees(page.locator(".game-bar"), "Level 4");
    assert.equal(await boardDigits(page), puzzles[0]);
    await page.goBack();
    await named(page, "radio", "Hard").check();
    await button(page, "New game").click();
    await page.locator(".pad").waitFor();
    assert.equal(await boardDigits(page), puzzles[1]);
  });
});

test("a puzzle that was kept ready before there were levels still starts, and gains its level", async (context) => {
  const value = JSON.stringify([{ givens: HARD.givens, rating: 4, difficulty: "hard" }]);
  const origins = [{ origin: context.server.url, localStorage: [{ name: "ninefold.ready.v1", value }] }];
  const { page } = await homeOf(context, { difficulty: "hard" }, { storageState: { origins } });
  await button(page, "New game").click();
  const { givens, level } = await openedGame(page);
  assert.equal(givens, HARD.givens);
  await sees(page.locator(".game-bar"), `Level ${level}`);
});

test("a race can be at a level, which leaves the host's own choice alone", async (context) => {
  const { player, page } = await homeOf(context, { difficulty: "easy" });
  await button(page, /^Race/).click();
  await named(page, "textbox", "Your name").fill("Ann");
  await button(page.getByRole("dialog"), /^Levels 1–2/).click();
  await button(page, /^6 Wings/).click();
  await button(page, "Level 6: Wings").waitFor();
  await page.getByRole("dialog").locator(".primary").click();
  await sees(page, /Hard · Level\s6/);
  assert.deepEqual((await player.api("GET", "/players/me")).settings, { difficulty: "easy" });
});

test("on a small phone, naming the levels takes one line at every difficulty", async (context) => {
  const { page } = await homeOf(context, { difficulty: "medium" }, phone(320, 568));
  for (const difficulty of ["Easy", "Hard", "Diabolical"]) {
    await named(page, "radio", difficulty).tap();
    const { height } = await page.locator(".home-new .site-line span").boundingBox();
    assert.ok(height < 20, `${difficulty}: ${height}`);
  }
});
