// A device that is removed or signs out, and the moves that it has not sent.

import assert from "node:assert/strict";
import { join, newGame, play, provisioned, show } from "./game.js";
import { phone, soon } from "./harness.js";
import { assertAccessible, browserTests, button, named, openedGame, sees } from "./suite.js";

const test = browserTests();
const SIGNED_OUT = "This device is signed out.";
const firstRow = (game) => game.values.slice(0, 4);
const kept = (page) => page.evaluate(() => JSON.stringify(localStorage));

/** A phone makes three moves offline, and is removed before it is back. */
async function removedPhone(context) {
  const owner = await newGame(context.server);
  const game = await join(context, owner, phone());
  const { id } = (await owner.player.api("GET", "/players/me/devices")).devices.find(({ current }) => !current);
  await provisioned(game.page);
  await game.page.context().setOffline(true);
  await game.solveCells(1, 2, 3);
  await owner.player.api("DELETE", `/players/me/devices/${id}`);
  await game.page.context().setOffline(false);
  await game.sign("Signed out");
  return { owner, game, page: game.page };
}

async function signIn(page, secret) {
  const dialog = page.getByRole("dialog");
  await named(dialog, "textbox", "Code or key").fill(secret);
  await button(dialog, "Sign in").tap();
}

test("a removed device says so on every page, and a code brings it back with its moves", async (context) => {
  const { owner, game, page } = await removedPhone(context);
  for (const path of ["/", "/stats", "/settings", "/solver", "/import", `${game.path}/replay`, "/games/other"]) {
    await page.goto(path);
    await sees(page, `${SIGNED_OUT} 3 moves will be saved`);
    assert.doesNotMatch(await page.locator("#app").innerText(), /Welcome back|token|Bearer/, path);
    if (path === "/") await assertAccessible(page);
  }
  await page.goto(game.path);
  await game.sign("Signed out");
  await assertAccessible(page);
  await game.press("Hint");
  await signIn(page, "WRNG-CODE");
  await sees(page, "It may be mistyped");
  await assertAccessible(page);
  await signIn(page, (await owner.player.api("POST", "/pairings")).code.toLowerCase());
  await game.sign("Saved");
  await owner.stored((stored) => [firstRow(stored), stored.hints_used], ["8239", 0]);
  // Only its stream, which is open again, can bring this.
  await owner.apply({ type: "enter", as: "value", cells: [6], digit: 4 });
  await game.says(6, "4");
});

test("going on as a new player keeps the old one's moves until they sign in", async (context) => {
  const { owner, game, page } = await removedPhone(context);
  await named(page, "link", "Home").tap();
  await game.press("New game", "Carry on as a new player");
  const fresh = await openedGame(page);
  assert.notEqual(fresh.you.id, owner.player.id);
  await page.goto(game.path);
  await sees(page, "3 unsaved moves from when it was another player");
  await page.goto("/");
  await button(page, "Sign in").tap();
  await signIn(page, owner.player.token);
  await page.route("**/apply-batch", (route) => route.abort());
  await button(page, "Merge them").tap();
  await soon(async () => assert.equal(await page.locator(".notices").textContent(), "", "nothing was refused"));
  await page.unroute("**/apply-batch");
  await owner.stored(firstRow, "8239");
  await page.locator(`a[href="${game.path}"]`).waitFor();
});

test("New game on a home page that has not heard of its removal asks, and makes no player", async (context) => {
  const player = await context.server.newPlayer();
  const page = await context.open({ player, ...phone() });
  await page.route(/\/events(\?|$)/, () => {});
  await page.goto("/");
  await sees(page, "Welcome back.");
  await player.api("DELETE", "/players/me");
  await button(page, "New game").tap();
  await named(page, "dialog", "This device is signed out").waitFor();
  await button(page, "Close").tap();
  await sees(page, SIGNED_OUT);
  assert.equal((await page.request.get("/api/v1/players/me")).status(), 401);
});

test("moves for a game that was deleted meanwhile are reported, and kept until they are discarded", async (context) => {
  const game = await play(context);
  const { page } = game;
  await page.context().setOffline(true);
  await game.enter(1, 2);
  await game.player.api("DELETE", game.path);
  await page.context().setOffline(false);
  await sees(page, "1 move made on this device could not be saved.");
  await page.goto("/");
  await sees(page, "1 move made on this device could not be saved.");
  assert.equal(await page.getByRole("listitem").count(), 0);
  await button(page, "Discard").click();
  await button(page.getByRole("dialog"), "Discard").click();
  await page.getByText("could not be saved").waitFor({ state: "detached" });
  assert.doesNotMatch(await kept(page), new RegExp(game.id));
});

test("a move that is refused after its page was left waits to be seen", async (context) => {
  const game = await play(context);
  await game.page.route("**/apply-batch", (route) => route.abort());
  await game.enter(1, 2);
  await named(game.page, "link", "Home").click();
  await game.page.route("**/apply-batch", (route) =>
    route.fulfill({ status: 403, json: { code: "forbidden", index: 0 } }),
  );
  await sees(game.page, "1 move made on this device could not be saved.");
  await game.page.unrouteAll({ behavior: "ignoreErrors" });
  await named(game.page, "link", "Try again").click();
  await game.stored(firstRow, "8200");
});

test("Sign out first sends what waits, and names the moves that it cannot", async (context) => {
  const game = await play(context);
  const { page } = game;
  await page.route("**/apply-batch", (route) => route.abort());
  await game.enter(1, 2);
  await page.goto("/settings");
  await button(page, "Sign out").click();
  await sees(page, "This device holds 1 move that the server does not have");
  await button(page, "Cancel").click();
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.locator("[aria-busy]").waitFor({ state: "detached" });
  await button(page, "Sign out").click();
  await button(page.getByRole("dialog"), "Sign out").click();
  await sees(page, SIGNED_OUT);
  await game.stored(firstRow, "8200");
});

test("Sign out in one tab closes the game in another, which stores nothing more", async (context) => {
  const game = await play(context);
  const other = await show(await game.page.context().newPage(), game);
  await other.sign("Saved");
  await game.page.goto("/settings");
  await button(game.page, "Sign out").click();
  await button(game.page.getByRole("dialog"), "Sign out").click();
  for (const { page } of [game, other]) await sees(page, "Sudoku that explains itself.");
  await game.apply({ type: "enter", cells: [1], digit: 2 });
  await soon(async () => assert.doesNotMatch(await kept(other.page), new RegExp(`${game.id}|${game.player.id}`)));
});

test("a game with unsent moves is not among those dropped to make room", async (context) => {
  const game = await play(context);
  const { page } = game;
  await page.route("**/apply-batch", (route) => route.abort());
  await game.enter(1, 2);
  await page.goto("/solver");
  await page.evaluate((id) => {
    const copy = localStorage.getItem(`ninefold.game.v1.${id}`);
    for (let other = 0; other < 25; other++) {
      const newer = { ...JSON.parse(copy.replaceAll(id, `other${other}`)), at: Date.now() + 60_000 };
      localStorage.setItem(`ninefold.game.v1.other${other}`, JSON.stringify(newer));
    }
  }, game.id);
  await page.route("**/api/**", (route) => route.abort());
  // The first visit makes room, and the second finds what is left.
  for (const _ of [1, 2]) {
    await page.goto(game.path);
    await game.says(1, "2");
  }
});
