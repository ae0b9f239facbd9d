// Each rule's name, and a sentence on it for someone who has never met it.

import { isolated } from "./common.js";

/** @import {Rule} from "../net/schema.js" */
/**
 * What a sentence is fitted to.
 * @typedef {object} Facts
 * @property {number} size
 * @property {Rule[]} own The puzzle's rules of this type.
 * @property {(type: Rule["type"]) => number[]} values The different values or gaps of a type's rules, lowest first.
 * @property {boolean} boxed Whether its regions are boxes.
 */
/** @typedef {[name: string, sentence: (facts: Facts) => string]} Wording */

/** @param {"conjunction" | "disjunction"} type @returns {(items: (string | number)[]) => string} */
const listing = (type) => (items) => new Intl.ListFormat("en-GB", { type }).format(items.map(String));
const [and, or] = [listing("conjunction"), listing("disjunction")];

/** @param {number} from @param {number} to */
const span = (from, to) => (from === to ? `${from}` : `${from}–${to}`);
/** @param {number} size */
const digitsTo = (size) => Array.from({ length: size }, (_, index) => index + 1);
/** @param {number} size */
const allDigits = (size) => (size === 4 ? and(digitsTo(size)) : `1\u00a0to\u00a0${size}`);
/** @param {Facts} facts */
const box = ({ boxed }) => (boxed ? "box" : "region");
/** @param {number} ratio */
const times = (ratio) => (ratio === 2 ? "double" : `${ratio} times`);
/** @param {Facts} facts */
const undotted = ({ values }) => (values("difference").length + values("ratio").length ? " and have no dot" : "");

/** What the rows, columns and regions ask. @type {Record<"boxes" | "regions" | "patches" | "boxless", Wording>} */
const grounds = {
  boxes: ["Sudoku", ({ size }) => `Put ${allDigits(size)} in every row, column and box.`],
  regions: ["Jigsaw", ({ size }) => `Put ${allDigits(size)} in every row, column and region with a thick outline.`],
  patches: [
    "Regions",
    ({ size }) => `Put ${allDigits(size)} in every row and column, with no repeat inside a thick outline.`,
  ],
  boxless: ["No boxes", ({ size }) => `Put ${allDigits(size)} in every row and column.`],
};

