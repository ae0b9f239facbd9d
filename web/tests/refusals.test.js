// No page shows the words that the server has for scripts, or that something else sent in its place.

import assert from "node:assert/strict";
import { bring, chooseFile, visit } from "./bringing.js";
import { EASY, HARD } from "./puzzles.js";
import { browserTests, button, named, sees } from "./suite.js";
import { importWithWords } from "./words.js";

const { refusalOf } = await importWithWords("wording/refusals.js");

const test = browserTests();
const NOTHING = "No puzzle could be read. There is nothing in it.";

async function newRace(page) {
  await visit(page, "/");
  await button(page, /^Race/).click();
  await named(page, "textbox", "Your name").fill("Host");
  await named(page, "switch", "Use my own puzzle").check();
  return async (text) => {
    await named(page, "textbox", "Puzzle").fill(text);
    await button(page, "Open the lobby").click();
  };
}

test("a refusal that names a field, a command or a route is put in other words, whatever its code", () => {
  for (const detail of ["try again, with the same `id`", "send one (/puzzles/parse lists them)", "POST /players"]) {
    assert.equal(
      refusalOf({ code: "of_a_later_release", message: detail }),
      "The server could not do that. Try again.",
    );
  }
  assert.equal(refusalOf({ code: "bad_request", message: "`name`: too long" }), "Too long.");
  assert.equal(refusalOf({ code: "full", message: "the limit is 50 racers" }), "The limit is 50 racers.");
  assert.equal(
    refusalOf({ code: "full", message: "送信してください（/puzzles/parse）" }),
    "The server could not do that. Try again.",
  );
});

test("an empty file, and `{}`, are said to hold nothing", async ({ open }) => {
  const page = await visit(await open(), "/import");
  await chooseFile(page, "");
  await sees(page, NOTHING);
  await bring(await visit(page, "/stats"), "paste", "{}");
  await sees(page, NOTHING);
  await (await visit(page, "/solver")).getByRole("textbox").fill("{}");
  await button(page, "Solve It!").click();
  await sees(page, NOTHING);
});

test("a race's own puzzle is refused in words for its host", async ({ open }) => {
  const page = await open();
  const submit = await newRace(page);
  for (const [text, words] of [
    [`${EASY.givens}\n${HARD.givens}`, "There are several puzzles here. Keep only the one that you want."],
    ["1".padEnd(81, "0"), "This puzzle has several solutions. A given may be missing."],
    ["11".padEnd(81, "0"), "This puzzle has no solution. A given may be wrong."],
    ["{}", NOTHING],
  ]) {
    await submit(text);
    await sees(page, words);
    assert.equal(await page.getByRole("alert").innerText(), words);
  }
});

test("a race's host hears the reader's doubts before a puzzle is used unseen", async ({ open }) => {
  const page = await open();
  await (await newRace(page))(`${EASY.givens}\n${HARD.givens.slice(1)}`);
  await sees(page, /line 2/i);
  assert.doesNotMatch(page.url(), /races/);
  await button(page, "Open the lobby").click();
  await named(page, "textbox", "Invitation link").waitFor();
});

test("a network's sign-in page is taken for no answer, on every page", async ({ server, open }) => {
  const page = await open({ player: await server.newPlayer("Guest") });
  await page.route(/\/api\/v1\/(?!players\/me$)/, (route) =>
    route.fulfill({ contentType: "text/html", body: "<h1>Accept our terms</h1>" }),
  );
  for (const path of ["/", "/stats", "/learn", "/practice", "/settings"]) {
    await page.goto(path);
    await sees(page, /cannot be reached/);
  }
});
