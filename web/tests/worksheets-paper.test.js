// Worksheets on paper: their pages, their answers, and where their QR codes lead.

import assert from "node:assert/strict";
import { inflateSync } from "node:zlib";
import { phone } from "./harness.js";
import { browserTests, button, named, openedGame, sees } from "./suite.js";
import { digitsOf, openSheet, printedPages } from "./worksheets.js";

const test = browserTests();

/** Whatever sticks out of its page or lies on something else, as the printer has it. */
const misplaced = (page) =>
  page.locator(".paper-page").evaluateAll((pages) =>
    pages.flatMap((paper) => {
      const edge = paper.getBoundingClientRect();
      const parts = [...paper.querySelectorAll("h2, h3, p, .picture, a")];
      const boxes = parts.map((part) => part.getBoundingClientRect());
      const shared = (a, b) => [
        Math.min(a.right, b.right) - Math.max(a.left, b.left),
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
      ];
      const isOut = (box) => shared(box, edge)[0] < box.width - 1 || shared(box, edge)[1] < box.height - 1;
      const clashes = (box) => boxes.some((other) => other !== box && Math.min(...shared(box, other)) > 1);
      return parts.flatMap((part, at) => (isOut(boxes[at]) || clashes(boxes[at]) ? part.outerHTML.slice(0, 60) : []));
    }),
  );

test("each layout has as many pages on A4 as on Letter, and the answers start one of their own", async ({ open }) => {
  const page = await open();
  // Its heading and its rule are among the longest.
  await openSheet(page, "variant=kropki&size=6&difficulty=medium&count=7&seed=1");
  for (const [perPage, pages] of Object.entries({ 1: 8, 2: 5, 4: 3, 6: 3 })) {
    await named(page, "radio", perPage).check();
    await sees(page, `answers on page ${pages}.`);
    for (const format of ["A4", "Letter"]) assert.equal(await printedPages(page, { format }), pages, format);
    await page.emulateMedia({ media: "print" });
    assert.deepEqual(await misplaced(page), []);
    await page.emulateMedia({ media: null });
  }
  assert.equal(await printedPages(page, { format: "Letter", side: "1in" }), 3);
  assert.equal(await printedPages(page, { format: "A4", landscape: true }), 3);
  await named(page, "switch", "Answers").uncheck();
  await sees(page, "7 puzzles on 2 pages.");
  assert.equal(await printedPages(page, { format: "A4" }), 2);
});

test("the browser's header and footer, which name the way to the answers, are not printed", async ({ open }) => {
  const page = await open();
  await openSheet(page, "size=4&count=1&seed=1");
  const margin = { top: "0.4in", bottom: "0.4in" };
  const textsOn = async (displayHeaderFooter) => {
    const pdf = (await page.pdf({ margin, displayHeaderFooter })).toString("latin1");
    const streams = pdf.matchAll(/FlateDecode\s+\/Length (\d+)>> stream\n/g);
    const packed = [...streams].map((found) => pdf.substr(found.index + found[0].length, Number(found[1])));
    return packed.flatMap((bytes) => `${inflateSync(Buffer.from(bytes, "latin1"))}`.match(/^BT$/gm) ?? []).length;
  };
  assert.equal(await textsOn(true), await textsOn(false));
  await named(page, "link", "Statistics").click();
  await page.locator("main:not(.worksheets) h1").waitFor();
  assert.ok((await textsOn(true)) > (await textsOn(false)), "another page has them");
});

test("a phone in the dark prints the same pages, black on white, and nothing else", async ({ open }) => {
  const page = await open({ ...phone(320), colorScheme: "dark" });
  await openSheet(page, "variant=sandwich&count=13&per_page=6&seed=1");
  for (const format of ["A4", "Letter"]) assert.equal(await printedPages(page, { format }), 3 + 2);
  await page.setViewportSize({ width: 740, height: 980 });
  await page.emulateMedia({ media: "print" });
  assert.deepEqual(await misplaced(page), []);
  const first = page.locator(".paper").first();
  const fillOf = (part) =>
    first
      .locator(part)
      .first()
      .evaluate((shape) => getComputedStyle(shape).fill);
  assert.equal(await fillOf(".picture-paper"), "rgb(255, 255, 255)");
  for (const part of [".picture-givens", ".number", ".qr path"]) assert.equal(await fillOf(part), "rgb(0, 0, 0)");
  assert.match(
    await page.locator("body").innerText(),
    /^Sandwich Sudoku · Easy\s+Name\s+Put 1 to 9 .* A number outside/,
  );
  assert.match(await page.locator("body").innerText(), /Answers, page 2 of 2\s*$/);
  const { width } = await first.locator(".picture-paper").first().boundingBox();
  assert.ok(((width / 9) * 25.4) / 96 > 6.5, "a cell is over 6.5 mm wide");
});

for (const order of ["level=3", "size=4", "variant=killer&difficulty=hard"]) {
  test(`a QR code opens its very puzzle, whose answer has its number: ${order}`, async ({ server, open }) => {
    const teacher = await open();
    await openSheet(teacher, `${order}&count=2&seed=999999`);
    const [puzzle, answer] = [".paper-puzzle", ".paper-answer"].map((kind) =>
      teacher.locator(kind, { hasText: "No. 2" }),
    );
    const [[givens], [solution]] = await Promise.all(
      [puzzle, answer].map((each) => digitsOf(each.locator(".picture"))),
    );
    const link = await puzzle.getByRole("link").getAttribute("href");
    const player = await server.newPlayer("Pupil");
    const code = await player.api("POST", "/qr", { text: link });
    assert.equal(await puzzle.locator(".qr path").getAttribute("d"), code.path);
    assert.ok(code.size <= 41, "it is coarse enough to print 23 mm wide");

    const pupil = await open({ ...phone(), player });
    await pupil.goto(link);
    await button(pupil, /^Play/).first().click();
    const game = await openedGame(pupil);
    assert.equal(game.givens, givens);
    const solved = await player.api("POST", "/puzzles/solve", {
      puzzle: JSON.stringify({ givens, rules: game.rules }),
    });
    assert.deepEqual([solved.solutions, solved.solution], ["one", solution]);
  });
}

test("a printed code opens no other puzzle than its own", async ({ open }) => {
  const page = await open(phone());
  await openSheet(page, "variant=thermo&size=6&count=1&seed=7");
  const link = await named(page, "link", "Scan to play puzzle 1").getAttribute("href");
  // As when another release makes another puzzle of the seed, or none of that order.
  for (const other of [link.replace("-7000-", "-7001-"), link.replace("thermo-6", "windoku-6")]) {
    await page.goto(other);
    await sees(page, "This server does not make the puzzle that it names.");
  }
  await page.goto(link.slice(0, -2));
  await sees(page, "It is cut off or mistyped.");
});
