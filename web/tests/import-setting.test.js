// Drawing a variant in the import page's editor.

import assert from "node:assert/strict";
import { bring, cell, inSight, visit } from "./bringing.js";
import { phone, soon } from "./harness.js";
import { draftRules, handOn, strokesFor, takeTool } from "./setting.js";
import { assertAccessible, boardDigits, browserTests, button, named, openedGame, sees } from "./suite.js";

const test = browserTests();

async function openEditor(page, size) {
  await visit(page, "/import");
  await button(page, "Variant").press("Enter");
  await button(page, "Size: 9×9").press("Enter");
  await button(page, `${size}×${size}`).press("Enter");
  return page;
}

const pressAll = async (page, ...names) => {
  for (const name of names) await button(page, name).press("Enter");
};

/** Rows of letters for the cages, over this solution. */
const CAGES = ["aabbcc", "ddebfc", "gdeefh", "giijjh", "kkillm", "nnooom"];
const SOLUTION = ["123456", "456123", "231564", "564231", "312645", "645312"];

test("a killer is drawn by touch, mended, shared, and played to the end", async ({ open }) => {
  const page = await openEditor(await open(phone()), 6);
  const hand = await handOn(page, true);
  const cells = CAGES.flatMap((row, down) => [...row].map((_, across) => 9 * down + across));
  const at = (rows, cell) => rows[Math.floor(cell / 9)][cell % 9];
  const cages = [...new Set(CAGES.join(""))].map((letter) => {
    const own = cells.filter((cell) => at(CAGES, cell) === letter);
    return { type: "cage", cells: own, sum: own.reduce((sum, cell) => sum + Number(at(SOLUTION, cell)), 0) };
  });
  const padBefore = await named(page, "group", "Digits").boundingBox();
  const keys = await Promise.all([..."0123456789"].map((digit) => button(page, digit).boundingBox()));
  const type = async (sum) => {
    for (const digit of `${sum}`) await page.touchscreen.tap(keys[digit].x + 9, keys[digit].y + 9);
  };

  // The first cage is overshot and taken back. The second gets a cell too many.
  await hand(0, 3, 1);
  await type(2);
  await type(9);
  await sees(page, "2 cells cannot add up to 29.");
  await type(cages[0].sum);
  await sees(page, "34 cells have no cage yet.");
  await hand(2, 3, 12, 13);
  await hand(13);
  await type(cages[1].sum);
  for (const { cells, sum } of cages.slice(2)) {
    for (const stroke of strokesFor(cells)) await hand(...stroke);
    await type(sum + Number(cells.includes(9)));
  }
  await sees(page, "The sums total 127: 1 more than the 126 of a full board.");
  await inSight(button(page, "No solution: see the verdict"));
  for (const part of [page.getByRole("grid"), named(page, "group", "Digits")]) await inSight(part);
  assert.deepEqual(await named(page, "group", "Digits").boundingBox(), padBefore);
  await assertAccessible(page);
  await hand(9);
  await type(cages[3].sum);
  await sees(page, "Every cell is caged, and the sums total 126.");
  assert.deepEqual(draftRules(page), { size: 6, rules: cages });

  await button(page, /^(Easy|Medium|Hard): see the verdict/).tap();
  await pressAll(page, "Share");
  const links = await page
    .getByRole("dialog")
    .getByRole("textbox")
    .nth(1)
    .waitFor()
    .then(() =>
      page
        .getByRole("dialog")
        .getByRole("textbox")
        .evaluateAll((boxes) => boxes.map(({ value }) => value)),
    );
  const friend = await visit(await open(), links[0]);
  await sees(friend, "No givens and one solution.");
  await bring(await visit(friend, "/import"), "paste", links[1]);
  await soon(() => assert.deepEqual(draftRules(friend), { size: 6, rules: cages }));

  await pressAll(page, "Close", "Play this puzzle");
  assert.equal((await openedGame(page)).variant, "killer");
  await named(page, "dialog", "Rules").waitFor();
  await page.keyboard.press("Escape");
  for (const [index, digit] of [...SOLUTION.join("")].entries()) {
    await cell(page, index).dispatchEvent("click");
    await page.keyboard.press(digit);
  }
  await soon(async () => assert.equal((await openedGame(page)).status, "solved"));
});

