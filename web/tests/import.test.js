// Bringing a puzzle: the import page, pasting and dropping, and sharing one back out.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { phone, soon } from "./harness.js";
import { blanksOf, EASY, HARD, MARKUP, play, rightDigits } from "./puzzles.js";
import { assertAccessible, boardDigits, browserTests, button, fromMenu, named, openedGame, sees } from "./suite.js";

const test = browserTests();
const rows = (grid) => grid.match(/.{9}/g).join("\n");
const showsGrid = (scope, grid) => soon(async () => assert.equal(await boardDigits(scope), grid));

/** Pastes a text or drops it as a file, each with the stray companion that real programs add. */
const bring = (page, how, text) =>
  page.evaluate(
    ([how, text]) => {
      const data = new DataTransfer();
      data.setData("text/plain", how === "paste" ? text : "/puzzles.txt");
      data.items.add(new File([how === "paste" ? "a picture of the cells" : text], "puzzles"));
      const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      document.body.dispatchEvent(how === "paste" ? new ClipboardEvent(how, init) : new DragEvent(how, init));
    },
    [how, text],
  );

test("a paste on any page shows what was read and its difficulty before play starts", async ({ open }) => {
  const page = await open();
  await page.goto("/settings");
  await named(page, "heading", "Settings").waitFor();
  await bring(page, "paste", "Shopping: 6 eggs");
  await sees(page, "No puzzle could be read.");
  await bring(page, "paste", `Puzzle 12 of 2024\n${rows(HARD.givens)}`);
  await sees(page, /^Hard, rated \d\.\d$/);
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
  await sees(page, /line 41/i);
  await button(page, "Next puzzles").click();
  assert.equal(await button(page, "Puzzle 5").getAttribute("aria-pressed"), "true");
  await named(page, "spinbutton", "Go to number").fill("41");
  await page.keyboard.press("Enter");
  await sees(page, /^Hard, rated/);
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
  await sees(page, /^Easy, rated/);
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
  await sees(page, /^Easy, rated/);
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

test("Share gives a link that starts afresh, forms that read back, and a page to print", async ({ server, open }) => {
  const player = await server.newPlayer();
  const game = await player.api("POST", "/games", { puzzle: HARD.givens });
  await play(player, game, rightDigits(HARD).slice(0, 3));
  const page = await open({ player });
  await page.goto(`/games/${game.id}`);
  await fromMenu(page, "Share or print");
  const shown = () => named(page, "region", "The puzzle as text").textContent();

  let previous = "";
  for (const form of ["line", "grid", "sdk", "ss", "csv", "json", "opensudoku", "pencil_marks"]) {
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
  assert.equal((await page.locator("body").innerText()).replace(/\D/g, ""), HARD.givens.replaceAll("0", ""));

  const friend = await open();
  await friend.goto(link);
  await button(friend, "Play this puzzle").click();
  assert.deepEqual(blanksOf((await openedGame(friend)).values), blanksOf(HARD.givens));
});
