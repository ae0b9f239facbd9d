// Bringing a puzzle: the import page, pasting and dropping, and sharing one back out.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { bring, chooseFile, inSight, isAbove, rows, showsGrid, visit } from "./bringing.js";
import { DESKTOP, phone, soon } from "./harness.js";
import { blanksOf, EASY, HARD, MARKUP, play, rightDigits } from "./puzzles.js";
import { assertAccessible, browserTests, button, fromMenu, named, openedGame, sees } from "./suite.js";

const test = browserTests();

test("a paste on any page shows what was read and its difficulty before play starts", async ({ open }) => {
  const page = await open();
  await page.goto("/settings");
  await named(page, "heading", "Settings").waitFor();
  await bring(page, "paste", "Shopping: 6 eggs");
  await sees(page, "No puzzle could be read. Write 81 cells");
  await bring(page, "paste", `Puzzle 12 of 2024\n${rows(HARD.givens)}`);
  await sees(page, /^Hard · Level\s\d, rated \d\.\d$/);
  await showsGrid(page.getByRole("dialog"), HARD.givens);
  await assertAccessible(page);
  await button(page, "Play this puzzle").click();
  assert.equal((await openedGame(page)).givens, HARD.givens);
});

test("a dropped file of many puzzles gives a list to pick from, and names its bad line", async ({ open }) => {
  const page = await open();
  await page.goto("/");
  await button(page, "New game").waitFor();
  const lines = [...Array(40).fill(EASY.givens), EASY.givens.slice(1), HARD.givens];
  await bring(page, "drop", lines.join("\n"));
  await sees(page, "41 puzzles found");
  await sees(page, "Left out: line 41 has 80 cells, not 81.");
  await button(page, "Next puzzles").click();
  assert.equal(await button(page, "Puzzle 5").getAttribute("aria-pressed"), "true");
  await named(page, "spinbutton", "Go to number").fill("41");
  await page.keyboard.press("Enter");
  await sees(page, /^Hard · Level\s\d, rated/);
  await assertAccessible(page);
  await button(page, "Play this puzzle").click();
  assert.equal((await openedGame(page)).givens, HARD.givens);
});

test("the names in a file stay text", async ({ open }) => {
  const page = await open();
  await page.goto("/import");
  await page.getByRole("textbox").fill(JSON.stringify([EASY, HARD].map(({ givens }) => ({ name: MARKUP, givens }))));
  await button(page, MARKUP).last().click();
  await showsGrid(page, HARD.givens);
});

test("a chosen file is read in its own encoding, and bad text is refused with its line", async ({ open }) => {
  const page = await open();
  await page.goto("/import");
  const buffer = Buffer.from(`\ufeff${rows(EASY.givens)}`, "utf16le");
  await page.locator("input[type=file]").setInputFiles({ name: "puzzle.sdk", mimeType: "text/plain", buffer });
  await sees(page, /^Easy · Level\s\d, rated/);
  await showsGrid(page, EASY.givens);
  await assertAccessible(page);

  const short = rows(EASY.givens).replace(/.\n(?=(.{9}\n){5}.{9}$)/, "\n");
  await page.getByRole("textbox").fill(short);
  await sees(page, /line 3/i);
  await button(page, "Play this puzzle").waitFor({ state: "detached" });
  assert.equal(await page.getByRole("textbox").inputValue(), short);
});

test("a newspaper's puzzle is typed into the board, which shows clashes and survives a reload", async ({ open }) => {
  const page = await open(phone());
  await page.goto("/import");
  for (const name of ["5", "Blank", "5"]) await button(page, name).tap();
  await sees(page, "Some givens clash");
  assert.equal(await named(page, "gridcell", /conflict/).count(), 2);
  await button(page, "Erase").tap();
  await showsGrid(page, "5".padEnd(81, "0"));

  await page.getByRole("gridcell").first().tap();
  await page.keyboard.type(EASY.givens);
  await sees(page, /^Easy · Level\s\d, rated/);
  await page.reload();
  await button(page, "Play this puzzle").tap();
  assert.equal((await openedGame(page)).givens, EASY.givens);
});

test("a puzzle with several solutions says so, and is played without counting mistakes", async ({ open }) => {
  const page = await open();
  await page.goto(`/import?puzzle=${EASY.givens.slice(0, 54).padEnd(81, "0")}`);
  await sees(page, "several solutions");
  await assertAccessible(page);
  await button(page, "Play without counting mistakes").click();
  assert.equal((await openedGame(page)).counts_mistakes, false);
});

