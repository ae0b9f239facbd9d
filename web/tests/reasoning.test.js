// A step's words, a part at a time, with names that light cells, a legend and a lesson: in a game, the solver and a replay.

import assert from "node:assert/strict";
import { join, newGame, play } from "./game.js";
import { DESKTOP, phone, soon } from "./harness.js";
import { CHAINED, isLongChain, lights, readToTheEnd, showsPart, upToAChain, visitLesson } from "./reasoning.js";
import { assertAccessible, browserTests, button, named, sees } from "./suite.js";
import { doubleTap } from "./touch.js";

const test = browserTests();
/** Hard enough for a forcing chain whose cases take one candidate both ways. */
const FORCED = "800000000003600000070090200050007000000045700000100030001000068008500010090000400";
/** From `ninefold generate --technique simple_colouring`. */
const COLOURED = "103020080000004230409000006890005060000803000040900028500000801014600000080030604";

/** A game whose hint is a long chain, with that explained. */
async function explainedChain(context, device) {
  const seat = await newGame(context.server, { puzzle: CHAINED });
  const hint = await upToAChain(seat);
  const { hints_used: used } = await seat.player.api("GET", seat.path);
  const game = await join(context, seat, device);
  await game.press("Hint", "Explain");
  return { game, page: game.page, hint, used };
}

/** Opens the solver at a step of a puzzle. */
async function watchStep(page, puzzle, index) {
  await page.goto("/solver");
  await page.getByRole("textbox").fill(puzzle);
  await button(page, "Solve It!").click();
  await button(page, "Watch it solved").click();
  await page.getByRole("slider").fill(`${index}`);
}

const struckBy = (step) => (stored) =>
  step.eliminate.every(({ cell, digit }) => stored.struck[cell] & (1 << (digit - 1)));

test("a long hint goes a part at a time on the smallest phone, and moves no button", async (context) => {
  const { game, page, hint } = await explainedChain(context, phone(320, 568));
  await readToTheEnd(page, hint);
  await game.hears(new RegExp(`Part 2 of ${hint.parts.length}\\. ${hint.parts[1].text}`));
  for (const each of await page.locator(".board, .hint :is(a, button):not(.hint-more):visible").all()) {
    const { x, y, width, height } = await each.boundingBox();
    assert.ok(x >= 0 && y >= 0 && x + width <= 320 && y + height <= 568 && Math.min(width, height) >= 44);
  }
  await assertAccessible(page);
  await doubleTap(button(page, "Previous part"));
  await showsPart(page, hint, hint.parts.length - 3);
  await game.press("Apply");
  await game.stored(struckBy(hint), true);
});

test("H reads a long hint to its end before it applies it, and the arrows turn it from its words", async (context) => {
  const { game, page, hint } = await explainedChain(context, DESKTOP);
  await game.type("h", "h", "Shift+H");
  await showsPart(page, hint, 1);
  await game.type("ArrowRight");
  await showsPart(page, hint, 1);
  await named(page, "group", "Hint").focus();
  await game.type("ArrowRight", "ArrowRight", "ArrowLeft");
  await showsPart(page, hint, 2);
  await page.getByRole("grid").focus();
  await game.type(...hint.parts.slice(3).map(() => "h"));
  await showsPart(page, hint, hint.parts.length - 1);
  await game.type("h");
  await game.stored(struckBy(hint), true);
});

test("a short hint is whole, and its legend has only the symbols that it uses", async (context) => {
  const game = await play(context, phone(320, 568));
  await game.press("Hint", "Explain");
  assert.equal(await button(game.page, "Next part").count(), 0);
  await game.page.getByText("What the drawing means").tap();
  await sees(game.page, "The digit to enter");
  const legend = named(game.page, "list", "What the drawing means");
  assert.equal(await legend.locator(".overlay-place").count(), 1);
  assert.doesNotMatch(await legend.textContent(), /true|false|can go/);
  await assertAccessible(game.page);
});

test("a cell's name lights it under a mouse, a finger or the focus, and all names are one tab stop", async (context) => {
  const { game, page, hint } = await explainedChain(context, { ...DESKTOP, hasTouch: true });
  await game.type(...hint.parts.slice(1).map(() => "h"));
  const written = hint.parts.at(-1).text.match(/r\dc\d/g);
  const names = page.locator(".cell-name:visible");
  assert.deepEqual(await names.allTextContents(), written);
  await names.nth(1).hover();
  await lights(page, [written[1]]);
  await page.mouse.move(0, 0);
  await lights(page, []);
  await names.last().tap();
  await lights(page, [written.at(-1)]);

  await named(page, "group", "Hint").focus();
  await game.type("Tab");
  await lights(page, [written[0]]);
  await game.type("ArrowRight");
  await lights(page, [written[1]]);
  await game.type("Tab");
  await lights(page, []);
  assert.equal(await page.locator(":focus").textContent(), "What the drawing means");
  await game.type("Escape");
  await page.locator(".hint").waitFor({ state: "detached" });
});

test("Back from a hint's lesson, or a reload, finds the same part and counts nothing", async (context) => {
  const { game, page, hint, used } = await explainedChain(context, phone());
  await game.press("Next part");
  // To the server, a marker makes a position in which no hint has been counted.
  await game.apply({ type: "mark", cells: [0], marker: 1 });
  await visitLesson(page, hint);
  await showsPart(page, hint, 1);
  await page.reload();
  await showsPart(page, hint, 1);
  await game.sign("Saved");
  await game.stored(({ hints_used, status }) => [hints_used, status], [used, "playing"]);
  await game.press("Close");
  await page.reload();
  await button(page, "Hint").click({ trial: true });
});

