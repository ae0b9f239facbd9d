// The worksheets page: its choices, its address, and what it does when puzzles are slow to come.

import assert from "node:assert/strict";
import { phone, soon } from "./harness.js";
import { assertAccessible, browserTests, button, fromMenu, named, sees } from "./suite.js";
import { boardsOn, openSheet, printedPages, whole } from "./worksheets.js";

const test = browserTests();
const GENERATE = "**/puzzles/generate";

const countBox = (page) => named(page, "spinbutton", "Puzzles (1–120)");
const notePrints = (page) =>
  page.addInitScript(() => {
    globalThis.printed = [];
    globalThis.print = () => globalThis.printed.push(document.querySelectorAll(".paper-puzzle").length);
  });
const prints = (page) => page.evaluate(() => globalThis.printed);

/** Holds back the puzzles of a sheet after its first two, until the function that it gives is called. */
async function holdBack(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(GENERATE, async (route) => {
    if (route.request().postDataJSON().seed % 1000 >= 2) await released;
    await route.continue();
  });
  return release;
}

test("a visitor makes a worksheet from Home, and neither a player nor a game comes of it", async ({ open }) => {
  const page = await open(phone(320));
  const posts = new Set();
  page.on("request", (request) => request.method() === "POST" && posts.add(new URL(request.url()).pathname));
  await page.goto("/");
  await named(page, "link", /^Worksheets/).click();
  await whole(page, 4);
  await button(page, /^Levels 1–2/).click();
  await button(page, /First steps/)
    .and(page.locator("dialog *"))
    .click();
  await named(page, "heading", /^Sudoku · Easy · Level\s1/).waitFor();
  await button(page, "Change the kind or size").click();
  await named(page, "radio", "6×6").check();
  await named(page, "radio", "Killer").check();
  await button(page, /^Choose 6×6 Killer/).click();
  await named(page, "heading", "Answers · 6×6 Killer Sudoku · Easy").waitFor();
  assert.match(await page.locator(".paper-rules").innerText(), /^Put 1 to 6 .* cage/);
  assert.deepEqual([...posts].sort(), ["/api/v1/puzzles/generate", "/api/v1/puzzles/solve", "/api/v1/qr"]);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  await assertAccessible(page);
  await page.goBack();
  await sees(page, "More ways to play");
});

test("a game's Share dialog leads to a worksheet of its kind", async ({ server, open }) => {
  const player = await server.newPlayer("Teacher");
  const { id } = await player.api("POST", "/games?rules=any", { size: 6, difficulty: "medium" });
  const page = await open({ player });
  await page.goto(`/games/${id}`);
  await button(named(page, "dialog", "Rules"), "Close").click();
  await fromMenu(page, "Share or print");
  await named(page, "link", "Make a worksheet of more puzzles").click();
  await named(page, "heading", "Answers · 6×6 Sudoku · Medium").waitFor();
  assert.equal(await printedPages(page, { format: "A4" }), 2);
});

test("the same link gives the same sheet, a greater count keeps its puzzles, and Back undoes Other puzzles", async ({
  open,
}) => {
  const page = await open();
  await openSheet(page, "variant=thermo&size=6&count=3&per_page=2");
  const first = await boardsOn(page);
  await countBox(page).fill("5");
  await whole(page, 5);
  const five = await boardsOn(page);
  assert.deepEqual(five.slice(0, 3), first);

  const colleague = await open();
  await colleague.goto(await named(page, "textbox", "Link to this worksheet").inputValue());
  await sees(colleague, "5 puzzles on pages 1–3");
  assert.deepEqual(await boardsOn(colleague), five);

  await button(colleague, "Other puzzles").click();
  await whole(colleague, 5);
  assert.ok((await boardsOn(colleague)).every((board) => !five.includes(board)));
  assert.equal(await colleague.getByText("not the puzzles that this link first gave").count(), 0);
  await colleague.goBack();
  await soon(async () => assert.deepEqual(await boardsOn(colleague), five));

  // As when another release makes other puzzles of the seed.
  await page.goto(page.url().replace("thermo", "renban"));
  await sees(page, "These are not the puzzles that this link first gave");
});

