// Games of other sizes and rules, from reading the rules to the end.

import assert from "node:assert/strict";
import { invite, nearlySolved, provisioned, SOLUTION } from "./game.js";
import { DESKTOP, phone, soon } from "./harness.js";
import { assertAccessible, browserTests, button, fromMenu, named, openedGame, sees } from "./suite.js";
import { joinVariant, KILLER, MIXED, newVariant, rulesDialog } from "./variant-game.js";

const test = browserTests();
const READING = { reading: true };

/** Waits until the caption, after its Rules button, says this. */
const captioned = ({ caption }, words) =>
  soon(async () => {
    const parts = await caption.locator(":is(.remark-words, .tally):visible").allTextContents();
    assert.match(parts.join(" ").trim(), words);
  });

test("a child reads one sentence, wins a 4×4 by taps, and is not told again", async (context) => {
  const seat = await newVariant(context.server, { variant: "classic", size: 4 });
  const game = await joinVariant(context, seat, phone(), READING);
  const { page } = game;
  assert.deepEqual(await rulesDialog(page).getByRole("listitem").locator("p").allTextContents(), [
    "Sudoku Put 1, 2, 3 and 4 in every row, column and box.",
  ]);
  await assertAccessible(page);
  const timer = page.locator("[role=timer]");
  const reading = await timer.textContent();
  await page.waitForTimeout(2200);
  assert.equal(await timer.textContent(), reading, "the clock runs behind the rules");
  // A tap beside the dialog goes on to the cell under it.
  const { x, y } = await game.centreOf(1);
  await page.touchscreen.tap(x, y);
  await game.selected([1]);
  await soon(async () => assert.notEqual(await timer.textContent(), reading));
  await page.reload();
  await game.sign("Saved");
  assert.equal(await page.getByRole("dialog").count(), 0);
  assert.equal(await button(page, /^\d$/).count(), 4);
  await game.solveCells(...seat.blanks);
  await game.stored(({ status, mistakes }) => [status, mistakes], ["solved", 0]);

  await game.press("Next game");
  await page.waitForURL((url) => !url.pathname.endsWith(seat.id));
  const { variant, size } = await openedGame(page);
  assert.deepEqual([variant, size], ["classic", 4]);
  await captioned(game, /^Put 1, 2, 3 and 4/);
  assert.equal(await page.getByRole("dialog").count(), 0);
});