test("a hint does not come back to a board that was played on meanwhile", async (context) => {
  const game = await play(context, phone());
  await game.press("Hint", "Explain");
  await game.page.locator(".hint a").tap();
  await game.stored(({ status }) => status, "paused");
  const { hint } = await game.apply({ type: "take_hint" });
  await game.page.goBack();
  await game.says(hint.place[0].cell, `${hint.place[0].digit}`);
  await button(game.page, "Hint").click({ trial: true });
  await game.stored(({ hints_used }) => hints_used, 1);
});

test("the last part shows the whole pattern in full, and outlines no cell that only loses a candidate", async (context) => {
  const { game, page, hint } = await explainedChain(context, DESKTOP);
  await game.type(...hint.parts.slice(1).map(() => "h"));
  await showsPart(page, hint, hint.parts.length - 1);
  assert.equal(await page.locator(".overlay-earlier *").count(), 0);
  const outlined = await page
    .locator(".overlay .overlay-cell")
    .evaluateAll((all) =>
      all.map(({ x, y }) => 9 * Math.floor(y.baseVal.value / 100) + Math.floor(x.baseVal.value / 100)),
    );
  assert.deepEqual(outlined.sort(), hint.cells.toSorted());
});

test("each case of a forcing chain has the board to itself, and may take a mark the other way", async (context) => {
  const { steps } = await (await context.server.newPlayer()).api("POST", "/puzzles/explain", { puzzle: FORCED });
  const step = steps.find(({ parts }) => parts.some(({ turned }) => turned));
  const page = await context.open(phone(320, 568));
  await watchStep(page, FORCED, steps.indexOf(step));
  const rolesIn = (layer) =>
    page.locator(`${layer} .overlay-mark`).evaluateAll((all) => all.map((mark) => mark.classList[1]));
  for (const [index, { anew, candidates, turned = [] }] of step.parts.slice(0, -1).entries()) {
    await showsPart(page, step, index);
    const roles = candidates.map((at) => ((step.candidates[at].role === "on") !== turned.includes(at) ? "on" : "off"));
    assert.deepEqual(await rolesIn(".overlay-newest"), roles);
    if (anew) assert.deepEqual(await rolesIn(".overlay-earlier"), []);
    await button(page, "Next part").click();
  }
  await showsPart(page, step, step.parts.length - 1);
});

test("the legend of simple colouring names two colours, and takes neither as true", async (context) => {
  const seat = await newGame(context.server, { puzzle: COLOURED });
  while ((await seat.apply({ type: "hint" })).hint.technique !== "simple_colouring")
    await seat.apply({ type: "take_hint" });
  const game = await join(context, seat);
  await game.press("Hint", "Explain");
  const legend = await game.page.locator(".legend").textContent();
  assert.match(legend, /The first colour.*The second colour/);
  assert.doesNotMatch(legend, /Taken as/);
});

/** Waits until the whole board, the part's words and the pager are all on the screen, with nothing over them. */
async function readableTogether(page) {
  await page.locator(".board").evaluate((board) => board.scrollIntoView());
  await button(page, "Next part").evaluate((key) => key.scrollIntoView({ block: "nearest" }));
  const hiddenOf = (all) =>
    all.flatMap((each) => {
      const { left, right, top, bottom } = each.getBoundingClientRect();
      const seen = [top + 2, bottom - 2].every((y) => each.contains(document.elementFromPoint((left + right) / 2, y)));
      return seen ? [] : each.outerHTML.slice(0, 60);
    });
  const needed = page.locator(".board-grid, .reasoning-words > :not(.turned), .reasoning-pager");
  await soon(async () => assert.deepEqual(await needed.evaluateAll(hiddenOf), []));
}

/** Tries a phone upright and on its side. */
async function onSmallPhones(page, check) {
  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [844, 340],
    [390, 664],
  ]) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => scrollTo(0, 0));
    await check(page);
  }
}

test("the solver tells a long step in parts, and Back from its lesson returns to it", async ({ server, open }) => {
  const { steps } = await (await server.newPlayer()).api("POST", "/puzzles/explain", { puzzle: CHAINED });
  const index = steps.findIndex(isLongChain);
  const step = steps[index];
  const page = await open(phone());
  await watchStep(page, CHAINED, index);
  await onSmallPhones(page, readableTogether);
  await readToTheEnd(page, step);
  const name = page.locator(".cell-name:visible").first();
  await name.tap();
  await lights(page, [await name.textContent()]);
  await page.getByText("What the drawing means").tap();
  await sees(page, "Taken as true");
  await assertAccessible(page);
  await visitLesson(page, step);
  await showsPart(page, step, step.parts.length - 1);
  await button(page, "Forward").click();
  await sees(page, steps[index + 1].parts[0].text);
});

test("a replay tells a long step in parts, and Back from its lesson returns to it", async ({ server, open }) => {
  const seat = await newGame(server, { puzzle: CHAINED });
  const step = await upToAChain(seat);
  const number = (await seat.edits()).length + 1;
  for (let status; status !== "solved"; ) ({ status } = (await seat.apply({ type: "take_hint" })).game);
  const page = await open({ player: seat.player, ...phone() });
  await page.goto(`${seat.path}/replay`);
  await named(page, "slider", "Move").fill(`${number}`);
  await button(page, "What was there to find?").click();
  await onSmallPhones(page, readableTogether);
  await readToTheEnd(page, step);
  await assertAccessible(page);
  await visitLesson(page, step);
  await showsPart(page, step, step.parts.length - 1);
  await button(page, "Show the move").click();
  await sees(page, `Move ${number} of`);
  await soon(async () => assert.equal(await page.locator(".overlay *, .reasoning:visible").count(), 0));
});
