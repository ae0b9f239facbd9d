// What a player is told of the rules, held against the server, and a killer's arithmetic.

import assert from "node:assert/strict";
import { test } from "node:test";
import { combinationsOf, totalOf } from "../src/play/sums.js";
import { startServer } from "./harness.js";
import { importWithWords } from "./words.js";

const { RULE_KEYS } = await importWithWords("wording/rules.js");
const { exampleOf } = await importWithWords("pages/dialogs/examples.js");
const { topicOf, topicsOf } = await importWithWords("pages/dialogs/topics.js");
const { needsBriefing } = await importWithWords("pages/game/variant/briefing.js");
const { sampleOf } = await importWithWords("pages/site/samples.js");

const BLANK = "0".repeat(81);
const sentences = (rules) => topicsOf(rules).map(({ sentence }) => sentence.replaceAll("\u00a0", " "));

test("every example keeps to its rule on every size, and has no digit beyond it", async (t) => {
  const server = await startServer();
  t.after(() => server.stop());
  const player = await server.newPlayer();
  const asked = new Set();
  for (const size of [4, 5, 6, 7, 8, 9]) {
    const rules = [
      ...[1, 3].map((value) => ({ type: "difference", value })),
      ...[2, 3].map((value) => ({ type: "ratio", value })),
      ...[5, 10].map((value) => ({ type: "xv", value })),
      { type: "whisper", gap: Math.ceil(size / 2) },
      { type: "cage", sum: 3 },
    ];
    for (const key of RULE_KEYS.filter((key) => key !== "boxes" || ![5, 7].includes(size))) {
      const topic = topicOf({ size, rules }, key);
      assert.match(topic.sentence, /^[A-Z][^.]+\.$/);
      const { crop, ...example } = exampleOf(topic);
      assert.ok(Math.max(...example.givens) <= size, `${key} on ${size}`);
      const puzzle = JSON.stringify(example);
      if (asked.has(puzzle)) continue;
      asked.add(puzzle);
      const { conflicts } = await player.api("POST", "/puzzles/solve", { puzzle });
      assert.deepEqual(conflicts, [], `${key} on ${size}`);
    }
  }
});

test("each kind's picture can be filled in on a board of the size that it stands for", async (t) => {
  const server = await startServer();
  t.after(() => server.stop());
  const player = await server.newPlayer();
  const { kinds } = await player.api("GET", "/puzzles/kinds");
  const mixes = [4, 5, 6, 7, 8, 9].map((size) => ({ variant: "other", size }));
  const impossible = [];
  for (const { variant, size } of [...kinds, ...mixes]) {
    const { values, givens = values ?? BLANK, rules, crop } = sampleOf({ variant, size });
    // A corner is cut from a 9×9, and is drawn with the gap that is usual there.
    const clues = rules.rules.map((rule) => (rule.gap ? { ...rule, gap: Math.ceil(size / 2) } : rule));
    const board = { ...rules, size: crop ? size : rules.size, rules: clues };
    const puzzle = JSON.stringify({ givens, rules: board });
    const { solution } = await player.api("POST", "/puzzles/solve", { puzzle }).catch(() => ({}));
    if (!solution || board.size > size) impossible.push(`${variant} ${size}`);
  }
  assert.deepEqual(impossible, []);
});

test("dots, X and V say that they may be missing, unless a rule or the setter may say otherwise", () => {
  const marks = [
    { type: "difference", value: 1 },
    { type: "ratio", value: 2 },
    { type: "xv", value: 5 },
  ];
  const partial = (negatives, more) =>
    topicsOf({ size: 9, rules: [...marks, ...negatives.map((type) => ({ type }))], ...more })
      .filter(({ sentence }) => sentence.includes("Such a pair may also have no"))
      .map(({ key }) => key);
  assert.deepEqual(partial([]), ["difference", "ratio", "xv"]);
  assert.deepEqual(partial(["nonconsecutive", "negative_xv"]), ["ratio"]);
  assert.deepEqual(partial(["negative_ratio"]), ["difference", "xv"]);
  assert.deepEqual(partial([], { rule_in_words: true }), []);
  assert.deepEqual(partial([], { text: "All dots are given." }), []);
});

test("sentences are fitted to the puzzle", () => {
  assert.deepEqual(sentences({ size: 7 }), ["Put 1 to 7 in every row and column."]);
  const tall = [0, 2, 4, 27, 29, 31].map((first) => [0, 1, 9, 10, 18, 19].map((cell) => first + cell));
  const rules = [
    { type: "whisper", gap: 4 },
    { type: "nonconsecutive" },
    { type: "difference", value: 1 },
    { type: "whisper", gap: 4 },
  ];
  assert.deepEqual(sentences({ size: 6, regions: tall, rules }), [
    "Put 1 to 6 in every row, column and box.",
    "The digits on either side of a white dot differ by 1.",
    "All white dots are given: cells that share an edge and have no dot never differ by 1.",
    "Digits next to each other on the line differ by at least 4.",
  ]);
});

test("the rules open for one who has not moved, but not over a race's clock unless they are a setter's", () => {
  const opens = (more, undo = []) =>
    needsBriefing({
      game: { id: "a", status: "playing", variant: "killer", rules: { size: 9 }, ...more },
      state: { history: { undo, redo: [] } },
    });
  assert.deepEqual(
    [
      opens({}),
      opens({}, [{}]),
      opens({ status: "solved" }),
      opens({ racing: true }),
      opens({ racing: true, variant: "other" }),
    ],
    [true, false, false, false, true],
  );
});

test("combinations go by the size and the digits that are in, and totals by whole cages and houses", () => {
  const cage = { type: "cage", cells: [9, 10, 11], sum: 12 };
  const listed = (size, held) => combinationsOf(cage, size, held).map((set) => set.join(""));
  assert.deepEqual(
    [listed(6, []), listed(9, [1]), listed(9, [4, 4])],
    [["156", "246", "345"], ["129", "138", "147", "156"], []],
  );
  const rules = { size: 6, rules: [cage] };
  const row = [0, 1, 2, 3, 4, 5];
  assert.equal(totalOf([...row, ...cage.cells], BLANK, rules), 33);
  assert.equal(totalOf([...row, 9], BLANK, rules), undefined);
  assert.equal(totalOf([...row, 9], `${BLANK.slice(0, 9)}4${BLANK.slice(10)}`, rules), 25);
  assert.equal(totalOf(cage.cells, BLANK, { ...rules, reworded: true }), undefined);
});
