// Bringing in a puzzle of another size or with other rules: by paste, by link, and to the solver.

import assert from "node:assert/strict";
import { addressOf } from "../src/pages/import/model/address.js";
import { bring, inSight, isAbove, showsGrid, visit } from "./bringing.js";
import { phone, soon } from "./harness.js";
import { MARKUP } from "./puzzles.js";
import { draftRules } from "./setting.js";
import { assertAccessible, browserTests, button, named, openedGame, sees } from "./suite.js";

const test = browserTests();

const WORDS = "The corners rise clockwise from the top left.";
/** f-puzzles' JSON of a 4×4 with one cage, WORDS, a drawn circle and its own solution, as lz-string packs it. */
const PAYLOAD =
  "N4IgzglgXgpiBcAWANCALhNAbO8QGEB7AJwDsZiwRUBDAVzQAsSEQA5QgI0IBMBPaiGJ0cYGGlYAVRjAAEAYxLlKs4hDEKsheQGsA7urkAzYoQC2spnLSEADrJxG0AOkEBzNTwQBtb8AC+yAFBgQEAush+odEhEVEhCeGRwSnRYREgOhBYOMTyNG64fiDyMDlU8N4gAEoAjPgATIJ1+ADMIBkAbjRYdLggAOwg/hnyEHk4PqCl5T41DY0dqJw0YvisAMQAYju7goQMWBDk63gbAAyXV4IGPEwI584ArKgyEG6MEvCPTyOoYIRehhCKQfLVkK1kCgGsgYShIeDITDwSgUOCYa0wv4gA==";
const LINK = `https://sudokupad.app/fpuzzles${PAYLOAD}`;
const THERMO = JSON.stringify({
  givens: "000000000".repeat(2).concat("200000000", "000100000").padEnd(81, "0"),
  rules: {
    size: 4,
    title: MARKUP,
    rules: [
      { type: "thermometer", cells: [0, 1, 2, 3] },
      { type: "odd", cell: 9 },
      { type: "cage", cells: [29, 30] },
    ],
  },
});

test("a link with a rule in words is played together against its own solution, after a reload too", async ({
  server,
  open,
}) => {
  const page = await visit(await open({ ...phone(), player: await server.newPlayer("Ann") }), "/stats");
  await bring(page, "paste", `Try this one: ${LINK}`);
  await sees(page, "A rule stands only in the text");
  await page.reload();
  for (const words of ["Corners by Nobody", WORDS, "dashed cage"]) await sees(page, words);
  await inSight(button(page, "Play together"));
  await assertAccessible(page);
  await button(page, "Play together").tap();
  const { id, counts_mistakes, gives_hints } = await openedGame(page);
  assert.deepEqual([counts_mistakes, gives_hints], [true, false]);
  const invite = await named(page, "dialog", "Play together").getByRole("textbox").inputValue();
  const friend = await server.newPlayer("Bo");
  assert.equal((await friend.api("POST", `/invites/${invite.split("/").pop()}/accept?rules=any`)).game.id, id);
});

