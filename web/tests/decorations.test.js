// How rules are drawn on a board and named in its cells, and what is fetched for that.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { newGame, show } from "./game.js";
import { phone, soon } from "./harness.js";
import { assertAccessible, browserTests, button } from "./suite.js";

const test = browserTests();

const EMPTY = "0".repeat(81);
const schema = readFileSync(new URL("../src/net/schema.js", import.meta.url), "utf8");
const union = schema.slice(schema.indexOf('{type: "rising_diagonal"'), schema.indexOf("}} Rule\n"));
/** Every type that the server knows. */
const TYPES = [...union.matchAll(/type: "(\w+)"/g)].map(([, type]) => type);

const line = (name, more) => [{ cells: [0, 1, 2, 12], ...more }, 1, `${name}, 2 of 4, next to the right`];
const LINES = {
  thermometer: line("thermometer"),
  slow_thermometer: line("slow thermometer"),
  palindrome: line("palindrome"),
  whisper: line("whisper line of 5", { gap: 5 }),
  renban: line("renban line"),
  nabner: line("nabner line"),
  between: line("between line"),
  lockout: line("lockout line"),
  entropic: line("entropic line"),
  modular: line("modular line"),
  double_arrow: line("double arrow"),
  region_sum: line("region sum line"),
  zipper: line("zipper line"),
  arrow: [{ bulb: [0], lines: [[0, 1, 2, 12]] }, 0, "arrow circle, arrow to the right"],
};
/** For each type that is drawn: a rule's fields, one of its cells, and what is heard there. */
const DRAWN = {
  ...LINES,
  rising_diagonal: [{}, 8, "rising diagonal"],
  falling_diagonal: [{}, 80, "falling diagonal"],
  extra_region: [{ cells: [10, 11, 19] }, 19, "extra region 1"],
  odd: [{ cell: 4 }, 4, "odd"],
  even: [{ cell: 4 }, 4, "even"],
  candidates: [{ cell: 4, digits: 0b100000101 }, 4, "only 1 3 9"],
  maximum: [{ cell: 4 }, 4, "maximum"],
  minimum: [{ cell: 4 }, 4, "minimum"],
  clone: [{ cells: [0, 1], twins: [30, 31] }, 1, "clone with row 4 column 5"],
  quadruple: [{ cells: [0, 1, 9, 10], digits: [2, 2, 7] }, 9, "quadruple 2 2 7 at the top right"],
  difference: [{ cells: [0, 1], value: 1 }, 0, "white dot to the right"],
  ratio: [{ cells: [0, 9], value: 3 }, 9, "black dot of 3 above"],
  xv: [{ cells: [0, 1], value: 5 }, 1, "V to the left"],
  cage: [{ cells: [0, 1, 9], sum: 15 }, 9, "cage of 15 in 3 cells"],
  little_killer: [{ cell: 1, direction: "down_right", value: 30 }, 21, "little killer 30 from the top left"],
  sandwich: [{ cell: 9, direction: "right", value: 12 }, 13, "sandwich 12 from the left"],
  x_sum: [{ cell: 72, direction: "up", value: 20 }, 0, "X-sum 20 from the bottom"],
  skyscraper: [{ cell: 8, direction: "left", value: 3 }, 0, "skyscraper 3 from the right"],
  column_indexer: [{ cells: [0, 9] }, 9, "column indexer"],
  row_indexer: [{ cells: [0, 1] }, 1, "row indexer"],
  box_indexer: [{ cells: [0] }, 0, "box indexer"],
};
const UNSEEN = ["disjoint_groups", "anti_knight", "anti_king", "nonconsecutive", "negative_ratio", "negative_xv"];
const ruleOf = (type) => ({ type, ...DRAWN[type]?.[0] });

/** A page with only a board and its overlay on it. `draw` takes a position, less its givens, and a step. */
async function openBoard(open) {
  const page = await open(phone());
  await page.goto("/nowhere");
  await page.getByRole("heading").first().waitFor();
  await page.evaluate(async () => {
    const root = document.querySelector("script[type=module]").src;
    const load = (path) => import(new URL(path, root));
    const { styled } = (await load("main.js")).$ui$styles;
    const files = ["ruled", "overlay", "picture"].map((name) => load(`board/${name}.js`));
    Object.assign(globalThis, ...(await styled(Promise.all(files))));
    globalThis.board = globalThis.createRuledBoard();
    globalThis.overlay = globalThis.createOverlay(globalThis.board);
    document.querySelector("main").replaceChildren(globalThis.board.element);
  });
  const draw = (position, step = null) =>
    page.evaluate(
      async ([position, step]) => {
        await globalThis.fetchDecorations(position.rules);
        globalThis.board.draw(position);
        globalThis.overlay.draw(step);
      },
      [{ givens: EMPTY, ...position }, step],
    );
  const heard = (cell) =>
    page.evaluate((cell) => globalThis.board.cells[cell].ariaLabel.split(", ").slice(3).join(", "), cell);
  return { page, draw, heard };
}