/** For each tool, its strokes and keys, and the rule that they make. A list of lists is a tap at a point. */
const DRAWINGS = [
  ["Thermometer", [[0, 20, 22, 21]], { type: "thermometer", cells: [0, 10, 20, 21] }],
  ["Thermometer", [[10, 11]], { type: "thermometer", cells: [0, 10, 11] }],
  ["Whisper line", [[36, 37], [37, 38], "4"], { type: "whisper", gap: 4, cells: [36, 37, 38] }],
  ["Renban line", [[45], [55], [56], [57], [57]], { type: "renban", cells: [45, 55, 56] }],
  [
    "Arrow",
    [
      [4, 6],
      [4, 13],
    ],
    {
      type: "arrow",
      bulb: [4],
      lines: [
        [4, 5, 6],
        [4, 13],
      ],
    },
  ],
  ["Two-digit arrow", [[72, 76]], { type: "arrow", bulb: [72, 73], lines: [[73, 74, 75, 76]] }],
  ["White dot", [[[8, 0.5]], "3"], { type: "difference", cells: [7, 8], value: 3 }],
  ["V", [[17, 26]], { type: "xv", cells: [17, 26], value: 5 }],
  ["Quadruple", [[[7.1, 6.9]], "128", "Backspace"], { type: "quadruple", cells: [60, 61, 69, 70], digits: [1, 2] }],
  ["Odd cell", [[40, 41], [41]], { type: "odd", cell: 40 }],
  ["Listed digits", [[44], "1353"], { type: "candidates", cell: 44, digits: 0b10001 }],
  ["Clone", [[27, 28], [51]], { type: "clone", cells: [27, 28], twins: [51, 52] }],
  ["Row index", [[63, 64]], { type: "row_indexer", cells: [63, 64] }],
  ["Sandwich", [[[8.9, 3.5]], "0"], { type: "sandwich", cell: 35, direction: "left", value: 0 }],
  ["Little killer", [[12, 22], "31"], { type: "little_killer", cell: 2, direction: "down_right", value: 31 }],
];

test("each shape is drawn by mouse, and undo, redo, a reload and a closed tab lose none of it", async ({ open }) => {
  const page = await openEditor(await open(), 9);
  const hand = await handOn(page, false);
  await pressAll(page, "More");
  await sees(page, "Between cells");
  await assertAccessible(page);
  await pressAll(page, "Close");
  for (const [tool, gestures, rule] of DRAWINGS) {
    await takeTool(page, tool);
    for (const gesture of gestures) {
      if (gesture === "Backspace") await page.keyboard.press(gesture);
      else await (Array.isArray(gesture) ? hand(...gesture) : page.keyboard.type(gesture));
    }
    await soon(() => assert.deepEqual(draftRules(page).rules.at(-1), rule), 5000);
  }
  await pressAll(page, "Rules");
  await named(page, "switch", "Anti-king").press("Space");
  await assertAccessible(page);
  await pressAll(page.getByRole("dialog"), "Done");
  await pressAll(page, "Title");
  await named(page, "textbox", "Title").pressSequentially("<b>Z");
  await assertAccessible(page);
  await pressAll(page.getByRole("dialog"), "Done");
  const whole = { size: 9, title: "<b>Z", rules: [...DRAWINGS.map(([, , rule]) => rule), { type: "anti_king" }] };
  const holds = (expected, where = page) => soon(() => assert.deepEqual(draftRules(where), expected));
  await holds(whole);
  await sees(page, /A rule|no solution|several solutions/);

  await pressAll(page, "Eraser");
  await hand([8, 0.5]);
  await holds({ ...whole, rules: whole.rules.filter(({ type }) => type !== "difference") });
  await pressAll(page, "Size: 9×9", "4×4");
  const small = { ...whole, size: 4, rules: [0, 1, 14, 15].map((index) => whole.rules[index]) };
  await holds(small);
  await pressAll(page, "Clear");
  await holds({ size: 4 });
  await pressAll(page, "Clear");
  await holds(null);
  await pressAll(page, "Undo");
  await page.reload();
  await pressAll(page, "Undo");
  await holds(small);
  await pressAll(page, "Undo", "Undo", "Undo");
  await holds({ size: 9, rules: whole.rules });
  await page.keyboard.press("Control+Shift+Z");
  await holds(whole);

  const next = await page.context().newPage();
  await next.goto(page.url());
  await named(next, "gridcell", /row 1, column 1.*thermometer/i).waitFor();
  await page.close();
  await pressAll(await visit(next, "/import"), "Go on with an earlier draft");
  await assertAccessible(next);
  await button(next, /<b>Z/).last().press("Enter");
  await holds({ ...whole, rules: whole.rules.filter(({ type }) => type !== "difference") }, next);
});

test("a jigsaw and a cage are drawn by keyboard, and half-drawn regions are explained and not sent", async ({
  open,
}) => {
  const page = await openEditor(await open(), 4);
  const sent = [];
  page.on("request", (request) => request.url().endsWith("/solve") && sent.push(request.postDataJSON().puzzle));
  const keys = async (names) => {
    for (const name of names.split(" ")) await page.keyboard.press(name.replace(/(Up|Down|Left|Right)/, "Arrow$1"));
  };
  const hears = (words) => page.locator("#announcer").getByText(words).waitFor({ state: "attached" });
  await pressAll(page, "Region");
  await keys("Right Shift+Right");
  await hears("Region, 5 cells from row 1, column 1. This region has 5 of 4 cells.");
  await pressAll(page, "Digits");
  await keys("1 9");
  await page.getByRole("status").getByText("1 region has more than 4 cells, and 1 has fewer.").waitFor();
  assert.equal(await boardDigits(page), "001".padEnd(16, "0"));
  await pressAll(page, "Region");
  await keys("Down Left Shift+Left");
  await hears("Each region has 4 cells.");
  await pressAll(page, "Cage");
  await keys("Down Shift+Right Down Space 9");
  await hears("Cage 9, 3 cells from row 3, column 2.");
  await sees(page, "several solutions");
  const { regions, rules } = draftRules(page);
  assert.deepEqual(regions.slice(0, 2), [
    [0, 1, 2, 9],
    [3, 10, 11, 12],
  ]);
  assert.deepEqual(rules, [{ type: "cage", cells: [19, 20, 29], sum: 9 }]);
  for (const puzzle of sent) assert.deepEqual(JSON.parse(puzzle).rules.regions, regions);
});

