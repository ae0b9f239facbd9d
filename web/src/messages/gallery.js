// The words of the gallery of kinds: a sentence on each, which holds for every puzzle that is generated.

import { kindText } from "./kinds.js";

/** @import {Variant} from "../net/schema.js" */

/** @type {Record<Variant, (size: number) => string>} */
const sentences = {
  classic: (size) => `Put 1 to ${size} in every ${[5, 7].includes(size) ? "row and column" : "row, column and box"}.`,
  killer: () => "The digits in a cage never repeat, and add up to its number.",
  jigsaw: () => "Winding regions take the place of the boxes.",
  diagonal: () => "No digit repeats on a marked diagonal.",
  windoku: (size) => `${size < 9 ? "The" : "Each"} shaded window also holds 1\u00a0to\u00a0${size}.`,
  anti_knight: () => "Cells a chess knight’s move apart never hold the same digit.",
  odd_even: () => "Circles hold odd digits, and squares even ones.",
  thermo: () => "Digits rise along a thermometer, from its bulb.",
  arrow: () => "The digits along an arrow add up to the one in its circle.",
  kropki: () => "A white dot joins digits 1 apart, a black one a digit and its double. Not all dots are given.",
  xv: (size) =>
    `Digits across ${size < 6 ? "a V add up to 5" : "an X add up to 10, across a V to 5"}, and no other neighbours do.`,
  whispers: (size) => `Neighbours on a line differ by at least ${Math.ceil(size / 2)}.`,
  renban: () => "A line holds a run of consecutive digits, in any order.",
  sandwich: (size) => `A number outside adds up the digits between the 1 and the ${size}.`,
  other: () => "It has rules of its own, which show with the board.",
};

export const gallery = {
  title: "Kinds and sizes",
  size: "Size",
  variant: "Kind",
  change: "Change",
  changeKind: "Change the kind or size",
  /** @param {string} order */
  choose: (order) => `Choose ${order}`,
  sizeHelp: "Children do well to start with 4×4.",
  /** @param {{variant: Variant, size: number}} kind */
  sentence: ({ variant, size }) => (sentences[variant] ?? sentences.other)(size),
  /** @param {number[]} sizes */
  only: (sizes) => `${sizes.map(kindText.size).join(", ")} only`,
  /** @param {Variant} variant @param {number[]} sizes @param {string} instead The name of a size or a variant. */
  forced: (variant, sizes, instead) => `${kindText.onlyIn(variant, sizes)}, so it is now ${instead}.`,
};
