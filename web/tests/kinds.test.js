// Other sizes and rules on the pages around the game: races, cards, statistics, the replay and sharing.

import assert from "node:assert/strict";
import { phone, soon } from "./harness.js";
import { fillingOf, LITTLE_KILLER, textOf } from "./kinds.js";
import { EASY, MARKUP, play, rightDigits } from "./puzzles.js";
import { assertAccessible, browserTests, button, fromMenu, named, openedGame, sees } from "./suite.js";

const test = browserTests();
const TITLED = {
  ...LITTLE_KILLER,
  rules: { ...LITTLE_KILLER.rules, title: MARKUP, author: "Ada", text: "Mind the cages." },
};

/** Opens a game, and closes the rules that it may begin with. */
async function openGame(page, { id }) {
  await page.goto(`/games/${id}`);
  await page.locator(".sign").getByText("Saved").waitFor();
  await page.keyboard.press("Escape");
}

test("two race a 4×4 thermo, knowing its rule before the start", async ({ server, open }) => {
  const players = [await server.newPlayer("Host"), await server.newPlayer("Guest")];
  const [host, guest] = [await open({ player: players[0] }), await open({ player: players[1], ...phone() })];
  const rule = "Digits rise along a thermometer";
  await host.goto("/");
  await button(host, /^Race/).click();
  await button(host, "Change the kind or size").click();
  await named(host, "radio", "4×4").check();
  await named(host, "radio", "Thermo").check();
  await button(host, "Choose 4×4 Thermo · Easy").click();
  await sees(host, rule);
  await assertAccessible(host);
  await button(host, "Open the lobby").click();
  await guest.goto(await named(host, "textbox", "Invitation link").inputValue());
  const lobby = host.url();
  await sees(guest, rule);
  await assertAccessible(guest);
  await button(guest, "Join the race").tap();
  await sees(guest, "4×4 Thermo · Easy · hosted by Host");
  await sees(guest, rule);
  await guest.waitForFunction(() =>
    performance.getEntriesByType("resource").some(({ name }) => /variant\.js/.test(name)),
  );
  await assertAccessible(guest);
  await named(host, "link", "Play").click();
  await named(host, "link", /^Your race · 4×4 Thermo · Easy/).click();
  await button(host, "Start the race").click();

  const games = await Promise.all([host, guest].map(openedGame));
  const filling = await fillingOf(players[0], games[0]);
  await play(players[1], games[1], filling.slice(0, 5));
  await host.goto(lobby);
  await sees(host, `5 of ${filling.length}`);
  await play(players[1], games[1], filling.slice(5));
  await play(players[0], games[0], filling);
  await button(host, "Rematch").click();
  await sees(host, rule);
  assert.deepEqual((await players[0].api("GET", "/players/me")).settings, {});
});

test("a rule in words can be raced only by a link that has its solution", async ({ server, open }) => {
  const page = await open({ player: await server.newPlayer("Host") });
  const puzzle = { size: 4, grid: Array(4).fill(Array(4).fill({})), ruleset: "Ask the setter." };
  await page.goto("/");
  await button(page, /^Race/).click();
  await named(page, "switch", "Use my own puzzle").check();
  await named(page, "textbox", "Puzzle").fill(JSON.stringify(puzzle));
  await button(page, "Open the lobby").click();
  await sees(page, "nobody could be judged the winner");
  await named(page, "textbox", "Puzzle").fill(JSON.stringify({ ...puzzle, solution: [..."1234341221434321"] }));
  await button(page, "Open the lobby").click();
  await sees(page, "It has rules of its own");
});

test("a card tells its kind and company, and shows the clues once this device has them", async ({ server, open }) => {
  const [player, friend] = [await server.newPlayer(), await server.newPlayer()];
  const game = await player.api("POST", "/games", { puzzle: textOf(TITLED) });
  const { code } = await player.api("POST", `/games/${game.id}/invites`, { role: "player" });
  await friend.api("POST", `/invites/${code}/accept?rules=any`);
  await play(player, game, (await fillingOf(player, game)).slice(0, 3));
  const page = await open({ player, ...phone() });
  await page.goto("/");
  const card = named(page, "link", /^4×4 Killer · Easy Shared 9 cells left/);
  await card.locator(".emblem > svg").waitFor();
  assert.equal(await card.locator(".meter").evaluate(({ style }) => style.getPropertyValue("--part")), "0.25");
  await assertAccessible(page);

  await openGame(page, game);
  await named(page, "link", "Home").tap();
  const titled = page.getByRole("link").filter({ hasText: MARKUP });
  await sees(titled, "4×4 Killer · Easy");
  await titled.locator(".home-thumbnail > svg:not(.mini)").waitFor();
  assert.equal(await titled.locator(".emblem").count(), 0);
});

