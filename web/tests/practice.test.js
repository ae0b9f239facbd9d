// Exercises: answering by thumb, mouse and keyboard, and what a reload, Back and an outage leave of them.

import assert from "node:assert/strict";
import { bit, CELLS, digitsOf } from "../src/board/grid.js";
import { answerOf, NO_MARKS, withCell, withDigit } from "../src/pages/practice/marks.js";
import { phone, soon } from "./harness.js";
import { whileDown, workerInControl } from "./outage.js";
import { practise, shownExercise } from "./practising.js";
import { techniquesNeeded } from "./puzzles.js";
import { assertAccessible, browserTests, button, named, openedGame, sees } from "./suite.js";
import { doubleTap } from "./touch.js";

const test = browserTests();
const SMALLEST = phone(320, 568);

/** The exercises that a page starts from now on. */
function watchStarts(page) {
  const bodies = [];
  page.on("request", (request) => request.url().endsWith("/api/v1/exercises") && bodies.push(request.postDataJSON()));
  return bodies;
}

test("on the smallest phone, a pattern is answered by its cells with nothing to scroll", async (context) => {
  const ui = await practise(context, "x_wing", SMALLEST);
  await sees(ui.page, ui.exercise.task);
  assert.ok(await ui.page.evaluate(() => document.documentElement.scrollHeight <= innerHeight && innerWidth === 320));
  await ui.pick(...ui.step.cells);
  await assertAccessible(ui.page);
  await ui.press("Check");
  await ui.ended("Right!");
  await assertAccessible(ui.page);
  assert.equal((await ui.stored()).misses, 0);
});

test("on the smallest phone, the longest name and the tools of a chain leave nothing to scroll", async (context) => {
  const { page } = await practise(context, "alternating_chain", SMALLEST);
  assert.ok(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight && innerWidth === 320));
  const [colour, check] = await Promise.all(["Colour", "Check"].map((name) => button(page, name).boundingBox()));
  assert.equal(colour.y, check.y);
});

test("the marks can answer every technique that has practice", async ({ server }) => {
  const player = await server.newPlayer();
  const { lessons } = await player.api("GET", "/lessons");
  const practised = lessons.flatMap(({ techniques }) => techniques).filter(({ has_exercises }) => has_exercises);
  assert.ok(practised.length > 0);
  for (const { technique } of practised) {
    const exercise = await player.api("POST", "/exercises", { technique });
    const { step } = await player.api("POST", `/exercises/${exercise.id}/reveal`);
    const [{ cell, digit }] = exercise.goal === "place" ? step.place : step.eliminate;
    const marked = withDigit(withCell(NO_MARKS, cell, exercise), digit, exercise);
    assert.deepEqual(answerOf(marked, exercise), { candidates: [{ cell, digit }] }, technique);
    if (!exercise.takes_pattern) continue;
    const selected = step.cells.reduce((marks, each) => withCell(marks, each, exercise), NO_MARKS);
    assert.deepEqual(answerOf(selected, exercise), { cells: step.cells }, technique);
  }
});

test("a miss says why and blames its cells, and the next try can be right", async (context) => {
  const ui = await practise(context, "naked_pair", phone());
  const wrong = ui.rightCandidate();
  await ui.mark(wrong);
  const replied = ui.page.waitForResponse(/answer$/);
  await ui.press("Check");
  const { text, cells } = await (await replied).json();
  await sees(ui.page.getByRole("status"), text);
  assert.deepEqual(await ui.cellsNamed(/wrong/), cells);
  await assertAccessible(ui.page);
  await ui.press("Clear");
  assert.deepEqual(await ui.cellsNamed(/wrong|to remove/), []);
  await ui.mark(...ui.step.eliminate);
  await ui.press("Check");
  await ui.ended("Right!");
  assert.equal((await ui.stored()).misses, 1);
});

test("a new try drops the candidate that missed, and does not look judged already", async (context) => {
  const ui = await practise(context, "naked_pair", phone());
  await ui.press("Check");
  await sees(ui.page, "Select the pattern’s cells first");
  await ui.mark(ui.rightCandidate());
  await sees(ui.page, ui.exercise.task);
  await ui.press("Check");
  await ui.missed();
  assert.equal(await ui.page.locator(".callout.past").count(), 0);
  await ui.pick(...ui.step.cells);
  assert.deepEqual(await ui.cellsNamed(/wrong|to remove/), []);
  await ui.page.locator(".callout.past").waitFor();
  await assertAccessible(ui.page);
  await ui.press("Check");
  await ui.ended("Right!");
});