/** @type {Record<Rule["type"], Wording>} */
const types = {
  rising_diagonal: ["Rising diagonal", () => "No digit repeats on the diagonal from bottom left to top right."],
  falling_diagonal: ["Falling diagonal", () => "No digit repeats on the diagonal from top left to bottom right."],
  disjoint_groups: [
    "Disjoint groups",
    (facts) => `A digit never takes the same place in one ${box(facts)} as in another.`,
  ],
  extra_region: [
    "Extra region",
    ({ own, size }) =>
      own.every(({ cells }) => cells?.length === size)
        ? `Each shaded region also holds ${allDigits(size)}.`
        : "No digit repeats in a shaded region.",
  ],
  anti_knight: [
    "Anti-knight",
    () => "Cells a knight’s move apart, two one way and one across, never hold the same digit.",
  ],
  anti_king: ["Anti-king", () => "Cells that touch, even at a corner, never hold the same digit."],
  odd: ["Odd cell", ({ size }) => `A grey circle holds an odd digit: ${or(digitsTo(size).filter((n) => n % 2))}.`],
  even: [
    "Even cell",
    ({ size }) => `A grey square holds an even digit: ${or(digitsTo(size).filter((n) => n % 2 < 1))}.`,
  ],
  candidates: ["Listed digits", () => "A cell with small digits printed in it holds one of those."],
  maximum: ["Maximum", () => "A cell with arrows pointing out is higher than each neighbour that they point at."],
  minimum: ["Minimum", () => "A cell with arrows pointing in is lower than each neighbour that they come from."],
  clone: ["Clone", () => "Shapes that are marked alike hold the same digits in the same places."],
  quadruple: [
    "Quadruple",
    () => "Every digit in a circle is in one of the four cells around it, as often as it is listed.",
  ],
  difference: [
    "White dot",
    ({ values }) => {
      const [least, ...more] = values("difference");
      const by = more.length ? `the number in it${least === 1 ? ", or by 1 if it has none" : ""}` : least;
      return `The digits on either side of a white dot differ by ${by}.`;
    },
  ],
  ratio: [
    "Black dot",
    ({ values }) => {
      const ratios = values("ratio");
      if (ratios.length < 2)
        return `Of the digits on either side of a black dot, one is ${times(ratios[0])} the other.`;
      return `Across a black dot, one digit is the other times the number in it${ratios.includes(2) ? ", or times 2 if it has none" : ""}.`;
    },
  ],
  xv: [
    "X and V",
    ({ values }) => {
      const marks = values("xv").map((sum) => ({ 5: "a V", 10: "an X" })[sum] ?? `a small ${sum}`);
      const sums = values("xv").map((sum, at) => `${at ? `of ${marks[at]}` : `${marks[at]} add up`} to ${sum}`);
      return `The digits on either side of ${sums.join(", and ")}.`;
    },
  ],
  nonconsecutive: [
    "Non-consecutive",
    (facts) =>
      `${`${facts.values("difference")}` === "1" ? "All white dots are given: cells" : "Cells"} that share an edge${undotted(facts)} never differ by 1.`,
  ],
  negative_ratio: [
    "All black dots given",
    (facts) => {
      const ratios = facts.values("ratio");
      return `Cells that share an edge${undotted(facts)} never hold a digit and ${or((ratios.length ? ratios : [2]).map(times))} that digit.`;
    },
  ],
  negative_xv: ["All X and V given", () => "Cells that share an edge and have no X or V never add up to 5 or 10."],
  cage: [
    "Cage",
    ({ own }) => {
      const summed = own.filter(({ sum }) => sum !== undefined).length;
      if (!summed) return "No digit repeats in a dashed cage.";
      return `The digits in a dashed cage never repeat, and add up to the number in its corner${summed < own.length ? ", if it has one" : ""}.`;
    },
  ],
  arrow: [
    "Arrow",
    ({ own }) =>
      `The digits along an arrow, which may repeat, add up to the ${
        own.some(({ bulb = [] }) => bulb.length > 1)
          ? "number in its circle or pill, read rightwards or downwards"
          : "digit in its circle"
      }.`,
  ],
  double_arrow: ["Double arrow", () => "The digits along the line add up to the same as the two circles at its ends."],
  region_sum: [
    "Region sum line",
    (facts) => `Each stretch of the line within a ${box(facts)} adds up to the same total.`,
  ],
  zipper: [
    "Zipper line",
    () => "Digits equally far from the middle of the line add up to the same total: the middle digit, if there is one.",
  ],
  thermometer: ["Thermometer", () => "Digits rise from the bulb to the tip, by any amount."],
  slow_thermometer: ["Slow thermometer", () => "Digits rise or stay the same from the bulb to the tip."],
  palindrome: ["Palindrome", () => "The digits along the line read the same from either end."],
  whisper: [
    "Whisper line",
    ({ size, values }) => {
      const [gaps, usual] = [values("whisper"), Math.ceil(size / 2)];
      const shown = `the number on it${gaps.includes(usual) ? `, or by ${usual} if it has none` : ""}`;
      return `Digits next to each other on the line differ by at least ${gaps.length > 1 ? shown : gaps[0]}.`;
    },
  ],
  renban: ["Renban line", () => "The line holds a run of digits with no gap and no repeat, in any order."],
  nabner: ["Nabner line", () => "No two digits anywhere on the line are the same, or differ by 1."],
  between: [
    "Between line",
    () => "Each digit on the line is above the digit in one circle, and below that in the other.",
  ],
  lockout: [
    "Lockout line",
    ({ size }) =>
      `The two diamonds differ by at least ${Math.floor(size / 2)}, and each digit on the line is above both or below both.`,
  ],
  entropic: [
    "Entropic line",
    ({ size }) => {
      const outer = Math.floor((size + 1) / 3);
      const [low, middle, high] = [span(1, outer), span(outer + 1, size - outer), span(size - outer + 1, size)];
      return `Any three cells in a row on the line hold a low digit (${low}), a middle one (${middle}) and a high one (${high}).`;
    },
  ],
  modular: [
    "Modular line",
    ({ size }) => {
      const groups = [1, 2, 0].map(
        (rest) =>
          `(${digitsTo(size)
            .filter((n) => n % 3 === rest)
            .join(",\u00a0")})`,
      );
      return `Any three cells in a row on the line hold one digit from each of ${and(groups)}.`;
    },
  ],
  little_killer: [
    "Little killer",
    () => "A number outside is the sum of the diagonal that its arrow points along, where digits may repeat.",
  ],
  sandwich: [
    "Sandwich",
    ({ size }) => `A number outside is the sum of the digits between the 1 and the ${size} in its row or column.`,
  ],
  x_sum: ["X-sum", () => "A number outside is the sum of the nearest digits, and the first of them says how many."],
  skyscraper: [
    "Skyscraper",
    () =>
      "A number outside counts the digits that can be seen from there, where a higher digit hides lower ones behind it.",
  ],
  column_indexer: [
    "Column index",
    () => "A marked cell in column 1 says which column has the 1 of its row, one in column 2 the 2, and so on.",
  ],
  row_indexer: [
    "Row index",
    () => "A marked cell in row 1 says which row has the 1 of its column, one in row 2 the 2, and so on.",
  ],
  box_indexer: [
    "Box index",
    (facts) =>
      `Counting a ${box(facts)}’s cells as you read, a marked first cell says which one has the 1, a second cell the 2, and so on.`,
  ],
};

export const ruleText = {
  /** By the kind of regions, or by a rule's type. */
  wordings: { ...grounds, ...types },
  /** @type {Wording} */
  unknown: ["Special rule", () => "This puzzle has a rule that is newer than this page."],
  /** Where no rule says that all of them are given. */
  noDot: "Such a pair may also have no dot.",
  noLetter: "Such a pair may also have no X or V.",
  title: "Rules",
  agree: "Got it",
  /** @param {string} author */
  by: (author) => `by ${isolated(author)}`,
  reworded: "The setter’s words change what some clue means, so go by them.",
};