test("spreadsheet cells whose first is blank are read, whichever way they come", async ({ open }) => {
  const cells = HARD.givens.match(/.{9}/g).map((row) => [...row].join("\t").replaceAll("0", ""));
  const text = `${cells.join("\r\n")}\r\n`;
  const page = await open();
  for (const [path, send] of [
    ["/settings", () => bring(page, "paste", text)],
    ["/stats", () => bring(page, "drop", text)],
    ["/import", () => bring(page, "paste", text)],
    ["/solver", () => page.getByRole("textbox").fill(text)],
    ["/import", () => page.getByRole("textbox").fill(text)],
  ]) {
    await visit(page, path);
    await send();
    await showsGrid(page, HARD.givens);
  }
});

test("a file that holds a puzzle and its solution gives the puzzle", async ({ open }) => {
  const text = JSON.stringify({ puzzle: HARD.givens, solution: HARD.solution });
  const page = await visit(await open(), "/solver");
  await page.getByRole("textbox").fill(text);
  await showsGrid(page, HARD.givens);
  await bring(page, "paste", text);
  await showsGrid(page.getByRole("dialog"), HARD.givens);
});

const LIST = [...Array(5).fill(EASY.givens), HARD.givens, EASY.givens.slice(1), EASY.givens].join("\n");

async function chooseSixth(page) {
  await button(page, "Next puzzles").click();
  await button(page, "Puzzle 6").click();
  await showsSixth(page);
}

async function showsSixth(page) {
  await sees(page, "7 puzzles found");
  await sees(page, /line 7/i);
  await sees(page, /^Hard · Level\s\d, rated/);
  assert.equal(await button(page, "Puzzle 6").getAttribute("aria-pressed"), "true");
}

test("with a file's list on show, Play is in sight on a laptop and on a phone", async ({ open }) => {
  for (const device of [DESKTOP, phone(), phone(320, 568)]) {
    const page = await open(device);
    for (const path of ["/import", "/"]) {
      await bring(await visit(page, path), "drop", LIST);
      await inSight(button(page, "Play this puzzle"));
      await inSight(button(page, "Puzzle 4"));
    }
  }
});

for (const [where, path] of Object.entries({ "the import page": "/import", "the dialog": "/stats" })) {
  test(`a reload, and Back from the game, find the list and the chosen puzzle in ${where}`, async ({ open }) => {
    const page = await visit(await open(), path);
    await bring(page, "drop", LIST);
    await chooseSixth(page);
    await page.reload();
    await showsSixth(page);
    await button(page, "Play this puzzle").click();
    assert.equal((await openedGame(page)).givens, HARD.givens);
    await page.reload();
    await page.goBack();
    await showsSixth(page);
    await showsGrid(page, HARD.givens);
  });
}

test("a failed paste leaves a file's list and its chosen puzzle, after a reload too", async ({ open }) => {
  const page = await visit(await open(), "/import");
  await chooseFile(page, LIST);
  await chooseSixth(page);
  await bring(page, "paste", "Shopping: 6 eggs");
  await sees(page, "The list and the board are as you left them.");
  await showsSixth(page);
  await page.reload();
  await showsSixth(page);
  await page.getByRole("textbox").fill("");
  await page.getByText("No puzzle could be read.").waitFor({ state: "detached" });
  await showsSixth(page);
  await showsGrid(page, HARD.givens);
  await page.getByRole("textbox").fill(`${EASY.givens}\n${HARD.givens}`);
  await sees(page, "2 puzzles found");
  await page.getByRole("textbox").fill("");
  await page.getByText("puzzles found").waitFor({ state: "detached" });
});

test("the chosen puzzle's name is shown in full", async ({ open }) => {
  const names = ["Monday", "Tuesday"].map((day) => `Puzzle from the evening paper of ${day}`);
  const page = await visit(await open(phone()), "/import");
  await chooseFile(page, JSON.stringify([EASY, HARD].map(({ givens }, index) => ({ name: names[index], givens }))));
  for (const name of names) {
    await button(page, name).tap();
    const shown = page.getByRole("paragraph").filter({ hasText: name });
    await inSight(shown);
    assert.ok(await shown.evaluate((line) => line.scrollWidth <= line.clientWidth));
  }
});