test("slow searches do not pile up, and an answer about an earlier board is never shown", async ({ open }) => {
  const page = await openEditor(await open(), 4);
  const held = [];
  await page.route("**/puzzles/solve", (route) => held.push(route));
  await pressAll(page, "Digits");
  for (const [index, digit] of [..."1234"].entries()) {
    await page.keyboard.type(digit);
    await soon(() => assert.equal(held.length, Math.min(index + 1, 2)));
  }
  await sees(page, "Checking the puzzle");
  const answer = async (route, solutions) => {
    const json = { ...(await (await route.fetch()).json()), solutions };
    await route.fulfill({ json });
  };
  for (const route of [...held]) await answer(route, "none");
  const last = await soon(() => held.find((route) => route.request().postData().includes('\\"1234')) ?? assert.fail());
  assert.equal(await page.getByText("no solution").count(), 0);
  await last.fulfill({ status: 503, headers: { "Retry-After": "9" }, json: { code: "unavailable", detail: "full" } });
  await sees(page, "The server is busy with other hard puzzles.");
  await page.unroute("**/puzzles/solve");
  await page.route("**/puzzles/solve", (route) => answer(route, "unknown"));
  await pressAll(page, "Try again");
  await sees(page, "The search gave up");
  await button(page, "Play without counting mistakes").waitFor();
});

test("a clue outside is tapped in a margin that opens with its tool, and the board then keeps still", async ({
  open,
}) => {
  const page = await openEditor(await open(), 9);
  const hand = await handOn(page, false);
  await takeTool(page, "Sandwich");
  const before = await page.getByRole("grid").boundingBox();
  for (const place of [40, [-0.4, -0.4], [2.5, -0.4]]) await hand(place);
  await page.keyboard.type("99");
  await sees(page, "This puzzle has no solution. No sandwich adds up to 99.");
  assert.deepEqual(await page.getByRole("grid").boundingBox(), before);
  await takeTool(page, "Little killer");
  await hand([-0.4, 2.5]);
  await hand([-0.4, 2.5]);
  await hand([4.6, -0.4], 5, 15);
  const rules = [
    { type: "sandwich", cell: 2, direction: "down", value: 99 },
    { type: "little_killer", cell: 9, direction: "up_right" },
    { type: "little_killer", cell: 5, direction: "down_right" },
  ];
  await soon(() => assert.deepEqual(draftRules(page).rules, rules));
});

test("a drag by keyboard stops at the edge, a smaller size says what it left out, and Done shuts the tools", async ({
  open,
}) => {
  const page = await openEditor(await open(phone()), 9);
  await pressAll(page, "Thermo");
  for (let step = 0; step < 10; step++) await page.keyboard.press("Shift+ArrowRight");
  const rules = [{ type: "thermometer", cells: [0, 1, 2, 3, 4, 5, 6, 7, 8] }];
  await soon(() => assert.deepEqual(draftRules(page).rules, rules));
  await pressAll(page, "Size: 9×9", "6×6");
  const remark = page.getByRole("main").getByText("Some did not fit.");
  await remark.waitFor();
  await pressAll(page, "Undo");
  assert.equal(await remark.count(), 0);
  await pressAll(page, "Done");
  await inSight(named(page, "link", "Solver"));
});

test("a new type of clue is drawn with no network, and checked when that is back", async ({ open }) => {
  const page = await openEditor(await open(), 9);
  await page.waitForLoadState("networkidle");
  const hand = await handOn(page, false);
  await page.context().setOffline(true);
  await takeTool(page, "Renban line");
  await hand(0, 2);
  await named(page, "gridcell", /row 1, column 1.*renban/i).waitFor();
  await button(page, "Try again").waitFor();
  await page.context().setOffline(false);
  await sees(page, "several solutions");
});

test("clues whose code could not be fetched are drawn once the network is back", async ({ open }) => {
  const page = await open();
  await page.route("**/decor/cages.js", (route) => route.abort());
  await openEditor(page, 4);
  await (await handOn(page, false))(0, 1);
  await page.locator(".toast").waitFor();
  await page.context().setOffline(true);
  await page.unroute("**/decor/cages.js");
  await page.context().setOffline(false);
  await named(page, "gridcell", /row 1, column 1.*cage/i).waitFor();
});