test("a small killer has its replay, with steps and finished singles, and its statistics", async ({ server, open }) => {
  const player = await server.newPlayer();
  const newGame = () => player.api("POST", "/games", { puzzle: textOf(LITTLE_KILLER) });
  const game = await newGame();
  const filling = await fillingOf(player, game);
  await play(player, game, [...filling.slice(0, 9), { type: "finish_singles" }]);
  for (const _ of [1, 2]) await play(player, await newGame(), filling);
  const page = await open({ player });
  await page.goto(`/games/${game.id}/replay`);
  await sees(page, "4×4 Killer · Easy, solved in");
  assert.equal(await page.getByRole("gridcell").count(), 16);
  await named(page, "slider", "Move").fill("1");
  await button(page, "What was there to find?").click();
  await sees(page, "There to be found:");
  assert.equal(await page.getByRole("gridcell").count(), 16);
  await assertAccessible(page);
  await named(page, "slider", "Move").fill("10");
  await sees(page, "You finished the singles, in 3 cells.");
  await sees(page, "12 digits · 0 mistakes · 1 hint");

  await named(page, "link", "Statistics").click();
  await named(page, "row", /^Easy 3 of 3 \d:\d\d \d:\d\d 0$/).waitFor();
  await named(page, "heading", "4×4 Killer").waitFor();
  assert.match(await page.locator(".stats-totals").innerText(), /Solved\s+3\s+Started\s+3\b/);
  await assertAccessible(page);
});

test("statistics fit the narrowest phone, and put no empty classic card above what was played", async (context) => {
  const player = await context.server.newPlayer();
  for (const _ of [1, 2]) await player.api("POST", "/games", { puzzle: textOf(LITTLE_KILLER) });
  const classic = await player.api("POST", "/games", { puzzle: EASY.givens });
  const page = await context.open({ player, ...phone(320, 568) });
  await page.route("**/stats?*", async (route) => {
    const json = await (await route.fetch()).json();
    const long = { started: 34, solved: 12, mistakes: 123, best_ms: 3_700_000, median_ms: 4_400_000 };
    Object.assign(json.kinds[0].difficulties.at(-1), long);
    await route.fulfill({ json });
  });
  async function cards() {
    await page.goto("/stats");
    await named(page, "row", "Diabolical 12 of 34 1:01:40 1:13:20 123").waitFor();
    return page.locator("section.card").getByRole("heading").allTextContents();
  }
  assert.deepEqual(await cards(), ["4×4 Killer", "Classic"]);
  await soon(async () => assert.equal(await page.locator(".emblem > svg").count(), 2));
  assert.equal(await named(page, "region", "4×4 Killer").evaluate((box) => box.scrollWidth - box.clientWidth), 0);
  await assertAccessible(page);
  await play(player, classic, rightDigits(EASY));
  assert.deepEqual(await cards(), ["Classic · Easy", "4×4 Killer"]);
});

test("a variant's links open it again, and its page prints black on white from the dark theme", async (context) => {
  const player = await context.server.newPlayer();
  const game = await player.api("POST", "/games", { puzzle: textOf(TITLED) });
  const page = await context.open({ player, colorScheme: "dark" });
  await openGame(page, game);
  await fromMenu(page, /^Share/);
  const own = await named(page, "textbox", "Link that starts it afresh").inputValue();
  const fpuzzles = await named(page, "textbox", "Link for f-puzzles").inputValue();
  const again = await player.api("POST", "/games", { puzzle: fpuzzles });
  assert.deepEqual([again.givens, again.rules], [game.givens, game.rules]);
  assert.deepEqual(await page.getByRole("option").allTextContents(), ["JSON, with its rules"]);
  assert.equal(await button(page, "Show a QR code").count(), Number(own.length <= 500));
  await assertAccessible(page);

  await page.emulateMedia({ media: "print" });
  const sheet = page.locator(".print-sheet");
  for (const words of [MARKUP, "by Ada", "Mind the cages.", "dashed cage"]) await sees(sheet, words);
  const inks = () =>
    sheet.locator("p, blockquote").evaluateAll((all) => all.map((each) => getComputedStyle(each).color));
  await soon(async () => assert.deepEqual(new Set(await inks()), new Set(["rgb(0, 0, 0)"])));

  const friend = await context.open();
  await friend.goto(own);
  await button(friend, "Play this puzzle").click();
  assert.deepEqual((await openedGame(friend)).rules, game.rules);
});

test("with no network, sharing a variant fails once, and one try brings its links and its text", async (context) => {
  const player = await context.server.newPlayer();
  const page = await context.open({ player });
  await openGame(page, await player.api("POST", "/games", { puzzle: textOf(LITTLE_KILLER) }));
  await page.route("**/export?*", (route) => route.abort());
  await fromMenu(page, /^Share/);
  const dialog = page.getByRole("dialog");
  await sees(dialog, "The server cannot be reached.");
  await page.locator(".print-sheet").waitFor({ state: "attached" });
  assert.equal(await dialog.getByRole("alert").count(), 1);
  await page.unroute("**/export?*");
  await button(dialog, "Try again").click();
  await named(dialog, "textbox", "Link for f-puzzles").waitFor();
  await named(dialog, "region", "The puzzle as text").waitFor();
});
