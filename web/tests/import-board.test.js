// Typing a puzzle into the import page's board.

import assert from "node:assert/strict";
import {
  bring,
  cell,
  cellsNamed,
  changed,
  chooseFile,
  EMPTY,
  inSight,
  isAbove,
  showsGrid,
  typeAs,
  visit,
} from "./bringing.js";
import { phone, soon } from "./harness.js";
import { whileDown } from "./outage.js";
import { EASY, HARD } from "./puzzles.js";
import { assertAccessible, boardDigits, browserTests, button, named, sees } from "./suite.js";
import { doubleTap } from "./touch.js";

const test = browserTests();

async function typed(page, digits) {
  await visit(page, "/import");
  await page.keyboard.type(digits);
  await showsGrid(page, digits.padEnd(81, "0"));
  return page;
}

test("keys reach the board with no click, but not from the box or past a button's Space", async ({ open }) => {
  const page = await typed(await open(), "102");
  await page.getByRole("textbox").press("7");
  await button(page, "9").focus();
  await page.keyboard.press("Space");
  await page.keyboard.type("4");
  await button(page, "5").click();
  await page.keyboard.type(" 6");
  assert.equal(await boardDigits(page), "10294506".padEnd(81, "0"));
  await named(page, "link", "Settings").click();
  await named(page, "heading", "Settings").waitFor();
  await page.keyboard.type("3");
  assert.match(page.url(), /settings$/);
});

test("Backspace takes back the digit just typed, in the middle of a full board and in its last cell", async ({
  open,
}) => {
  const page = await typed(await open(), EASY.solution);
  await page.keyboard.press("Backspace");
  assert.equal(await boardDigits(page), changed(EASY.solution, { 80: 0 }));
  await cell(page, 40).click();
  await page.keyboard.type("77");
  await page.keyboard.press("Backspace");
  assert.equal(await boardDigits(page), changed(EASY.solution, { 40: 7, 41: 0, 80: 0 }));
  await button(page, "Erase").click();
  await page.keyboard.type("38");
  assert.equal(await boardDigits(page), changed(EASY.solution, { 80: 0 }));
});

test("Backspace erases a cell that was just tapped", async ({ open }) => {
  const page = await typed(await open(phone()), "123456");
  await cell(page, 2).tap();
  await button(page, "Erase").tap();
  assert.equal(await boardDigits(page), "120456".padEnd(81, "0"));
});

test("on a phone the board and its pad are in sight together, and stay put", async ({ open }) => {
  for (const device of [phone(), phone(320, 568), phone(360, 760)]) {
    const page = await visit(await open(device), "/import");
    const before = await button(page, "Blank").boundingBox();
    await doubleTap(button(page, "5"));
    await sees(page, "Some givens clash");
    for (const part of [page.getByRole("grid"), named(page, "group", "Digits"), button(page, "Choose a file")]) {
      await inSight(part);
    }
    assert.deepEqual(await button(page, "Blank").boundingBox(), before);
    await assertAccessible(page);
  }
});

test("a stray character, a failed paste or file, and a server that is down leave a typed board", async ({
  server,
  open,
}) => {
  const page = await typed(await open(), EASY.givens);
  const refusal = page.getByText("The board is as you left it.");
  for (const mishap of [
    () => page.getByRole("textbox").press("x"),
    () => bring(page, "paste", "Shopping: 6 eggs"),
    () => chooseFile(page, ""),
  ]) {
    await mishap();
    await refusal.waitFor();
    await page.getByRole("textbox").fill(" ");
    await page.getByRole("textbox").fill("");
    await refusal.waitFor({ state: "detached" });
    assert.equal(await boardDigits(page), EASY.givens);
  }
  await page.reload();
  await sees(page, /^Easy · Level\s\d, rated/);
  await whileDown(server, async () => {
    await chooseFile(page, HARD.givens);
    await sees(page, "The server cannot be reached. The board is as you left it.");
    assert.equal(await boardDigits(page), EASY.givens);
  });
  await button(page, "Try again").click();
  await showsGrid(page, HARD.givens);
});

test("a typed board that pastes replaced comes back with Undo, after a reload too", async ({ open }) => {
  const page = await typed(await open(), "1203");
  assert.ok(await button(page, "Redo").isDisabled());
  for (const { givens } of [EASY, HARD]) {
    await bring(page, "paste", givens);
    await showsGrid(page, givens);
  }
  await page.reload();
  await button(page, "Undo").click();
  await showsGrid(page, EASY.givens);
  assert.equal(await page.getByRole("textbox").inputValue(), EASY.givens);
  await button(page, "Undo").click();
  await page.keyboard.type("4");
  assert.equal(await boardDigits(page), "12034".padEnd(81, "0"));
  assert.equal(await page.getByRole("textbox").inputValue(), "");
});