const boxesOf = (locator) => locator.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
const middleOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

test("every type of rule is drawn and named, and lines differ by more than colour", async ({ open }) => {
  assert.deepEqual([...Object.keys(DRAWN), ...UNSEEN].sort(), [...TYPES].sort());
  const { page, draw, heard } = await openBoard(open);
  const shapes = new Set();
  for (const [type, [, cell, name]] of Object.entries(DRAWN)) {
    const rules = { size: 9, rules: [ruleOf(type)] };
    await draw({ rules });
    assert.equal(await heard(cell), name);
    const pieces = page.locator(`[data-rule="${type}"]`);
    assert.ok(
      (await boxesOf(pieces)).some(({ width, height }) => width && height),
      type,
    );
    // A piece has the colour, and what is in it has only shapes.
    if (type in LINES) shapes.add(await pieces.evaluateAll((all) => all.map((each) => each.innerHTML).join("")));
    await draw({ rules, broken: [{ rule: 0, cells: [cell] }] });
    assert.equal(await heard(cell), `broken ${name}`);
    const isSolid = (dashes) => getComputedStyle(dashes).strokeDasharray === "none";
    assert.ok(
      type === "cage" ? await page.locator(".dashes").evaluate(isSolid) : await page.locator(".alarm").isVisible(),
      type,
    );
  }
  assert.equal(shapes.size, Object.keys(LINES).length);

  await draw({ rules: { size: 9, rules: [...UNSEEN.map(ruleOf), { type: "of_a_later_server", cells: [3] }] } });
  assert.equal(await page.locator(".piece").count(), 0);
  assert.deepEqual([await heard(0), await heard(3)], ["", "a clue that this page cannot show"]);

  const rules = { size: 9, rules: TYPES.map(ruleOf) };
  await draw({ rules }, { rules: [TYPES.indexOf("cage")] });
  assert.deepEqual(await page.locator(".forward").evaluateAll((all) => all.map(({ dataset }) => dataset.rule)), [
    "cage",
  ]);
  const pictured = await page.evaluate(async (rules) => {
    const pieces = (await globalThis.picture({ rules })).querySelectorAll("[data-rule]");
    return [...new Set([...pieces].map(({ dataset }) => dataset.rule))];
  }, rules);
  assert.deepEqual(pictured.sort(), Object.keys(DRAWN).sort());
});

test("equal rules are not drawn again, and new ones fetch their own code", async ({ open }) => {
  const { page, draw, heard } = await openBoard(open);
  const rules = { size: 9, rules: [ruleOf("cage")] };
  await draw({ rules });
  const dashes = await page.locator(".dashes").elementHandle();
  await draw({ rules, selection: [1] });
  assert.ok(await dashes.evaluate((element) => element.isConnected));

  await page.evaluate((position) => globalThis.board.draw(position), {
    givens: EMPTY,
    rules: { size: 6, rules: [ruleOf("odd")] },
  });
  await soon(async () => assert.equal(await heard(4), "odd"));
  await draw({ rules: { size: 9 } });
  assert.equal(await page.locator(".decor").count(), 0);
  assert.equal(await heard(4), "");
});

test("pencil marks keep clear of a sum, and a hint's marks lie on the notes", async ({ open }) => {
  const { page, draw } = await openBoard(open);
  for (const size of [4, 6, 9]) {
    const all = 2 ** size - 1;
    const cages = [0, 1, 2, 3].map((cell) => ({ type: "cage", cells: [cell, cell + 9], sum: 10 }));
    const rules = { size, rules: [...cages, { type: "difference", cells: [1, 2], value: 1 }] };
    const masks = (...first) => [...first, ...Array(77).fill(0)];
    const position = { rules, notes: masks(all, all, all, 0), corner: masks(0, 0b1111, all, all) };
    await draw(position);
    const touching = await page.evaluate(() => {
      // A digit is about 0.73 of its font's size high, whatever the line round it.
      function inkOf(element, fontSize) {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const middle = (top + bottom) / 2;
        return { left, right, top: middle - 0.37 * fontSize, bottom: middle + 0.37 * fontSize };
      }
      const fontOf = (element) => Number.parseFloat(getComputedStyle(element).fontSize);
      const sums = [...document.querySelectorAll(".sum")].map((sum) => inkOf(sum, fontOf(sum) * sum.getScreenCTM().a));
      const marks = [...document.querySelectorAll(".cell > * > *")].map((mark) => inkOf(mark, fontOf(mark)));
      const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      return [sums.length, marks.length, marks.filter((mark) => sums.some((sum) => meet(mark, sum))).length];
    });
    assert.deepEqual(touching, [4, 5 * size + 4, 0]);

    const candidates = [0, 1, 2].flatMap((cell) =>
      Array.from({ length: size }, (_, at) => ({ cell, digit: at + 1, role: "on" })),
    );
    await draw(position, { candidates });
    const notes = (await boxesOf(page.locator(".cell-notes > *"))).map(middleOf);
    const marks = (await boxesOf(page.locator(".overlay-mark circle"))).map(middleOf);
    assert.equal(marks.length, 3 * size);
    for (const [at, [x, y]] of marks.entries())
      assert.ok(Math.hypot(x - notes[at][0], y - notes[at][1]) < 1, `${size}: ${at}`);
  }
});

