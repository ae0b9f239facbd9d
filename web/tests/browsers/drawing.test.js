// What the browser really draws, read from the pixels of a screenshot.

import assert from "node:assert/strict";
import { PNG } from "pngjs";
import { PUZZLE } from "../game.js";
import { play } from "./game.js";
import { testInBoth } from "./suite.js";

/** The least difference, summed over red, green and blue, that counts as a tint, and as ink. */
const TINT = 12;
const INK = 150;

const difference = (one, other) => one.reduce((sum, channel, at) => sum + Math.abs(channel - other[at]), 0);
const steps = (from, to) => Array.from({ length: 100 }, (_, step) => from + ((to - from) * step) / 99);

/** Gives a cell's colour at any point, from (0, 0) at its top left to (1, 1). */
async function pictureOf(phone, game, cell) {
  const box = await game.box(cell);
  const { width, data } = PNG.sync.read(await phone.screenshot());
  const scale = width / (await phone.run(() => innerWidth));
  return (x, y) => {
    const at = 4 * (Math.floor((box.y + y * box.height) * scale) * width + Math.floor((box.x + x * box.width) * scale));
    return [...data.subarray(at, at + 3)];
  };
}

/** Clear of the cell's outline and of its digit. */
const groundOf = (picture) => picture(0.16, 0.5);

/** Whether a bar of ink runs across the middle of the lower half. A 7 has only a thin stem there. */
const hasUnderline = (picture) =>
  steps(0.55, 0.9).some((y) => steps(0.39, 0.59).every((x) => difference(picture(x, y), groundOf(picture)) > INK));

/** Gives a check that a cell's ground differs from that of a cell which nothing tints. */
function tintCheck(phone, game, plain) {
  return async (cell) => {
    const grounds = [groundOf(await pictureOf(phone, game, cell)), groundOf(await pictureOf(phone, game, plain))];
    assert.ok(difference(...grounds) >= TINT, `it is ${grounds[0]}, and a plain cell is ${grounds[1]}`);
  };
}

testInBoth("the board shows its state", async (context) => {
  const { phone, t } = context;
  const game = await play(context);
  const assertTinted = tintCheck(phone, game, 79);
  await game.enter(3, 9);
  await game.enter(74, 7);
  await game.says(74, "7, conflict, wrong");
  await game.enter(1, 3);
  await game.says(1, "3, wrong");
  await game.pick(39);
  await phone.press("Notes", 1, 3, 8, "Notes");
  await game.says(39, "empty, notes 1 3 8");
  await game.pick(40);
  await phone.keepPicture("game");

  await t.test("the selected cell is tinted", () => assertTinted(40));
  await t.test("its row, column and box are tinted", async () => {
    for (const peer of [42, 22, 30]) await assertTinted(peer);
  });
  await t.test("a wrong cell is tinted", () => assertTinted(1));
  await t.test("a conflict is underlined, and no other digit", async () => {
    assert.ok(hasUnderline(await pictureOf(phone, game, 74)));
    assert.ok(!hasUnderline(await pictureOf(phone, game, 37)));
  });
});

testInBoth("a filter tints the cells that it lights", async (context) => {
  const { phone } = context;
  const game = await play(context);
  await phone.press("Tools");
  for (const tab of ["Notes", "Colours", "Highlight"]) {
    await phone.tap("tab", tab);
    await phone.keepPicture(`tools-${tab.toLowerCase()}`);
  }
  await phone.press("Highlight 2");
  await game.says(1, "empty.*, highlighted");
  await phone.keepPicture("filter");
  await tintCheck(phone, game, 79)(1);
  await phone.press("Pad");
  await phone.find("button", "Hint");
});

testInBoth("rules are drawn below the digits and inside their cells", async (context) => {
  const { phone } = context;
  const rules = [
    { type: "cage", cells: [1, 2], sum: 5 },
    { type: "thermometer", cells: [1, 2] },
    { type: "renban", cells: [11, 20, 19] },
    { type: "difference", cells: [1, 2], value: 1 },
    { type: "sandwich", cell: 0, direction: "right", value: 0 },
  ];
  const game = await play(context, {
    puzzle: JSON.stringify({ givens: PUZZLE, rules: { size: 9, rules } }),
    showsRules: true,
  });
  await game.says(1, "empty, thermometer, 1 of 2, next to the right, cage of 5 in 2 cells, white dot to the right, .*");

  await game.pick(2);
  await phone.press("Notes", 2, 3, "Notes");
  await game.pick(79);
  await phone.keepPicture("rules");
  const [bulb, plain] = [await pictureOf(phone, game, 1), await pictureOf(phone, game, 3)];
  assert.ok(difference(bulb(0.5, 0.5), plain(0.5, 0.5)) >= 4 * TINT, "the bulb shows");
  const isDash = (x) => steps(0.84, 0.94).some((y) => difference(bulb(x, y), plain(0.5, 0.5)) > INK);
  assert.deepEqual([...new Set(steps(0.2, 0.8).map(isDash))].sort(), [false, true], "the cage is dashed");
});

testInBoth("a cage's combinations are whole, and those that do not fit are counted", async (context) => {
  const { phone } = context;
  const rules = [{ type: "cage", cells: [29, 38, 46, 47], sum: 20 }];
  const puzzle = JSON.stringify({ givens: PUZZLE, rules: { size: 9, rules } });
  const game = await play(context, { puzzle, showsRules: true });
  await game.pick(29);
  await phone.find("button", /^20 in 4 cells/);
  await phone.keepPicture("combinations");
  const { shown, more, cut } = await phone.run(() => {
    const room = document.querySelector(".remark-words").getBoundingClientRect();
    const sets = [...document.querySelectorAll(".digit-set:not([hidden]), .more-sets")];
    const isCut = ({ right, bottom }) => right > room.right + 1 || bottom > room.bottom + 1;
    return {
      shown: sets.length - 1,
      more: sets.at(-1).textContent,
      cut: sets.filter((set) => isCut(set.getBoundingClientRect())).length,
    };
  });
  assert.ok(shown >= 4);
  assert.deepEqual({ more, cut }, { more: `+${12 - shown}`, cut: 0 });
});