test("a chain is thought out in two colours, which outlast a reload and are no part of the answer", async (context) => {
  const ui = await practise(context, "simple_colouring", SMALLEST);
  const { candidates } = ui.exercise;
  const [{ digit }] = ui.step.eliminate;
  const [first, second, third] = CELLS.filter((cell) => candidates[cell] & bit(digit));
  const coloured = () => Promise.all([/green/i, /violet/i].map(ui.cellsNamed));
  await doubleTap(button(ui.page, "Colour"));
  await ui.pick(third);
  await ui.press(digit);
  await ui.pick(first, second, second);
  assert.deepEqual(await coloured(), [[first, third], [second]]);
  assert.equal(await ui.page.locator(`.inked.d${digit}`).count(), 2);
  await assertAccessible(ui.page);
  await ui.page.reload();
  await ui.press("Colour");
  await ui.mark(ui.rightCandidate());
  await ui.press("Clear");
  assert.deepEqual(await coloured(), [[first, third], [second]]);
  await ui.arrowTo(second);
  await ui.page.keyboard.press("c");
  assert.deepEqual(await coloured(), [[first, third], []]);
  await ui.page.keyboard.press("Delete");
  assert.deepEqual(await coloured(), [[], []]);
});

test("a long step that was found is drawn whole, then goes from its start, and leads to the next lesson", async (context) => {
  const ui = await practise(context, "xy_chain", phone());
  await ui.mark(ui.step.eliminate[0]);
  const replied = ui.page.waitForResponse(/answer$/);
  await ui.press("Check");
  const { text, exercise } = await (await replied).json();
  await sees(ui.page, text);
  assert.equal(await ui.page.locator(".overlay-whole .overlay-link").count(), exercise.step.links.length);
  await ui.press("Next part");
  await sees(ui.page, exercise.step.parts[0].text);
  assert.equal(await ui.page.locator(".overlay .eliminate").count(), 0);
  const { lessons } = await ui.player.api("GET", "/lessons");
  await named(ui.page, "link", "Next lesson").tap();
  await ui.page.waitForURL(`/learn/${lessons[lessons.findIndex(({ id }) => id === "xy_chain") + 1].id}`);
});

test("a single is answered by its digit, and shows no candidates that would give it away", async (context) => {
  const ui = await practise(context, "hidden_single", phone());
  assert.deepEqual(await ui.cellsNamed(/candidates/), []);
  const [{ digit }] = ui.step.place;
  await ui.press(digit);
  const holders = CELLS.filter((cell) => ui.exercise.values[cell] === `${digit}`);
  assert.deepEqual(await ui.cellsNamed(/highlighted/), holders);
  await ui.mark(...ui.step.place);
  await ui.press("Check");
  await ui.ended("Right!");
});

test("the pad lights a digit's candidates while nothing is selected, or after Highlight", async (context) => {
  const ui = await practise(context, "skyscraper", phone());
  const { candidates } = ui.exercise;
  const { cell, digit } = ui.rightCandidate();
  const places = CELLS.filter((each) => candidates[each] & bit(digit));
  await ui.press(digit);
  assert.deepEqual(await ui.cellsNamed(/highlighted/), places);
  await ui.press("Pairs");
  const pairs = CELLS.filter((each) => digitsOf(candidates[each]).length === 2);
  assert.deepEqual(await ui.cellsNamed(/highlighted/), pairs);
  await ui.pick(cell);
  await ui.press("Highlight", digit);
  assert.deepEqual(await ui.cellsNamed(/highlighted/), places);
  assert.deepEqual(await ui.cellsNamed(/to remove/), []);
});

test("the keyboard alone answers, and goes on to the next exercise", async (context) => {
  const ui = await practise(context, "pointing");
  const { keyboard } = ui.page;
  for (const { cell, digit } of ui.step.eliminate) {
    await ui.arrowTo(cell);
    await keyboard.press(`${digit}`);
  }
  await keyboard.press("Enter");
  await ui.ended("Right!");
  while ((await ui.page.evaluate(() => document.activeElement.textContent)) !== "Next exercise")
    await keyboard.press("Tab");
  await keyboard.press("Enter");
  assert.equal((await shownExercise(ui.page, ui.player, ui.path)).exercise.technique, "pointing");
});

test("a right click marks the candidate under it, and another takes that back", async (context) => {
  const ui = await practise(context, "xy_wing");
  const [{ cell, digit }] = ui.step.eliminate;
  const { x, y, width, height } = await ui.cells.nth(cell).locator(`.d${digit}`).boundingBox();
  const click = () => ui.page.mouse.click(x + width / 2, y + height / 2, { button: "right" });
  await click();
  assert.deepEqual(await ui.cellsNamed(new RegExp(`marked to remove ${digit}`)), [cell]);
  await click();
  assert.deepEqual(await ui.cellsNamed(/to remove/), []);
});

