// The home page, the router and the statistics.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join, PUZZLE, seatOf } from "./game.js";
import { phone, soon } from "./harness.js";
import { EASY, HARD, MARKUP, play, rightDigits, solveGame, wrongDigit } from "./puzzles.js";
import { assertAccessible, browserTests, button, named, openedGame, sees } from "./suite.js";

const test = browserTests();
const savedGames = (page) => page.getByRole("listitem").getByRole("link");

test("a visitor becomes a player only by starting a game, at the chosen difficulty", async ({ open }) => {
  const page = await open(phone());
  await page.goto("/");
  await named(page, "radio", "Hard").check();
  await assertAccessible(page);
  assert.deepEqual(await page.context().cookies(), []);
  await button(page, "New game").tap();
  const game = await openedGame(page);
  assert.equal(game.difficulty, "hard");

  await page.goBack();
  assert.equal(await savedGames(page).getAttribute("href"), `/games/${game.id}`);
  assert.ok(await named(page, "radio", "Hard").isChecked());
  await page.goForward();
  await page.getByRole("grid").waitFor();
});

test("saved games are listed last played first, a page at a time, and deleted after asking", async ({
  server,
  open,
}) => {
  const player = await server.newPlayer(MARKUP);
  const games = [];
  for (let count = 0; count < 9; count++) games.push(await player.api("POST", "/games", { puzzle: EASY.givens }));
  await solveGame(player, games[8]);
  await play(player, games[0], [rightDigits(EASY)[0], { type: "pause" }]);
  const page = await open({ player });
  await page.goto("/");
  await sees(page, `Welcome back, ${MARKUP}.`);
  await button(page, "Show more").waitFor();
  assert.equal(await savedGames(page).count(), 7);
  assert.equal(await savedGames(page).first().getAttribute("href"), `/games/${games[0].id}`);
  const [resume, start] = await Promise.all(
    [named(page, "link", /Continue$/), button(page, "New game")].map((each) => each.boundingBox()),
  );
  assert.ok(resume.y + resume.height <= start.y, "Continue is not above New game");
  await assertAccessible(page);

  await button(page, "Show more").click();
  await soon(async () => assert.equal(await savedGames(page).count(), 8));
  await button(page, /^Delete:/)
    .first()
    .click();
  await assertAccessible(page);
  await button(page, "Cancel").click();
  await player.api("GET", `/games/${games[0].id}`);
  await button(page, /^Delete:/)
    .first()
    .click();
  await button(page, "Delete").click();
  await soon(async () => assert.equal(await savedGames(page).count(), 7));
  await assert.rejects(player.api("GET", `/games/${games[0].id}`), { status: 404 });

  await named(page, "radio", "Solved").check();
  assert.equal(await page.locator(".home-saved a").getAttribute("href"), `/games/${games[8].id}`);
});

test("with the server away, home lists the games that it last saw and says so", async ({ server, open }) => {
  const player = await server.newPlayer();
  await player.api("POST", "/games", { puzzle: EASY.givens });
  const page = await open({ player });
  await page.goto("/");
  await savedGames(page).waitFor();
  await page.route("**/api/**", (route) => route.abort());
  await page.reload();
  await sees(page, "The server cannot be reached.");
  assert.equal(await savedGames(page).count(), 1);
});

test("home asks a busy server again, but no sooner than it was told", async ({ server, open }) => {
  const player = await server.newPlayer();
  await player.api("POST", "/games", { puzzle: EASY.givens });
  const page = await open({ player });
  await page.clock.install();
  const busy = { status: 503, headers: { "Retry-After": "600" }, json: { detail: "Down for an upgrade." } };
  await page.route("**/api/v1/games?*", (route) => route.fulfill(busy));
  // The opening of the player's stream is a reason of its own to ask again.
  await page.route("**/players/me/events*", (route) => route.abort());
  await page.goto("/");
  await sees(page, "Down for an upgrade.");
  await page.unroute("**/api/v1/games?*");
  await page.evaluate(() => {
    const { fetch } = window;
    window.asked = [];
    window.fetch = (url, options) => window.asked.push(`${url}`) && fetch(url, options);
  });
  await page.clock.fastForward("05:00");
  assert.deepEqual(await page.evaluate(() => window.asked.filter((url) => url.includes("/games?"))), []);
  await page.clock.fastForward("05:01");
  await savedGames(page).waitFor();
});

