// A second tap never hits what replaced the button.

import assert from "node:assert/strict";
import { classroom } from "./classroom.js";
import { nearlySolved, newGame, PUZZLE, play, provisioned, SOLUTION, show } from "./game.js";
import { PATIENCE_MS, phone, soon } from "./harness.js";
import { browserTests, button, named } from "./suite.js";
import { doubleTap, finger } from "./touch.js";

const test = browserTests();
const FRAME_MS = 16;
const isEndingStyle = (request) => request.url().endsWith("/ending.css");
const settled = async (page) => {
  await page.waitForTimeout(300);
  await page.locator(".shield").waitFor({ state: "detached" });
};

test("a double tap on Hint, Explain or Apply goes one stage each", async (context) => {
  const game = await play(context, phone());
  const { page } = game;
  await game.pick(1);
  await provisioned(page);
  await doubleTap(button(page, "Hint"));
  await doubleTap(button(page, "Explain"));
  await settled(page);
  assert.deepEqual(await game.edits(), []);
  await doubleTap(button(page, "Apply"), { across: 0.08 });
  await settled(page);
  await game.sign("Saved");
  assert.deepEqual(await game.edits(), ["take_hint"]);
  await game.stored(({ mistakes, hints_used, values }) => [mistakes, hints_used, values === PUZZLE], [0, 1, false]);
});

test("a double click with no gap at all does not apply what it was to explain", async (context) => {
  const game = await play(context);
  await game.press("Hint");
  await button(game.page, "Explain").dblclick();
  await settled(game.page);
  await button(game.page, "Apply").waitFor();
  assert.deepEqual(await game.edits(), []);
});

test("a double tap on the winning digit leaves the ending in view", async (context) => {
  // The 9 is where Next game comes.
  const game = await play(context, phone(), { puzzle: nearlySolved(3) });
  await game.enter(1, 2);
  await game.enter(2, 3);
  await game.pick(3);
  await provisioned(game.page);
  await doubleTap(button(game.page, "9"));
  await settled(game.page);
  await named(game.page, "heading", "Solved!").waitFor();
  assert.equal((await game.player.api("GET", "/games")).games.length, 1);
});

test("an ending that comes while the second tap is down is not hit when it lifts", async (context) => {
  const seat = await newGame(context.server, { puzzle: SOLUTION.replace("7", "0") });
  const page = await context.open({ player: seat.player, ...phone() });
  const held = new Promise((resolve) => page.route("**/ending/ending.js", resolve));
  const game = await show(page, seat);
  await game.sign("Saved");
  await game.pick(SOLUTION.indexOf("7"));
  const thumb = await finger(page);
  // The 7 is where Replay comes.
  const { x, y, width, height } = await button(page, "7").boundingBox();
  const spot = { x: x + width / 4, y: y + height / 2 };
  await page.touchscreen.tap(spot.x, spot.y);
  const ending = await held;
  await thumb.down(spot);
  await ending.continue();
  await page.waitForFunction(() => document.querySelector(".ending"));
  await thumb.up();
  await settled(page);
  assert.equal(new URL(page.url()).pathname, seat.path);

  await page.touchscreen.tap(spot.x, spot.y);
  await page.waitForURL("**/replay");
});

test("a second tap that waits for a page that is held up does not hit the ending", async (context) => {
  const seat = await newGame(context.server, { puzzle: SOLUTION.replace("7", "0") });
  const page = await context.open({ player: seat.player, ...phone() });
  await page.clock.install();
  const [game] = await Promise.all([show(page, seat), page.waitForEvent("requestfinished", isEndingStyle)]);
  await game.pick(SOLUTION.indexOf("7"));
  const { x, y, width, height } = await button(page, "7").boundingBox();
  const tap = () => page.touchscreen.tap(x + width / 4, y + height / 2);
  await page.clock.pauseAt(Date.now() + PATIENCE_MS);
  await tap();
  await soon(async () => {
    await page.clock.runFor(FRAME_MS);
    assert.ok(await page.locator(".ending").isVisible());
  });
  // What is due runs once, and before the tap, as in WebKit after a stall.
  await page.clock.fastForward(1000);
  await tap();
  await page.clock.resume();
  await settled(page);
  assert.equal(new URL(page.url()).pathname, seat.path);

  await tap();
  await page.waitForURL("**/replay");
});