test("the answer is drawn part by part, and leads to a whole puzzle", async (context) => {
  const ui = await practise(context, "xy_wing", phone());
  await ui.press("Show the answer");
  await ui.ended("The answer");
  const { status, step } = await ui.stored();
  assert.equal(status, "revealed");
  const struck = ui.page.locator(".overlay .eliminate");
  for (const { text } of step.parts.slice(0, -1)) {
    await sees(ui.page, text);
    assert.equal(await struck.count(), 0);
    await ui.press("Next part");
  }
  assert.equal(await struck.count(), step.eliminate.length);
  await ui.press("Whole puzzle");
  assert.ok((await techniquesNeeded(ui.player, await openedGame(ui.page))).includes("xy_wing"));
});

test("a short answer is shown whole, with its digit", async (context) => {
  const ui = await practise(context, "full_house", phone());
  await ui.press("Show the answer");
  await ui.ended("The answer");
  await sees(ui.page, (await ui.stored()).step.text);
  await ui.page.locator(".overlay .overlay-place").waitFor();
});

test("a reload, the lesson and Back keep the exercise and its marks, and start no other", async (context) => {
  const ui = await practise(context, "naked_pair", phone());
  const starts = watchStarts(ui.page);
  const mark = ui.rightCandidate();
  const isKept = () => soon(async () => assert.deepEqual(await ui.cellsNamed(/to remove/), [mark.cell]));
  await ui.mark(mark);
  await ui.page.reload();
  await isKept();
  await named(ui.page, "link", "Naked pair").tap();
  await named(ui.page, "link", "Back to your exercise").tap();
  await isKept();
  await ui.page.goBack();
  await named(ui.page, "heading", "On a real board").waitFor();
  await ui.page.goBack();
  await isKept();
  await ui.page.goBack();
  assert.equal(ui.page.url(), "about:blank");
  assert.deepEqual(starts, []);
});

test("a double tap on a cell, a digit, Check or Next counts once", async (context) => {
  const ui = await practise(context, "naked_pair", phone());
  const starts = watchStarts(ui.page);
  const { cell, digit } = ui.rightCandidate();
  await doubleTap(ui.cells.nth(cell));
  await doubleTap(button(ui.page, `${digit}`));
  await doubleTap(button(ui.page, "Check"));
  await ui.missed();
  assert.equal((await ui.stored()).misses, 1);
  await ui.press("Clear");
  await ui.mark(...ui.step.eliminate);
  await doubleTap(button(ui.page, "Check"));
  await ui.ended("Right!");
  assert.deepEqual(starts, []);
  await doubleTap(button(ui.page, "Next exercise"));
  await shownExercise(ui.page, ui.player, ui.path);
  assert.deepEqual(starts, [{ technique: "naked_pair" }]);
});

test("with no server, Check says so, and the marks outlast a reload", async (context) => {
  const ui = await practise(context, "pointing", { secure: true });
  await workerInControl(ui.page);
  await ui.mark(...ui.step.eliminate);
  await whileDown(context.server, async () => {
    await ui.page.reload();
    await ui.press("Check");
    await sees(ui.page, "The server cannot be reached. Your marks are kept.");
  });
  await ui.press("Check");
  await ui.ended("Right!");
});

test("an exercise that ended in another tab shows its end", async (context) => {
  const ui = await practise(context, "pointing");
  await ui.player.api("POST", `${ui.route}/reveal`);
  await ui.mark(ui.rightCandidate());
  await ui.press("Check");
  await ui.ended("The answer");
});

test("practice that began with the coach's choice goes on with it, and makes a visitor a player", async ({ open }) => {
  const page = await open();
  const starts = watchStarts(page);
  await page.goto("/practice");
  await button(page, "Show the answer").click();
  await page.reload();
  await button(page, "Next exercise").click();
  await button(page, "Check").waitFor();
  assert.deepEqual(starts, [{}, {}]);
});

test("an address with no exercise says why, and leads to the lessons", async (context) => {
  const ui = await practise(context, "pointing");
  await ui.page.goto("/practice?technique=pointing&own=true");
  await named(ui.page, "link", "Practise on a new position").waitFor();
  await ui.page.goto("/practice?technique=guessing");
  await named(ui.page, "heading", "No practice for this").waitFor();
  const stranger = await context.open({ player: await context.server.newPlayer() });
  await stranger.goto(ui.path);
  await named(stranger, "heading", "No such exercise").waitFor();
  await named(stranger, "link", "All lessons").waitFor();
});