test("Clear can be taken back, however often it is tapped, and Undo loses nothing typed since", async ({ open }) => {
  const page = await typed(await open(phone(320, 568)), "1203");
  await doubleTap(button(page, "Clear"));
  assert.equal(await boardDigits(page), EMPTY);
  await inSight(named(page, "group", "Digits"));
  await button(page, "9").tap();
  await doubleTap(button(page, "Undo"));
  assert.equal(await boardDigits(page), "1203".padEnd(81, "0"));
  await doubleTap(button(page, "Redo"));
  assert.equal(await boardDigits(page), "9".padEnd(81, "0"));
});

test("Undo brings back a text that was being typed in the box", async ({ open }) => {
  const page = await visit(await open(), "/import");
  await page.getByRole("textbox").fill("502013400\n1604");
  await button(page, "Clear").click();
  await button(page, "Undo").click();
  assert.equal(await page.getByRole("textbox").inputValue(), "502013400\n1604");
});

test("a browser that refuses to change the address so often costs no digit", async ({ open }) => {
  const page = await typed(await open(), "1");
  await page.evaluate(() => {
    history.replaceState = () => {
      throw new DOMException("too often", "SecurityError");
    };
  });
  await page.keyboard.type("23");
  await page.evaluate(() => delete history.replaceState);
  await soon(() => assert.match(page.url(), /puzzle=1230/));
});

test("givens with no solution have their suspects highlighted, until one is changed", async ({ server, open }) => {
  const slipped = changed(EASY.givens, { 0: 8 });
  const page = await typed(await open(), slipped);
  await sees(page, "Another digit in the highlighted cell (row 1, column 1) would give exactly one.");
  assert.deepEqual(await cellsNamed(page, /highlighted/), [0]);
  await assertAccessible(page);
  await cell(page, 0).click();
  await page.keyboard.type("5");
  assert.deepEqual(await cellsNamed(page, /highlighted/), []);
  await sees(page, /^Easy · Level\s\d, rated/);

  const clashing = changed(EASY.givens, { 0: 2 });
  const { suspects } = await server.playerOf(null).api("POST", "/puzzles/solve", { puzzle: clashing });
  await bring(await visit(page, "/stats"), "paste", clashing);
  await sees(page, /Some givens clash.*highlighted cell/);
  assert.deepEqual(await cellsNamed(page, /highlighted/), suspects);
});

test("a clash is told with no server", async ({ server, open }) => {
  const page = await visit(await open(), "/import");
  await whileDown(server, async () => {
    await page.keyboard.type("55");
    await sees(page, "Some givens clash");
  });
});

/** Taps the cue under the pad, which must have left the pad where it was, and finds `target` wholly on the screen. */
async function follow(page, cue, padBefore, target) {
  const pad = named(page, "group", "Digits");
  await inSight(button(page, cue));
  await isAbove(pad, button(page, cue));
  assert.deepEqual(await pad.boundingBox(), padBefore);
  await button(page, cue).tap();
  await button(page, cue).waitFor({ state: "hidden" });
  await isAbove(pad, target);
  const { y, height } = await target.boundingBox();
  assert.ok(y + height <= page.viewportSize().height);
}

test("on a phone a typed puzzle's verdict is one tap away, and never moves or covers the pad", async ({
  server,
  open,
}) => {
  const page = await visit(await open(phone()), "/import");
  await inSight(page.getByText(/^Type the printed digits/));
  const pad = await named(page, "group", "Digits").boundingBox();
  await page.keyboard.type(EASY.givens);
  await inSight(button(page, "One solution: ready to play"));
  await assertAccessible(page);
  await follow(page, "One solution: ready to play", pad, button(page, "Play this puzzle"));

  await typed(page, EASY.givens);
  await typeAs(page, "My digits");
  await page.keyboard.type("96");
  await sees(page, "2 digits filled in.");
  await follow(page, "One solution: ready to play", pad, button(page, "Get a hint"));
  await typeAs(page, "Givens");
  const scrolled = await named(page, "group", "Digits").boundingBox();
  await page.keyboard.type("2");
  await sees(page, "Some givens clash");
  assert.deepEqual(await named(page, "group", "Digits").boundingBox(), scrolled);

  await typed(page, changed(EASY.givens, { 0: 8 }));
  await sees(page, "Another digit");
  await follow(page, "No solution: see why", pad, page.getByText("Another digit"));

  await visit(page, "/import");
  await whileDown(server, async () => {
    await page.keyboard.type(HARD.givens);
    await follow(page, "Not checked: see why", pad, button(page, "Try again"));
  });
});

test("on a phone a failed paste leaves the pad where it is, and its refusal gives way to typing", async ({ open }) => {
  const page = await typed(await open(phone()), "12");
  const pad = named(page, "group", "Digits");
  const before = await pad.boundingBox();
  const refusal = page.getByText("The board is as you left it.");
  for (const name of ["Close", "3"]) {
    await bring(page, "paste", "Shopping: 6 eggs");
    await inSight(refusal);
    await inSight(pad);
    assert.deepEqual(await pad.boundingBox(), before);
    await assertAccessible(page);
    await button(page, name).tap();
    await refusal.waitFor({ state: "detached" });
  }
  assert.equal(await boardDigits(page), "123".padEnd(81, "0"));
});
