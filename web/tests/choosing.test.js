// Choosing a kind of puzzle: the gallery, New game, and puzzles kept ready.

import assert from "node:assert/strict";
import { provisioned, ready, seatOf } from "./game.js";
import { phone, soon } from "./harness.js";
import { fillingOf, LITTLE_KILLER } from "./kinds.js";
import { whileDown } from "./outage.js";
import { EASY } from "./puzzles.js";
import { assertAccessible, browserTests, button, named, openedGame, sees } from "./suite.js";

const test = browserTests();
const orderOf = ({ variant, size, difficulty }) => `${variant} ${size} ${difficulty}`;

const fetched = (page) => page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));

test("the gallery leads to a killer, which New game then starts in one tap, on any device", async (context) => {
  const player = await context.server.newPlayer(undefined, { difficulty: "hard" });
  const page = await context.open({ player, ...phone() });
  await page.goto("/");
  await soon(async () => assert.equal((await ready(page)).length, 3));
  assert.doesNotMatch(`${await fetched(page)}`, /gallery|picture|samples|decor|variant/);

  const posts = [];
  page.on("request", (request) => request.method() !== "GET" && posts.push(request.url()));
  await button(page, /^Kinds and sizes/).tap();
  const gallery = page.getByRole("dialog");
  await soon(async () => assert.equal(await gallery.locator(".emblem > svg").count(), 14));
  await named(gallery, "radio", "4×4").check();
  await sees(gallery, "4×4 has no Hard, so it is Easy.");
  assert.ok(await named(gallery, "radio", "Hard").isDisabled());
  await named(gallery, "radio", "Windoku").check();
  await named(gallery, "radio", "6×6").check();
  await sees(gallery, "Windoku comes only in 4×4 and 9×9, so it is now Classic.");
  await assertAccessible(page);
  await named(gallery, "radio", "Killer").check();
  assert.deepEqual(posts, []);
  await button(gallery, "Play 6×6 Killer · Hard").tap();
  assert.equal(orderOf(await openedGame(page)), "killer 6 hard");
  await page.getByRole("gridcell").nth(35).waitFor();

  const laptop = await context.open({ player });
  await laptop.goto("/");
  await sees(laptop, "The digits in a cage never repeat");
  await button(laptop, /^Today’s puzzle Classic · Hard/).waitFor();
  await assertAccessible(laptop);
  await button(laptop, "New game").click();
  assert.equal(orderOf(await openedGame(laptop)), "killer 6 hard");
  await laptop.getByRole("dialog").waitFor();
  await laptop.keyboard.press("Escape");
  await laptop.goBack();
  await button(laptop, "Back to classic").click();
  await button(laptop, "New game").click();
  assert.equal(orderOf(await openedGame(laptop)), "classic 9 hard");
});

test("the gallery opens at the chosen kind, with everything but the other kinds in sight", async (context) => {
  const player = await context.server.newPlayer(undefined, { variant: "sandwich", size: 4, difficulty: "diabolical" });
  const screens = [
    [phone(320, 568), 2],
    [phone(568, 320), 2],
    [phone(664, 340), 2],
    [{ viewport: { width: 1100, height: 700 } }, 14],
  ];
  for (const [screen, kinds] of screens) {
    const page = await context.open({ player, ...screen });
    await page.goto("/");
    await sees(page, "4×4 Sandwich");
    await button(page, /^Kinds and sizes/).click();
    await button(page, /^Play 4×4 Sandwich/).waitFor();
    const inSight = (selector) =>
      page.locator(`.gallery :is(${selector})`).evaluateAll((all) =>
        all.map((each) => {
          const { x, width, top, bottom } = each.getBoundingClientRect();
          return [top + 2, bottom - 2].every((y) => each.contains(document.elementFromPoint(x + width / 2, y)));
        }),
      );
    // The guard against a second tap covers a spot for a moment.
    await page.locator(".shield").waitFor({ state: "detached" });
    assert.deepEqual(await inSight("h2, button, .segments, .gallery-tile:has(:checked)"), Array(6).fill(true));
    assert.ok((await inSight(".gallery-tile")).filter(Boolean).length >= kinds, JSON.stringify(screen));
  }
});