test("no puzzle comes twice, and a kind that runs out says so", async ({ open }) => {
  const page = await open();
  // Each puzzle comes for two seeds, and there are only three.
  await page.route(GENERATE, (route) => {
    const order = route.request().postDataJSON();
    return route.continue({ postData: { ...order, seed: Math.floor(order.seed / 2) % 3 } });
  });
  await page.goto("/worksheets?size=6&count=5&seed=1");
  await sees(page, "Only 3 different puzzles of this kind were found.");
  const boards = await boardsOn(page);
  assert.deepEqual([boards.length, new Set(boards).size], [3, 3]);
});

test("half a sheet is never printed: Print waits for the rest, and the browser's own gets a notice", async ({
  open,
}) => {
  const page = await open();
  await notePrints(page);
  const release = await holdBack(page);
  await page.goto("/worksheets?count=5&per_page=1&seed=1");
  await sees(page, "Making puzzle 3 of 5…");
  await button(page, "Print").dblclick();
  await page.emulateMedia({ media: "print" });
  assert.match(await page.locator("body").innerText(), /^This worksheet is not whole yet\.[^\n]*$/);
  await page.emulateMedia({ media: null });
  assert.deepEqual(await prints(page), []);
  release();
  await soon(async () => assert.deepEqual(await prints(page), [5]));
});

test("a choice made midway drops the puzzles and the Print that were waiting", async ({ open }) => {
  const page = await open();
  await notePrints(page);
  await openSheet(page, "difficulty=medium&seed=1");
  const medium = await boardsOn(page);
  const release = await holdBack(page);
  await page.goto("/worksheets?difficulty=easy&seed=1");
  await sees(page, "Making puzzle 3 of 4…");
  await button(page, "Print").click();
  await named(page, "radio", "Medium").check();
  release();
  await whole(page, 4);
  assert.deepEqual(await boardsOn(page), medium);
  assert.deepEqual(await prints(page), []);
});

test("a cut network stops the sheet in plain words, and it goes on when that is back", async ({ open }) => {
  const page = await open();
  await openSheet(page, "count=2&seed=1");
  const first = await boardsOn(page);
  await page.context().setOffline(true);
  await countBox(page).fill("3");
  await sees(page, "The server cannot be reached.");
  await sees(page, "it cannot be printed");
  await page.context().setOffline(false);
  await whole(page, 3);
  assert.deepEqual((await boardsOn(page)).slice(0, 2), first);
});

test("a sheet waits out the server's rate limit", async ({ server, open }) => {
  await server.restart({ NINEFOLD_NO_RATE_LIMIT: "false", NINEFOLD_PUZZLE_RATE: "1", NINEFOLD_PUZZLE_BURST: "1" });
  try {
    const page = await open();
    const refused = page.waitForResponse((reply) => reply.status() === 429);
    await openSheet(page, "count=2&seed=1");
    await refused;
  } finally {
    await server.restart();
  }
});

test("a bad address or count is told what it should be", async ({ open }) => {
  const page = await open();
  const faults = {
    "count=121": "Its “count” must be a whole number from 1 to 120.",
    "per_page=3": "Its “per_page” must be 1, 2, 4 or 6.",
    "variant=constructor": "Its “variant” must be classic, killer,",
    "seed=": "Its “seed” must be a whole number",
    "variant=killer&level=2": "Only classic 9×9 has levels",
    "size=4&difficulty=hard&seed=1": "The nearest are 4×4 Sudoku · Easy.",
  };
  for (const [query, words] of Object.entries(faults)) {
    await page.goto(`/worksheets?${query}`);
    await sees(page, words);
  }
  await named(page, "link", "Make a new worksheet").click();
  await whole(page, 4);
  await countBox(page).fill("0");
  await countBox(page).blur();
  await sees(page, "A worksheet has from 1 to 120 puzzles.");
  assert.equal(await countBox(page).inputValue(), "4");
});