test("on a phone the dialog has room for a remark, the whole board and the verdict, and strikes nothing", async ({
  open,
}) => {
  const marks = [...EASY.givens].map((digit, cell) =>
    digit !== "0" ? digit : cell === 1 ? "u9" : [EASY.solution[cell], (EASY.solution[cell] % 9) + 1].sort().join(""),
  );
  const lines = Array.from({ length: 9 }, (_, row) => marks.slice(9 * row, 9 * row + 9).join(" "));
  const page = await visit(await open(phone()), "/stats");
  await bring(page, "paste", lines.join("\n"));
  await sees(page, /^Line 1: read every single digit/);
  await inSight(button(page, "Get a hint"));
  await isAbove(page.getByRole("grid"), page.getByRole("dialog").getByRole("status"));
  assert.ok((await named(page, "gridcell", /notes/).count()) > 0);
  assert.equal(await page.locator(".cell-struck").count(), 0);
});

test("the dialog opens with its verdict, or keeps a slow one's place", async ({ open }) => {
  const page = await visit(await open(phone()), "/stats");
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/puzzles/rate", (route) => held.then(() => route.continue()));
  await page.evaluate(() => {
    const send = fetch;
    window.fetch = (url, init) => {
      if (`${url}`.endsWith("/solve")) window.openedEarly = !!document.querySelector("dialog");
      return send(url, init);
    };
  });
  await bring(page, "paste", EASY.givens);
  await sees(page, "Checking the puzzle");
  assert.equal(await page.evaluate(() => window.openedEarly), false);
  const before = await page.getByRole("grid").boundingBox();
  release();
  await sees(page, /^Easy · Level\s\d, rated/);
  assert.ok(Math.abs((await page.getByRole("grid").boundingBox()).y - before.y) < 2);
});

test("a list that the tab has no room to store is still there after Back", async ({ open }) => {
  const page = await visit(await open(), "/import");
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (this === sessionStorage) throw new DOMException("full", "QuotaExceededError");
      setItem.call(this, key, value);
    };
  });
  await chooseFile(page, LIST);
  await chooseSixth(page);
  await button(page, "Play this puzzle").click();
  await button(page, "Menu").waitFor();
  await page.goBack();
  await showsSixth(page);
});

test("a dialog that was closed stays closed, and a new visit to the import page starts empty", async ({ open }) => {
  const page = await visit(await open(), "/");
  await bring(page, "drop", LIST);
  await button(page, "Close").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await soon(async () => assert.ok(await page.evaluate(() => !history.state.offer)));
  await page.reload();
  await named(page, "link", /^Import/).click();
  await chooseFile(page, LIST);
  await sees(page, "7 puzzles found");
  await page.goBack();
  await named(page, "link", /^Import/).click();
  await button(page, "Choose a file").waitFor();
  assert.equal(await page.getByText("puzzles found").count(), 0);
});

test("Share gives a link that starts afresh, forms that read back, and a page to print", async ({ server, open }) => {
  const player = await server.newPlayer();
  const game = await player.api("POST", "/games", { puzzle: HARD.givens });
  await play(player, game, rightDigits(HARD).slice(0, 3));
  const page = await open({ player });
  await page.goto(`/games/${game.id}`);
  await fromMenu(page, "Share or print");
  const shown = () => named(page, "region", "The puzzle as text").textContent();

  let previous = "";
  for (const form of ["line", "grid", "sdk", "ss", "csv", "json", "opensudoku", "hodoku", "pencil_marks"]) {
    await page.getByRole("combobox").selectOption(form);
    await soon(async () => assert.notEqual(await shown(), previous));
    previous = await shown();
    const { puzzles } = await player.api("POST", "/puzzles/parse", { puzzle: previous });
    assert.equal(puzzles[0].givens, HARD.givens, form);
  }
  await assertAccessible(page);
  const [download] = await Promise.all([page.waitForEvent("download"), named(page, "link", "Download").click()]);
  assert.equal((await readFile(await download.path(), "utf8")).trimEnd(), previous);
  const href = await named(page, "link", "Download").getAttribute("href");
  assert.match(href, /^blob:/, "Safari adds .txt to the name of what the server sends as plain text");

  const link = await named(page, "textbox", "Link that starts it afresh").inputValue();
  await page.evaluate(() => addEventListener("copy", () => Object.assign(window, { copied: `${getSelection()}` })));
  await button(page, /^Copy: Link/).click();
  await soon(async () => assert.equal(await page.evaluate(() => window.copied), link));

  await page.emulateMedia({ media: "print" });
  const digits = (await page.locator("body").innerText()).replace(/\D/g, "");
  assert.equal(digits, game.level + HARD.givens.replaceAll("0", ""));

  const friend = await open();
  await friend.goto(link);
  await button(friend, "Play this puzzle").click();
  assert.deepEqual(blanksOf((await openedGame(friend)).values), blanksOf(HARD.givens));
});