test("today's puzzle goes by the player's own date, and solving it starts a streak", async ({ server, open }) => {
  const player = await server.newPlayer();
  // Noon UTC is already the next day in this zone.
  const noon = new Date(`${new Date().toISOString().slice(0, 10)}T12:00:00Z`);
  const nextDay = new Date(noon.getTime() + 86_400_000).toISOString().slice(0, 10);
  const page = await open({ player, timezoneId: "Pacific/Kiritimati" });
  await page.clock.setFixedTime(noon);
  await page.goto("/");
  await button(page, /^Today’s puzzle/).click();
  const game = await openedGame(page);
  assert.equal(game.daily, nextDay);
  await solveGame(player, game);
  await page.goto("/");
  await button(page, /Easy, solved in .* 1-day streak/).waitFor();
});

test("statistics show each difficulty's counts and times", async ({ server, open }) => {
  const player = await server.newPlayer();
  const page = await open({ player });
  await page.goto("/stats");
  await sees(page, "No statistics yet");
  const newGame = () => player.api("POST", "/games", { puzzle: EASY.givens });
  await play(player, await newGame(), [wrongDigit(EASY), ...rightDigits(EASY)]);
  await play(player, await newGame(), rightDigits(EASY));
  await newGame();
  await page.reload();
  await sees(page, "2 of 3 solved");
  await named(page, "img", /^Latest times, oldest first: \d+:\d\d, \d+:\d\d$/).waitFor();
  assert.match(await page.locator("section", { hasText: "Easy" }).innerText(), /Mistakes\s+1\b/);
  await assertAccessible(page);
});

test("a puzzle with no rating counts in the statistics", async ({ server, open }) => {
  const player = await server.newPlayer();
  const game = await player.api("POST", "/games", { puzzle: "0".repeat(81), allow_ambiguous: true });
  await play(player, game, rightDigits({ givens: game.givens, solution: EASY.solution }));
  const page = await open({ player });
  await page.goto("/stats");
  await sees(page.locator("section", { hasText: "Unrated" }), "1 of 1 solved");
  assert.match(await page.locator(".stats-totals").innerText(), /Solved\s+1\s+Started\s+1\b/);
  await assertAccessible(page);
});

/** A server that is asked to stop leaves everything in the one file. */
async function rewriteDatabase(server, from, to) {
  await server.kill("SIGTERM");
  writeFileSync(server.database, readFileSync(server.database, "latin1").replaceAll(from, to), "latin1");
}

test("a board that is found damaged says so, and keeps its moves for when it is restored", async (context) => {
  const { server } = context;
  const player = await server.newPlayer();
  const { id } = await player.api("POST", "/games", { puzzle: PUZZLE });
  const board = await join(context, seatOf(player, id));
  const spoilt = `x${PUZZLE.slice(1)}`;
  await rewriteDatabase(server, PUZZLE, spoilt);
  await board.solveCells(1);
  await server.start();
  await named(board.page, "heading", "This game is damaged").waitFor();
  await sees(board.page, "1 move made on this device could not be saved.");
  await assertAccessible(board.page);

  await rewriteDatabase(server, spoilt, PUZZLE);
  await server.start();
  await board.page.reload();
  await board.stored(({ values }) => values.slice(0, 2), "82");
});

test("a damaged game says so, is not the one to continue, and can be deleted", async ({ server, open }) => {
  const player = await server.newPlayer();
  const whole = await player.api("POST", "/games", { puzzle: EASY.givens });
  await player.api("POST", "/games", { puzzle: HARD.givens });
  await rewriteDatabase(server, HARD.givens, `x${HARD.givens.slice(1)}`);
  await server.start();
  const page = await open({ player });
  await page.goto("/");
  const card = page.getByRole("listitem").filter({ hasText: "Damaged" });
  await card.waitFor();
  assert.equal(await named(page, "link", /Continue$/).getAttribute("href"), `/games/${whole.id}`);
  await assertAccessible(page);
  await button(card, /^Delete:/).click();
  await button(page, "Delete").click();
  await card.waitFor({ state: "detached" });
  assert.equal((await player.api("GET", "/games")).games.length, 1);
});

test("an unknown address says so, and links move without a reload", async ({ open }) => {
  const page = await open();
  await page.goto("/no/such/page");
  await named(page, "heading", "Nothing here").waitFor();
  await assertAccessible(page);
  await page.evaluate(() => Object.assign(window, { sameDocument: true }));
  await named(page, "link", "Solver").click();
  await button(page, "Solve It!").waitFor();
  assert.equal(await page.title(), "Solver · Ninefold");
  await page.goBack();
  await named(page, "heading", "Nothing here").waitFor();
  assert.ok(await page.evaluate(() => window.sameDocument));
});