test("an edit keeps what cannot be drawn and gives up the link's solution, until it is undone", async ({ open }) => {
  const page = await visit(await open(), `/import#${encodeURIComponent(PAYLOAD)}`);
  await sees(page, WORDS);
  await assertAccessible(page);
  await named(page, "link", "Edit").click();
  await button(page, "Digits").press("Enter");
  const before = draftRules(page);
  await page.keyboard.type("1");
  await sees(page, "no solution to count mistakes by");
  assert.equal(before.drawings.length, 1);
  assert.deepEqual(draftRules(page), before);
  await button(page, "Undo").press("Enter");
  await page.reload();
  await button(page, "Race").press("Enter");
  await named(page, "textbox", "Your name").fill("Ann");
  await page.keyboard.press("Enter");
  await page.waitForURL(/\/races\//);
});

test("our link follows its fragment, and what cannot be read keeps its cause", async ({ server, open }) => {
  const { text } = await server.playerOf(null).api("POST", "/puzzles/convert?format=fpuzzles", { puzzle: THERMO });
  const page = await visit(await open(), `/import#${PAYLOAD}`);
  await sees(page, WORDS);
  await page.goto(`/import#${encodeURIComponent(text.trim().split("load=")[1])}`);
  await sees(page, MARKUP);
  await sees(page, "2 givens and one solution.");
  await page.goBack();
  await sees(page, WORDS);
  await page.goForward();
  await named(page, "link", "Edit").click();
  await sees(page, "14 cells have no cage yet.");
  await page.goto(`/import#${PAYLOAD.slice(0, 90)}`);
  await sees(page, /cut short/);
  await assertAccessible(page);
  await bring(page, "paste", "https://sudokupad.app/abc123");
  await sees(page, /short link/);
  await page.goto(`/import?puzzle=${"0".repeat(81)}&edit#rules={"size":4,"rules":[{"type":"cage","cells":[80]}]}`);
  await sees(page, /off a 4×4 board/);

  await bring(page, "drop", `${text.trim()}\n${LINK}`);
  await button(page, "Corners").click();
  await sees(page, "you play against that");
  await button(page, "Play this puzzle").click();
  assert.equal((await openedGame(page)).counts_mistakes, true);
});

test("the solver solves a variant by its own rules, and owns up to a rule in words", async ({ open }) => {
  const page = await visit(await open(), "/solver");
  await page.getByRole("textbox").fill(THERMO);
  await button(page, "Solve It!").press("Enter");
  await showsGrid(page, "1234341221434321");
  await assertAccessible(page);
  await button(page, "Watch it solved").press("Enter");
  await page.getByRole("slider").press("End");
  await showsGrid(page, "1234341221434321");
  await button(page, "Back to the text").press("Enter");
  await page.getByRole("textbox").fill(LINK);
  await button(page, "Solve It!").press("Enter");
  await sees(page, "This board fits the clues, but so do others.");
  await button(page, "Play this puzzle").press("Enter");
  await soon(async () => assert.equal((await openedGame(page)).counts_mistakes, true));
});

test("the editor's address is read wherever it is pasted, and says so if it is cut short", async ({ server, open }) => {
  const { givens, rules } = JSON.parse(THERMO);
  const path = addressOf({ givens, rules, position: { values: `1${givens.slice(1)}` } });
  const address = server.url + path;
  const page = await visit(await open(), "/import");
  await bring(page, "paste", `Stuck on this:\n(${address}).`);
  await button(page, "Continue as it stood").waitFor();
  await soon(() => assert.equal(page.url(), address));
  await bring(page, "drop", `${address}\n${LINK}`);
  await sees(page, "2 puzzles found");

  await bring(await visit(page, "/"), "paste", address);
  await button(page, "Continue as it stood").waitFor();
  await sees(page, "1 digit filled in.");
  assert.equal(await page.locator("dialog li[data-rule]").last().getAttribute("data-rule"), "boxes");

  await (await visit(page, "/solver")).getByRole("textbox").fill(address);
  await button(page, "Solve It!").press("Enter");
  await showsGrid(page, "1234341221434321");

  for (const cut of [address.slice(0, -20), address.slice(0, address.indexOf("&edit") - 9)]) {
    await sees(await visit(page, cut), "The link is cut short. Copy all of it");
    await bring(await visit(page, "/import"), "paste", cut);
    await sees(page, "The link is cut short. Copy all of it");
  }
});

test("a phone shows all of a pasted variant's board and the ways to play it, upright and sideways", async ({
  open,
}) => {
  for (const [width, height] of [
    [390, 664],
    [320, 568],
    [844, 390],
    [568, 320],
  ]) {
    const page = await visit(await open(phone(width, height)), "/import");
    await bring(page, "paste", LINK);
    await sees(page, "A rule stands only in the text");
    for (const part of [page.getByRole("grid"), button(page, "Share")]) await inSight(part);
    if (width < height) await isAbove(page.getByRole("grid"), page.locator(".import-result"));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    await button(page, "Clear").press("Enter");
    await inSight(button(page, "Variant"));
  }
});

test("a title keeps its curly quotes, and a rule in words with no solution offers no race", async ({ open }) => {
  const title = "Mum’s “1–4”…";
  const page = await visit(await open(), "/import");
  const grid = Array(4).fill(Array(4).fill({}));
  await bring(page, "paste", JSON.stringify({ size: 4, grid, title, ruleset: "Don’t guess." }));
  for (const words of [title, "no solution to count mistakes by"]) await sees(page, words);
  assert.equal(await button(page, "Race").count(), 0);
  await button(page, "Share").click();
  await named(page, "link", /SudokuPad/).waitFor();
});