test("a double tap pauses once, and opens the tools and the menu once", async (context) => {
  const game = await play(context, phone());
  const { page } = game;
  await provisioned(page);
  for (const [name, opened, closer] of [
    ["Pause", named(page, "heading", "Paused"), "Back to the game"],
    ["Tools", named(page, "tab", "Notes"), "Pad"],
    ["Menu", page.getByRole("dialog"), "Close"],
  ]) {
    await doubleTap(button(page, name));
    await settled(page);
    assert.equal(await opened.count(), 1, name);
    await game.press(closer);
  }
});

test("a key that stays as it is takes every tap", async (context) => {
  const game = await play(context, phone());
  await game.enter(1, 2);
  await game.enter(2, 3);
  await doubleTap(button(game.page, "Undo"));
  await game.stored((stored) => stored.values, PUZZLE);
});

test("a double tap on Make a key makes one and leaves it in view, and so does a tap beside it", async ({
  server,
  open,
}) => {
  const player = await server.newPlayer();
  const page = await open({ player, ...phone() });
  await page.goto("/settings");
  await doubleTap(button(page, "Make a key"));
  await named(page, "textbox", "Key").waitFor();
  await settled(page);
  await page.touchscreen.tap(2, 2);
  assert.ok(await named(page, "textbox", "Key").isVisible());
  const { devices } = await player.api("GET", "/players/me/devices");
  assert.deepEqual(
    devices.map(({ kind }) => kind),
    ["key", "browser", "key"],
  );
});

test("a second tap makes no second race while the first one's page is still loading", async ({ server, open }) => {
  const player = await server.newPlayer("Ann");
  const page = await open({ player, ...phone() });
  const held = [];
  await page.route("**/pages/race/page.js", (route) => held.push(route));
  await page.goto("/");
  await page.getByRole("button", { name: /^Race/ }).tap();
  await settled(page);
  const { x, y } = await page.getByRole("dialog").locator(".primary").boundingBox();
  await page.touchscreen.tap(x + 20, y + 20);
  await page.waitForURL("**/races/*");
  await page.locator("main[inert]").waitFor();
  await settled(page);
  await page.touchscreen.tap(x + 20, y + 20);
  for (const route of held) await route.continue();
  await button(page, /^Start/).waitFor();
  assert.equal((await player.api("GET", "/races")).races.length, 1);
});

test("a double click does quick work once", async ({ server, open }) => {
  const { teacher, path, teacherDoes } = await classroom(server, ["Ana"]);
  await teacherDoes("start");
  await teacherDoes("finish");
  const page = await open({ player: teacher });
  /** The second click comes once the first one's work is done. */
  async function clickAgain(target) {
    await target.and(page.locator(":not([aria-busy], [aria-busy] *)")).hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
  }

  for (const [address, name] of [
    [path, "Download CSV"],
    ["/settings", "Download my data"],
  ]) {
    await page.goto(address);
    await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
    await button(page, name).evaluate((control) => {
      const busy = control.closest("form") ?? control;
      new MutationObserver(() => (globalThis.again = true)).observe(busy, { attributeFilter: ["aria-busy"] });
    });
    await clickAgain(button(page, name));
    assert.equal(await page.evaluate(() => globalThis.again), undefined, name);
  }

  await page.goto("/worksheets");
  const entries = () => page.evaluate(() => history.length);
  const before = await entries();
  await button(page, "Other puzzles").dblclick();
  assert.equal(await entries(), before + 1);
});