test("a 6×6 killer tells of its cages, and is won by taps with no network", async (context) => {
  const seat = await newVariant(context.server, { variant: "killer", size: 6 });
  const game = await joinVariant(context, seat, phone(375, 553));
  const { page } = game;
  const { cells, sum } = seat.game.rules.rules.find(
    ({ cells }) => cells.filter((cell) => seat.blanks.includes(cell)).length > 1,
  );
  const digits = cells.map((cell) => seat.solution[cell]).sort();
  await game.pick(cells[0]);
  await captioned(game, new RegExp(`^${sum} in ${cells.length} cells:.* ${digits.join("")}`));
  await assertAccessible(page);
  await game.caption.getByRole("button", { name: /cells:/ }).tap();
  await named(page, "img", new RegExp(digits.join(" "))).waitFor();
  await assertAccessible(page);
  await game.type("Escape", "Control+a");
  await captioned(game, /Total 126/);

  await provisioned(page);
  await page.context().setOffline(true);
  await game.sign("Offline");
  await game.solveCells(...seat.blanks);
  await sees(page, "these figures are provisional");
  // A home page that is loaded afresh knows of the win too.
  await page.context().route(/\/api\//, (route) => route.abort());
  await page.context().setOffline(false);
  await page.goto("/");
  await named(page, "radio", "Solved").check();
  await sees(page, "No mistakes");
  await page.context().unrouteAll();
  await game.stored(({ status }) => status, "solved");
});

test("a setter's link shows its words as text, names a broken rule, and waits for the server's verdict", async (context) => {
  const seat = await newVariant(context.server, { givens: nearlySolved(12), rules: MIXED });
  const game = await joinVariant(context, seat, DESKTOP, READING);
  const { page } = game;
  const dialog = rulesDialog(page);
  for (const typed of [MIXED.title, MIXED.author, "<script>alert(1)</script>"]) await sees(dialog, typed);
  assert.match(await dialog.locator("blockquote").innerText(), /apply\.\n<script>/);
  assert.equal(await dialog.locator("script, img").count(), 0);
  assert.equal(await dialog.getByRole("listitem").count(), 1 + new Set(MIXED.rules.map(({ type }) => type)).size);
  await assertAccessible(page);
  // A key that was meant for the board is not lost.
  await game.type("ArrowRight", "ArrowRight");
  await game.selected([1]);
  assert.equal(await page.getByRole("heading", { level: 1 }).textContent(), MIXED.title);

  await captioned(game, /^5 in 2 cells: 14 23/);
  await game.type(2, "ArrowRight");
  await captioned(game, /^5 in 2 cells: 23 ?$/);
  await game.type(9);
  await captioned(game, /^Broken: Cage\. It adds up to 11, not 5\./);
  await game.hears(/Broken: Cage.*At row 1, column 2/);
  await assertAccessible(page);
  await game.type("Delete", "i");
  await dialog.waitFor();
  await game.type("Escape");
  await game.selected([2]);

  await provisioned(page);
  await page.context().setOffline(true);
  await game.sign("Offline");
  await game.solveCells(...seat.blanks.slice(1));
  await captioned(game, /^The board is full\. It waits for the server/);
  assert.equal(await page.locator(".ending").count(), 0);
  await page.context().setOffline(false);
  await sees(page, "Solved!");
  await game.stored(({ values }) => values, SOLUTION);
});

test("a rule in words says why there is no hint, and why a full board has not won", async (context) => {
  // Two cells of each of two rows can swap their digits, and only the link's own solution tells which way.
  const grid = ["..34", "3412", "..43", "4321"].map((row) =>
    [...row].map((digit) => (digit === "." ? {} : { value: Number(digit), given: true })),
  );
  const puzzle = JSON.stringify({ size: 4, grid, ruleset: "The corner is 1.", solution: [..."1234341221434321"] });
  const game = await joinVariant(context, await newVariant(context.server, { puzzle }), phone(), READING);
  await sees(rulesDialog(game.page), /stands only in its text.*Mistakes count/);
  await game.type("Escape");
  await button(game.page, "Hint").tap({ force: true });
  await game.hears(/no hints, since one of its rules/);
  for (const [cell, digit] of Object.entries({ 0: 2, 1: 1, 18: 1, 19: 2 })) await game.enter(Number(cell), digit);
  await captioned(game, /only in the setter’s words/);
});

test("two friends share a variant, each with their own undo, and see each other's hint", async (context) => {
  const seat = await newVariant(context.server, { name: "Ann", variant: "thermo", size: 6 });
  const [first, second] = seat.blanks;
  const ann = await joinVariant(context, seat, DESKTOP);
  await ann.solveCells(first);
  const bob = await joinVariant(context, { ...seat, ...(await invite(context.server, seat, "Bob")) }, phone());
  await bob.solveCells(second);
  await soon(async () => assert.equal(await ann.digitAt(second), seat.solution[second]));
  await ann.press("Undo");
  await seat.stored(({ values }) => [values[first], values[second]], ["0", seat.solution[second]]);

  const places = () =>
    bob.page.locator(".board, .key").evaluateAll((all) => all.map((each) => each.getBoundingClientRect().y));
  const before = await places();
  await ann.press("Hint");
  await bob.hears(/Ann’s hint: /);
  assert.deepEqual(await places(), before);
  await assertAccessible(bob.page);
  await bob.press(/^Ann’s hint/, "Apply");
  await ann.page.locator(".hint").waitFor({ state: "detached" });
  await seat.stored(({ hints_used }) => hints_used, 1);
});

test("a name fades from over the sums, and a cage that a friend breaks leaves mine its combinations", async (context) => {
  const seat = await newVariant(context.server, { name: "Ann", rules: MIXED });
  const bob = await joinVariant(context, { ...seat, ...(await invite(context.server, seat, "Bob")) }, phone());
  const ann = await joinVariant(context, seat, { ...DESKTOP, reducedMotion: "reduce" });
  await ann.pick(31);
  await bob.enter(1, 9);
  await captioned(bob, /^Broken: Cage/);
  await ann.hears(/Broken: Cage/);
  await captioned(ann, /^17 in 3 cells/);
  const tag = ann.page.locator(".cell-tag");
  await tag.waitFor({ state: "attached" });
  await tag.waitFor({ state: "hidden" });
});

test("on a small shared board the caption keeps its numbers, and the title its words", async (context) => {
  const rules = [MIXED.rules[0], { type: "cage", cells: [29, 38, 46, 47], sum: 20 }];
  const seat = await newVariant(context.server, { rules: { size: 9, rules } });
  await invite(context.server, seat, "Bob");
  const game = await joinVariant(context, seat, phone(320, 568));
  const words = game.caption.locator(".remark-words");
  const isWhole = (box) => box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth;
  assert.ok(await game.page.getByRole("heading", { level: 1 }).evaluate(isWhole));
  await game.pick(29);
  await captioned(game, /^20 in 4 cells.*\+\d+$/);
  const shown = await words.locator(".digit-set:visible").count();
  assert.equal(await words.locator(".more-sets").textContent(), `+${12 - shown}`);
  assert.ok(shown > 0 && (await words.evaluate(isWhole)));
  await game.enter(1, 2);
  await game.enter(2, 9);
  await captioned(game, /It adds up to 11, not 5\./);
  assert.ok(await words.evaluate(isWhole));
});

test("a teammate's hint pales no cage, and the rule of 45 outlines its houses and not their cells", async (context) => {
  const seat = await newVariant(context.server, { name: "Ann", givens: "0".repeat(81), rules: KILLER });
  const bob = await joinVariant(context, { ...seat, ...(await invite(context.server, seat, "Bob")) }, phone());
  const { page } = bob;
  const inkOf = (css) =>
    page
      .locator(`${css} .sum`)
      .first()
      .evaluate((sum) => getComputedStyle(sum).fill);
  const plain = await inkOf(".piece");
  const { hint } = await seat.apply({ type: "hint" });
  assert.equal(hint.technique, "innies_and_outies");
  await button(page, /^Ann’s hint/).waitFor();
  assert.equal(await inkOf(".faded"), plain);
  assert.equal(await page.locator(".ruler:visible").count(), 0);

  await bob.press(/^Ann’s hint/);
  await sees(page, hint.parts[0].text);
  assert.notEqual(await inkOf(".faded"), plain);
  assert.equal(await page.locator(".overlay .overlay-house").count(), hint.houses.length);
  assert.equal(await page.locator(".overlay .overlay-cell").count(), 0);
});

test("a board whose code does not arrive says so, and opens once it can", async ({ server, open }) => {
  const seat = await newVariant(server, { variant: "killer", size: 4 });
  const page = await open({ player: seat.player });
  await page.route(/decor\/cages\.js|healthz/, (route) => route.abort());
  await page.goto(seat.path);
  await named(page, "link", "Home").waitFor();
  await page.unrouteAll();
  await seat.apply({ type: "select", cells: [0] });
  await rulesDialog(page).waitFor();
});

test("a hint that is slow holds up no move, and one that is refused says why", async (context) => {
  const seat = await newVariant(context.server, { variant: "arrow", size: 6 });
  const game = await joinVariant(context, seat, phone());
  const { page } = game;
  const refusals = [
    [422, "too_hard", /No hint was found in time/],
    [503, "busy", /too busy for a hint/],
  ];
  for (const [index, [status, code, words]] of refusals.entries()) {
    const asked = new Promise((resolve) => page.route("**/apply", resolve, { times: 1 }));
    await game.press("Hint");
    const route = await asked;
    await game.pick(seat.blanks[index]);
    await seat.stored(({ you }) => you.selection, [seat.blanks[index]]);
    await route.fulfill({ status, json: { code, detail: "no" } });
    await game.hears(words);
    await game.sign("Saved");
  }
  await game.press("Hint", "Explain", "Apply");
  await seat.stored(({ hints_used, you }) => [hints_used, you.can_undo], [1, true]);
  await fromMenu(page, "Keyboard shortcuts");
  await sees(page, "Shift+1–6");
});

test("cells and keys fit a thumb beside the caption and a strip, and nothing scrolls", async (context) => {
  const seat = await newVariant(context.server, { variant: "killer", size: 9 });
  const small = await newVariant(context.server, { variant: "anti_knight", size: 6 });
  const screens = [
    [480, 800, 44, 60],
    [412, 780, 44, 60],
    [390, 664, 41, 48],
    [375, 553, 36, 44],
    [750, 340, 34, 44],
  ];
  for (const each of [seat, small]) {
    const { page } = await joinVariant(context, each, phone());
    for (const shared of [false, true]) {
      if (shared) await invite(context.server, each, "Bob").then(() => sees(page, "Bob"));
      for (const [width, height, cell, key] of screens) {
        await page.setViewportSize({ width, height });
        await soon(async () => {
          const found = await page.evaluate(() => {
            const least = (css) =>
              Math.min(...[...document.querySelectorAll(css)].flatMap((each) => [each.offsetWidth, each.offsetHeight]));
            const { scrollWidth, scrollHeight } = document.documentElement;
            const title = document.querySelector("h1");
            const cut = title.scrollHeight > title.clientHeight + 2 || title.scrollWidth > title.clientWidth;
            return { page: [scrollWidth, scrollHeight, cut], sizes: [".cell", ".key", ".tool"].map(least) };
          });
          assert.deepEqual(found.page, [width, height, false]);
          assert.ok(
            [cell, key, 44].every((size, at) => found.sizes[at] >= size),
            `${found.sizes} on ${width}×${height}`,
          );
        });
      }
    }
  }
});