test("whatever the settings hold, New game starts the nearest that is made", async ({ server, open }) => {
  const cases = {
    "windoku 4 medium": { variant: "windoku", size: 5, difficulty: "diabolical" },
    "classic 9 easy": { variant: { of: "a later release" }, size: "16", difficulty: null },
  };
  for (const [order, settings] of Object.entries(cases)) {
    const player = await server.newPlayer(undefined, settings);
    const page = await open({ player });
    await page.goto("/");
    await sees(page, "Welcome back");
    await button(page, "New game").click();
    assert.equal(orderOf(await openedGame(page)), order);
    assert.deepEqual((await player.api("GET", "/players/me")).settings, settings);
  }
});

test("a puzzle that is slow to make says so, and is made once", async ({ server, open }) => {
  const player = await server.newPlayer(undefined, { variant: "thermo", size: 4 });
  const page = await open({ player });
  const held = [];
  await page.route("**/puzzles/generate", (route) => route.abort());
  await page.route("**/api/v1/games", (route) => held.push(route));
  await page.goto("/");
  await sees(page, "4×4 Thermo");
  await button(page, "New game").click();
  await sees(page, "Making your puzzle…");
  await button(page, /^Kinds and sizes/).click();
  await button(page, "Play 4×4 Thermo · Easy").click();
  await held[0].continue();
  assert.equal(orderOf(await openedGame(page)), "thermo 4 easy");
  assert.equal(held.length, 1);
});

test("over plain http, a ready killer starts with no server, and is stored later with its rules", async (context) => {
  const player = await context.server.newPlayer(undefined, { variant: "killer", size: 4 });
  // An entry with no kind is classic. The others fill all the room that there is for them.
  const stale = { ...LITTLE_KILLER, variant: "killer", size: 9, difficulty: "hard", rating: 3 };
  const value = JSON.stringify([{ givens: EASY.givens, rating: 1.2, difficulty: "easy" }, ...Array(12).fill(stale)]);
  const origins = [{ origin: context.server.url, localStorage: [{ name: "ninefold.ready.v1", value }] }];
  const page = await context.open({ player, storageState: { origins } });
  await page.goto("/");
  const killers = async () => (await ready(page)).filter(({ size }) => size === 4);
  await soon(async () => assert.equal((await killers()).length, 3));
  await provisioned(page);
  await soon(async () => assert.match(`${await fetched(page)}`, /play\/start\.js/));
  assert.equal((await ready(page)).length, 13);
  const [puzzle] = await killers();
  const filling = await fillingOf(player, puzzle);

  let id;
  await whileDown(context.server, async () => {
    await button(page, /^Kinds and sizes/).click();
    await named(page, "radio", "Jigsaw").check();
    await button(page, "Play 4×4 Jigsaw · Easy").click();
    await sees(page, "no Easy 4×4 Jigsaw puzzle is ready on this device. You can start Easy Classic, Hard Killer or");
    await named(page, "radio", "Killer").check();
    await button(page, "Play 4×4 Killer · Easy").click();
    await page.getByRole("gridcell").nth(15).waitFor();
    id = page.url().split("/").at(-1);
    await page.getByRole("dialog").waitFor();
    await page.keyboard.press("Escape");
    for (const { cells, digit } of filling) {
      await named(
        page,
        "gridcell",
        new RegExp(`ow ${Math.floor(cells[0] / 9) + 1}, column ${(cells[0] % 9) + 1},`),
      ).click();
      await page.keyboard.press(`${digit}`);
    }
    await named(page, "heading", /^Solved/).waitFor();
  });
  await seatOf(player, id).stored(({ status, rules }) => [status, rules], ["solved", puzzle.rules]);

  await named(page, "link", "Home").click();
  await button(page, "Back to classic").click();
  await button(page, "New game").click();
  assert.equal((await openedGame(page)).givens, EASY.givens);
});
