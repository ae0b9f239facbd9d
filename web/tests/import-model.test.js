// The editor's model, with no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BLANK } from "../src/pages/import/model/draft.js";
import { flawsOf } from "../src/pages/import/model/flaws.js";
import { NO_HISTORY, recorded, travelled } from "../src/pages/import/model/history.js";
import { traced } from "../src/pages/import/model/path.js";
import { numbered, stroked } from "../src/pages/import/model/setter.js";
import { START } from "../src/pages/import/model/typist.js";
import { startServer } from "./harness.js";
import { importWithWords } from "./words.js";

const { guidanceOn } = await importWithWords("pages/import/toolbox/guidance.js");

const holding = (tool, rules, givens = BLANK.givens) => ({ draft: { givens, rules }, caret: { ...START, tool } });
const after = (typing, ...strokes) => strokes.reduce((next, cells) => stroked(next, { cells }), typing);

test("a jigsaw is traced over the usual boxes, and the regions that are still wrong are the ones marked", () => {
  const regions = [
    [0, 1, 2, 9],
    [3, 12, 21, 30],
    [10, 11, 20, 29],
    [19, 18, 27, 28],
  ];
  const strokes = [[9, 0, 1, 2], ...regions.slice(1)];
  const start = holding("region", { size: 4 });
  assert.deepEqual(guidanceOn(after(start, strokes[0])).lit, [10, 3, 11, 12]);
  assert.deepEqual(
    after(start, ...strokes).draft.rules.regions,
    regions.map((cells) => cells.toSorted((a, b) => a - b)),
  );
  assert.deepEqual(guidanceOn(after(start, [1, 2], [18])).lit, [0, 1, 2, 9, 10]);
});

test("a drag takes a cell only once it is well inside", () => {
  const upTo = (x) => traced([0], { x: 0.5, y: 0.5 }, { x, y: 0.5 }, 9);
  assert.deepEqual(
    [upTo(2.08), upTo(2.3)],
    [
      [0, 1],
      [0, 1, 2],
    ],
  );
});

test("the eraser takes a digit before the cage that it is in", () => {
  const rules = { size: 9, rules: [{ type: "cage", cells: [0, 1] }] };
  const start = holding("eraser", rules, "5".padEnd(81, "0"));
  assert.deepEqual(after(start, [0]).draft, { ...BLANK, rules });
  assert.deepEqual(after(start, [0], [0]).draft, BLANK);
});

test("a digit after Undo begins a new sum", () => {
  const summed = numbered(after(holding("cage"), [0, 1]), 5);
  const history = recorded(NO_HISTORY, { typing: summed });
  const [, { typing }] = travelled(history, "undo", { typing: after(summed, [2, 3]) });
  assert.equal(numbered(typing, 7).draft.rules.rules[0].sum, 7);
});

test("a clone that would run off the board says so, and can still be placed", () => {
  const refused = after(holding("clone"), [0, 1], [26]);
  assert.match(guidanceOn(refused).words, /off the board/);
  assert.deepEqual(after(refused, [25]).draft.rules.rules[0].twins, [25, 26]);
});

test("the first digit of a number that may yet be right is no slip", () => {
  const one = numbered(after(holding("sandwich"), [0, 1]), 1);
  assert.deepEqual([guidanceOn(one).broken, guidanceOn(numbered(one, 2)).broken], [[], []]);
  assert.equal(guidanceOn(numbered(numbered(numbered(one, 2), 9), 9)).words, "No sandwich adds up to 99.");
});

test("a lone clue is called impossible exactly when the server finds no solution", async (context) => {
  const server = await startServer();
  context.after(server.stop);
  const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
  const snake = [0, 1, 2, 3, 4, 5, 14, 13];
  const rules = [
    ...["thermometer", "renban", "nabner", "extra_region", "cage"].flatMap((type) =>
      [3, 4, 6, 7].map((length) => ({ type, cells: snake.slice(0, length) })),
    ),
    ...upTo(12).flatMap((value) => [
      ...["difference", "ratio", "xv"].map((type) => ({ type, cells: [0, 1], value })),
      { type: "whisper", cells: [0, 1], gap: value },
      { type: "cage", cells: [0, 1], sum: value },
    ]),
    ...upTo(22).flatMap((value) => [
      ...["sandwich", "x_sum", "skyscraper"].map((type) => ({ type, cell: 0, direction: "right", value })),
      { type: "little_killer", cell: 18, direction: "up_right", value: value + 18 },
    ]),
    { type: "arrow", bulb: [0], lines: [snake] },
  ];
  for (const rule of rules) {
    const draft = { ...BLANK, rules: { size: 6, rules: [rule] } };
    const { solutions } = await server.playerOf(null).api("POST", "/puzzles/solve", { puzzle: JSON.stringify(draft) });
    assert.equal(flawsOf(draft).length > 0, solutions === "none", JSON.stringify(rule));
  }
});