test("no page scrolls sideways on a small phone with its text at 200%", async ({ server, open }) => {
  const player = await server.newPlayer("W".repeat(40));
  const game = await player.api("POST", "/games", { puzzle: EASY.givens });
  await play(player, game, [wrongDigit(EASY), ...rightDigits(EASY)]);
  await player.api("POST", "/games", { puzzle: EASY.givens });
  const race = await player.api("POST", "/races", {});
  const page = await open({ player, viewport: { width: 375, height: 553 } });
  const pages = {
    "/": "cells left",
    "/solver": "Solve It!",
    "/import": "Choose a file",
    "/stats": "Median",
    "/settings": "This device",
    "/api-reference": "Shapes",
    "/pair/ABCDEFGH": "Link this device",
    [`/join/${race.invite.code}`]: "Join the race",
    [`/races/${race.id}`]: "Invitation link",
    [`/games/${game.id}/replay`]: "Who did what",
  };
  for (const [path, text] of Object.entries(pages)) {
    await page.goto(path);
    await sees(page, text);
    const width = await page.evaluate(() => {
      document.documentElement.style.fontSize = "200%";
      return document.documentElement.scrollWidth;
    });
    assert.equal(width, 375, path);
  }
});

test("the manifest is one that a browser installs, and its icons exist", async ({ open }) => {
  const page = await open();
  await page.goto("/");
  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const { icons, display } = JSON.parse(data);
  assert.equal(display, "standalone");
  assert.ok(["192x192", "512x512"].every((size) => icons.some((icon) => icon.sizes === size)));
  for (const { src, type } of icons) assert.equal((await page.request.get(src)).headers()["content-type"], type);
});

test("on the smallest phone, each icon at the top has its word, all on one line", async ({ open }) => {
  for (const width of [320, 390]) {
    const page = await open(phone(width, 568));
    await page.goto("/");
    const first = await named(page, "link", "Play").boundingBox();
    for (const word of ["Play", "Learn", "Solver", "Statistics", "Settings"]) {
      const box = await page.getByRole("navigation").getByText(word).boundingBox();
      assert.ok(box.width > 15 && box.x + box.width <= width && box.y < first.y + first.height, word);
    }
  }
});

test("a browser that is too old gets one sentence, and nothing else", async ({ open }) => {
  const page = await open();
  await page.addInitScript(() => {
    CSS.supports = () => false;
  });
  await page.goto("/", { waitUntil: "networkidle" });
  assert.match(
    await page.locator("body").innerText(),
    /^This browser is too old .* Safari 16.5, Firefox 121, Chrome 120[^.]*\.$/,
  );
});

test("a clock that runs is no reason to redraw the games, and take the focus away", async ({ server, open }) => {
  const player = await server.newPlayer();
  await player.api("POST", "/games", { puzzle: EASY.givens });
  const page = await open({ player });
  await page.goto("/");
  const resume = named(page, "link", /Continue$/);
  await resume.focus();
  const { id } = await player.api("POST", "/exercises", { technique: "pointing" });
  await player.api("POST", `/exercises/${id}/reveal`);
  await sees(page, "Due for practice");
  await Promise.all([
    page.waitForResponse(/status=solved/),
    page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))),
  ]);
  await assertAccessible(page);
  assert.ok(await resume.evaluate((link) => link === document.activeElement));
});

test("Back returns to the place on Home that was left, however late its games come", async ({ server, open }) => {
  const player = await server.newPlayer();
  for (let count = 0; count < 7; count++) await player.api("POST", "/games", { puzzle: EASY.givens });
  const page = await open({ player, ...phone() });
  await page.goto("/");
  await savedGames(page).first().waitFor();
  const worksheets = named(page, "link", /^Worksheets/);
  await worksheets.evaluate((link) => link.scrollIntoView({ block: "center" }));
  const depth = () => page.evaluate(() => scrollY);
  const left = await depth();
  assert.ok(left > 500, `${left}`);
  await worksheets.tap();
  await button(page, "Other puzzles").waitFor();
  assert.equal(await depth(), 0);

  const held = new Promise((resolve) => page.route(/\/api\/.*\/games\?/, (route) => resolve(route), { times: 1 }));
  await page.goBack();
  await worksheets.waitFor();
  await (await held).continue();
  await savedGames(page).first().waitFor();
  await soon(async () => assert.equal(await depth(), left));
});

test("Forward returns to the place that Back left", async ({ open }) => {
  const page = await open(phone());
  const lesson = page.locator("main a[href^='/learn/']").nth(5);
  await page.goto("/");
  await named(page, "link", "Learn").tap();
  await lesson.waitFor();
  await page.evaluate(() => scrollTo(0, 400));
  await page.goBack();
  await button(page, "New game").waitFor();
  await page.goForward();
  await lesson.waitFor();
  await soon(async () => assert.equal(await page.evaluate(() => scrollY), 400));
});
