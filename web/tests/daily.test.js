// Today's card on the home page.

import assert from "node:assert/strict";
import { atNoon, DAY_MS, NOON, newDaily } from "./dailies.js";
import { invite, seatOf, show } from "./game.js";
import { phone } from "./harness.js";
import { fillingOf } from "./kinds.js";
import { EASY, play, solveGame } from "./puzzles.js";
import { browserTests, button, named, openedGame, sees } from "./suite.js";
import { doubleTap } from "./touch.js";

const test = browserTests();
const card = (page, words) => button(page, new RegExp(`^Today’s puzzle ${words}$`));
const SOLVED = "Easy, solved in [\\d:]+ 1-day streak";
const UNTOUCHED = "Easy, the same for everyone";
const homeOf = (open, player, device) => atNoon(open, player, "/", device);

test("a solve shows under any number of later ones, and outlives its game", async ({ server, open }) => {
  const player = await server.newPlayer();
  const daily = await solveGame(player, await newDaily(player));
  for (let count = 0; count < 8; count++) {
    await solveGame(player, await player.api("POST", "/games", { puzzle: EASY.givens }));
  }
  const page = await homeOf(open, player);
  await card(page, SOLVED).waitFor();
  await player.api("DELETE", `/games/${daily.id}`);
  await card(page, SOLVED).click();
  assert.notEqual((await openedGame(page)).id, daily.id);
  await page.goBack();
  await card(page, SOLVED).waitFor();
  await named(page, "radio", "Hard").check();
  await card(page, "Hard, the same for everyone 1-day streak").waitFor();
});

test("a friend's board is today's puzzle for those who play on it, and not for a latecomer", async ({
  server,
  open,
}) => {
  const friend = await server.newPlayer();
  const game = await newDaily(friend);
  const guest = await invite(server, seatOf(friend, game.id), "Guest");
  const [first, ...others] = await fillingOf(friend, game);
  await guest.apply(first);
  const page = await homeOf(open, guest.player);
  await card(page, "Easy, in progress").click();
  assert.equal((await openedGame(page)).id, game.id);
  await play(friend, game, others);
  await page.goBack();
  await card(page, SOLVED).waitFor();

  const late = await invite(server, seatOf(friend, game.id), "Late");
  const elsewhere = await homeOf(open, late.player);
  await (await show(elsewhere, late)).sign("Saved");
  await Promise.all([elsewhere.waitForResponse("**/stats?*"), named(elsewhere, "link", "Home").click()]);
  await card(elsewhere, "Easy, (the same for everyone|in progress)").waitFor();
});

test("an open home page hears of a friend's last digit, and of a merge", async ({ server, open }) => {
  const friend = await server.newPlayer();
  const game = await newDaily(friend);
  const guest = await invite(server, seatOf(friend, game.id), "Guest");
  const [first, ...others] = await fillingOf(friend, game);
  await guest.apply(first);
  const laptop = await server.newPlayer();
  const pages = [];
  for (const player of [guest.player, laptop]) {
    const page = await open({ player, timezoneId: "UTC" });
    await page.clock.setSystemTime(NOON);
    await Promise.all([page.waitForResponse("**/players/me/events?*"), page.goto("/")]);
    pages.push(page);
  }
  await card(pages[0], "Easy, in progress").waitFor();
  await play(friend, game, others);
  await card(pages[0], SOLVED).waitFor();

  await card(pages[1], UNTOUCHED).waitFor();
  const { code } = await laptop.api("POST", "/pairings");
  await friend.api("POST", `/pairings/${code}/claim`, { merge: true });
  await card(pages[1], SOLVED).waitFor();
  await named(pages[1], "heading", "Your games").waitFor();
});

test("statistics left open let a streak lapse at midnight", async ({ server, open }) => {
  const player = await server.newPlayer();
  await solveGame(player, await newDaily(player));
  const page = await homeOf(open, player);
  await named(page, "link", "Statistics").click();
  await sees(page, "1 day");
  await page.clock.setSystemTime(NOON + 2 * DAY_MS);
  await sees(page, "0 days");
});

test("a double tap begins one game, and deleting that takes it off the card", async ({ server, open }) => {
  const player = await server.newPlayer();
  const page = await homeOf(open, player, phone());
  await sees(page, "Welcome back.");
  await doubleTap(card(page, UNTOUCHED));
  await page.getByRole("grid").waitFor();
  await page.goBack();
  await card(page, "Easy, in progress").waitFor();
  await button(page, /^Delete:/).click();
  await button(page, "Delete").click();
  await card(page, UNTOUCHED).waitFor();
});

for (const offline of [false, true]) {
  test(`the card turns at midnight on a page left open${offline ? ", with no network" : ""}`, async ({
    server,
    open,
  }) => {
    const player = await server.newPlayer();
    await solveGame(player, await newDaily(player));
    const page = await homeOf(open, player);
    await card(page, SOLVED).waitFor();
    await page.context().setOffline(offline);
    await page.clock.setSystemTime(NOON + DAY_MS);
    await card(page, `${UNTOUCHED} 1-day streak`).waitFor();
    assert.equal(await page.locator(".home-date :last-child").textContent(), `${new Date(NOON + DAY_MS).getUTCDate()}`);
    await page.clock.setSystemTime(NOON + 2 * DAY_MS);
    await card(page, UNTOUCHED).waitFor();
  });
}

test("with no server, the card opens the board that was begun, and knows of its solve", async ({ server, open }) => {
  const player = await server.newPlayer();
  const daily = await newDaily(player);
  const [last, ...others] = await fillingOf(player, daily);
  await play(player, daily, others);
  const page = await homeOf(open, player);
  await card(page, "Easy, in progress").waitFor();
  const game = await show(page, seatOf(player, daily.id));
  await game.sign("Saved");
  await page.route("**/api/**", (route) => route.abort());
  await page.goto("/");
  await card(page, "Easy, in progress").click();
  await game.enter(last.cells[0], last.digit);
  await named(page, "heading", "Solved!").waitFor();
  await page.goto("/");
  await card(page, SOLVED).waitFor();

  await page.unrouteAll({ behavior: "ignoreErrors" });
  await game.stored(({ status }) => status, "solved");
  await Promise.all([page.waitForResponse("**/stats?*"), page.reload()]);
  await card(page, SOLVED).waitFor();
});
