// A tiny board for each kind, with just enough on it to show the rule. A board of the size asked for could hold it.

import { CELLS, columnOf, rowOf } from "../../board/grid.js";

/** @import {Rule, Rules, Variant} from "../../net/schema.js" */
/** @typedef {{givens?: string, values?: string, rules: Rules, crop?: number[]}} Sample */

/** @param {string} rows Parted by spaces, with a dot for a blank. @param {Rule[]} rules @param {Partial<Rules>} [more] @returns {Sample} */
function sample(rows, rules, more) {
  const lines = rows.replaceAll(".", "0").split(" ");
  const givens = CELLS.map((cell) => lines[rowOf(cell)]?.[columnOf(cell)] ?? "0").join("");
  return { givens, rules: { size: lines.length, rules, ...more } };
}

/** The first box of a 9×9, where a clue is large enough to read. @param {string} rows @param {Rule[]} rules @returns {Sample} */
function corner(rows, rules) {
  return { values: sample(rows, rules).givens, rules: { size: 9, rules }, crop: [3, 3] };
}

/** The cells of each letter. @param {string} rows */
function patches(rows) {
  const lines = rows.split(" ");
  const letters = new Set(rows.replace(/\W/g, ""));
  return [...letters].map((letter) => CELLS.filter((cell) => lines[rowOf(cell)]?.[columnOf(cell)] === letter));
}

/** @type {Record<number, string>} */
const CLASSICS = {
  4: "1..4 .4.2 2.4. .3.1",
  5: "1...5 .3.5. ..5.. .5.2. 5...4",
  6: "1..4.. .5...3 ..1.6. .6.2.. 3...4. ..5..2",
  7: "1..4..7 ..4..7. .4...1. 4..7..3 .6...3. .7..3.. 7..3..6",
  8: "1..4...8 ..7..2.. .3..6..1 6..1..4. .4..7..2 7..2..5. ..6..1.. 8...4..7",
  9: "1..4...8. ..6..9..3 .8..2.4.. 2..5...9. ..7.9.2.. .9...4..7 ..5.7..1. 6..9..3.. .1...5..8",
};

/** For a rule that has no drawing of its own. @param {string} rows @returns {Rules["drawings"]} */
const crosses = (rows) =>
  patches(rows)[0].map((cell) => ({
    type: "text",
    points: [[rowOf(cell), columnOf(cell)]],
    text: "×",
    width: 130,
    ink: "#c8323a",
  }));

/** @type {Record<Variant, (size: number) => Sample>} */
const SAMPLES = {
  classic: (size) => sample(CLASSICS[size], []),
  killer: (size) =>
    corner("..1 ..4 ...", [
      { type: "cage", cells: [1, 2, 11], sum: 7 },
      { type: "cage", cells: [0, 9], sum: size < 9 ? size + 3 : 14 },
      { type: "cage", cells: [10, 18, 19, 20], sum: size < 9 ? 2 * size + 2 : 24 },
    ]),
  jigsaw: (size) =>
    size < 5
      ? sample("..1. 4... ...4 2...", [], { regions: patches("aaab dabb ddcb dccc") })
      : sample("..1.. 5..24 ..... 4.... .....", [], { regions: patches("aaaab eeabb deeeb dddcb dcccc") }),
  diagonal: () => sample("1... .4.. ..2. ...3", [{ type: "rising_diagonal" }, { type: "falling_diagonal" }]),
  windoku: (size) => {
    const windows = patches(size < 9 ? ". .aa .aa" : ". .aaa.bbb .aaa.bbb .aaa.bbb . .ccc.ddd .ccc.ddd .ccc.ddd");
    return { rules: { size, rules: windows.map((cells) => ({ type: "extra_region", cells })) } };
  },
  anti_knight: (size) =>
    size < 5
      ? sample(". .3 . .", [], { drawings: crosses("...a . ...a a.a.") })
      : sample(". . ..3 . .", [], { drawings: crosses(".a.a. a...a . a...a .a.a.") }),
  odd_even: () =>
    corner("1.4 .3. 2..", [
      { type: "odd", cell: 0 },
      { type: "odd", cell: 10 },
      { type: "odd", cell: 20 },
      { type: "even", cell: 2 },
      { type: "even", cell: 18 },
    ]),
  thermo: () => corner("..4 .3. 12.", [{ type: "thermometer", cells: [18, 19, 10, 2] }]),
  arrow: () =>
    corner("3.. .1. ...", [
      { type: "arrow", bulb: [0], lines: [[0, 10, 11]] },
      { type: "arrow", bulb: [20], lines: [[20, 19, 18]] },
    ]),
  kropki: () =>
    corner("34. .2. .1.", [
      { type: "difference", cells: [0, 1], value: 1 },
      { type: "difference", cells: [11, 20], value: 1 },
      { type: "ratio", cells: [1, 10], value: 2 },
      { type: "ratio", cells: [10, 19], value: 2 },
    ]),
  xv: (size) =>
    size < 6
      ? corner("14. 23. ...", [
          { type: "xv", cells: [0, 1], value: 5 },
          { type: "xv", cells: [9, 10], value: 5 },
          { type: "xv", cells: [18, 19], value: 5 },
        ])
      : corner("46. ... 23.", [
          { type: "xv", cells: [0, 1], value: 10 },
          { type: "xv", cells: [2, 11], value: size < 8 ? 5 : 10 },
          { type: "xv", cells: [18, 19], value: 5 },
        ]),
  whispers: (size) => corner(`.${size}. 1.. ...`, [{ type: "whisper", cells: [18, 9, 1, 11, 20], gap: 5 }]),
  renban: () => corner("3.. 24. ..1", [{ type: "renban", cells: [0, 9, 10, 20] }]),
  sandwich: (size) =>
    corner(`13${size} ... ...`, [
      { type: "sandwich", cell: 0, direction: "right", value: 3 },
      { type: "sandwich", cell: 18, direction: "right", value: 0 },
      { type: "sandwich", cell: 1, direction: "down", value: size < 6 ? 2 : 5 },
    ]),
  other: () =>
    corner(". . .", [
      { type: "cage", cells: [0, 1], sum: 3 },
      { type: "thermometer", cells: [18, 9, 10] },
      { type: "renban", cells: [2, 11, 20] },
      { type: "ratio", cells: [19, 20], value: 2 },
    ]),
};

/** @param {import("../../play/kinds.js").Kind} kind */
export const sampleOf = ({ variant, size }) => (SAMPLES[variant] ?? SAMPLES.other)(size);