test("regions have walls, and outside clues a margin on their side alone", async ({ open }) => {
  const { page, draw, heard } = await openBoard(open);
  const wallsOf = async (rules) => {
    await draw({ rules });
    return (await page.locator(".walls").getAttribute("d")).split("M").length - 1;
  };
  const rows = [0, 9, 18, 27].map((first) => [first, first + 1, first + 2, first + 3]);
  assert.deepEqual(
    [await wallsOf({ size: 6 }), await wallsOf({ size: 5 }), await wallsOf({ size: 4, regions: rows })],
    [18, 0, 0],
  );
  assert.equal(await wallsOf({ size: 4, regions: [[0, 1, 2, 9], [3, 10, 11, 12], rows[2], rows[3]] }), 12);
  assert.equal(await heard(10), "region 2");

  await draw({ rules: { size: 9, rules: [ruleOf("sandwich"), { ...ruleOf("sandwich"), type: "x_sum" }] } });
  await page.locator(".board").evaluate((board) => board.classList.add("numbered"));
  const [board, frame, ruler] = await boxesOf(page.locator(".board, .board-frame, .ruler.down"));
  const [near, far] = await boxesOf(page.locator(".number"));
  assert.ok(board.left <= ruler.left && ruler.right <= far.left && far.right <= near.left && near.right <= frame.left);
  assert.ok(board.right - frame.right < 9 && frame.width % 9 === 0);
});

test("in the dark theme a setter's white ground stays paper, and every dot keeps the colour that it is called by", async ({
  open,
}) => {
  const { page, draw, heard } = await openBoard(open);
  const dot = (fill, row) => ({
    type: "circle",
    points: [
      [row, 0],
      [row, 1],
    ],
    width: 30,
    height: 30,
    fill,
    outline: "#000",
  });
  const huge = { type: "rectangle", points: [[4, 4]], width: 60000, height: 60000, outline: "#000" };
  const ground = { type: "circle", points: [[2, 2]], width: 80, height: 80, fill: "#FFF" };
  const rules = ["difference", "ratio"].map((type, at) => ({ type, cells: [72 + at, 73 + at], value: 1 + at }));
  await draw({ rules: { size: 9, rules, drawings: [ground, dot("#FFF", 0), dot("#000000", 1), huge] } });
  assert.equal(await heard(0), "drawn circle at the right");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  const fills = await page.evaluate(() => {
    document.documentElement.dataset.theme = "dark";
    const paper = getComputedStyle(globalThis.board.frame).backgroundColor;
    return [paper, ...[...document.querySelectorAll("ellipse, .dot")].map((shape) => getComputedStyle(shape).fill)];
  });
  assert.equal(fills[1], fills[0]);
  const shade = (fill) => Math.round(fill.match(/\d+/)[0] / 255);
  assert.deepEqual(fills.slice(2).map(shade), [1, 0, 1, 0]);
});

test("a classic game and its hint fetch no decoration, and a killer only its cages", async ({ server, open }) => {
  async function fetchedFor(wish) {
    const seat = await newGame(server, wish);
    const { page, cells } = await show(await open({ player: seat.player }), seat);
    const files = () =>
      page.evaluate(() =>
        performance
          .getEntriesByType("resource")
          .map(({ name }) => name)
          .join(" "),
      );
    return { page, cells, files };
  }
  const classic = await fetchedFor({});
  await button(classic.page, "Hint").click();
  await classic.page.locator(".overlay-house").first().waitFor();
  assert.doesNotMatch(await classic.files(), /decor|ruled|messages\/clues/);

  const killer = await fetchedFor({ puzzle: undefined, variant: "killer", size: 4, difficulty: "easy" });
  assert.match(await killer.files(), /decor\/cages\.js/);
  assert.doesNotMatch(await killer.files(), /decor\/(\S*lines|lanes|thermometers|arrows|dots|outside)\.js/);
  assert.match(await killer.page.locator(".cell").first().getAttribute("aria-label"), /cage of \d+ in \d cell/);
  await assertAccessible(killer.page);
});

test("a line that is known by its colour keeps its hue when it is brought forward", async ({ open }) => {
  const { page, draw } = await openBoard(open);
  for (const type of ["whisper", "renban"]) {
    const rules = { size: 9, rules: [ruleOf(type)] };
    const band = page.locator(`.${type} .band`).first();
    const colour = async () =>
      (await band.evaluate((line) => getComputedStyle(line).stroke)).match(/[\d.]+/g).map(Number);
    await draw({ rules });
    const [, chroma, hue] = await colour();
    await draw({ rules }, { rules: [0] });
    const [, forwardChroma, forwardHue] = await colour();
    assert.equal(forwardHue, hue, type);
    assert.ok(forwardChroma > chroma, type);
  }
});
