// The words of the editor's tools for drawing a variant.

import { cellName, count } from "./controls.js";
import { ruleText } from "./rules.js";

/** Tools that are no rule, or one of several for theirs. @type {Record<string, string>} */
const NAMES = {
  digit: "Digits",
  region: "Region",
  eraser: "Eraser",
  x: "X",
  v: "V",
  pill: "Two-digit arrow",
  long_pill: "Three-digit arrow",
};

/** Where a name is too long to stand under an icon. @type {Record<string, string>} */
const SHORT = {
  thermometer: "Thermo",
  slow_thermometer: "Slow",
  pill: "2-digit",
  long_pill: "3-digit",
};

/** @param {string} id A tool, or a type of rule. */
const nameOf = (id) => NAMES[id] ?? ruleText.wordings[/** @type {"cage"} */ (id)][0];
/** @param {number} number @param {string} thing */
const have = (number, thing) => `${count(number, thing)} ${number === 1 ? "has" : "have"}`;

export const toolbox = {
  tools: "Tools",
  nameOf,
  /** @param {string} id */
  shortNameOf: (id) => SHORT[id] ?? nameOf(id).replace(/ (line|cell|dot|region|digits)$/, ""),
  more: "More",
  allTools: "All tools",
  groups: {
    groups: "Cages and regions",
    lines: "Lines",
    between: "Between cells",
    cells: "In a cell",
    outside: "Outside",
  },

  /** @param {number} size */
  sized: (size) => `${size}×${size}`,
  /** @param {number} size */
  sizeButton: (size) => `Size: ${size}×${size}`,
  size: "Size",
  resizing: "Whatever has no place on the new board is left out. Undo brings it back.",
  leftOut: "Some did not fit. Undo brings it back.",

  rules: "Rules",
  rulesTitle: "Rules of the whole board",
  windoku: { label: "Windoku", detail: "No digit repeats in the shaded boxes between the usual ones." },
  inWords: {
    label: "A rule stands only in the text",
    detail: "The puzzle then gives no hints, and counts no mistakes.",
  },
  /** @param {number} drawings */
  dropDrawings: (drawings) => `Remove ${count(drawings, "drawing")}`,
  words: "Title",
  wordsTitle: "Title, author and text",
  fields: { title: "Title", author: "Author", text: "The rules in your words" },
  /** @param {number} limit */
  atLimit: (limit) => `That is the limit of ${count(limit, "character")}.`,
  /** @param {number} limit */
  tooMany: (limit) => `A puzzle has at most ${limit} rules.`,
  done: "Done",

  noRegions: "Remove all",
  usualBoxes: "Usual boxes",
  dropRegion: "Remove this one",

  /** How each shape is drawn. */
  how: {
    digit: "Type the givens. Each digit moves on to the next cell.",
    eraser: "Tap a clue to remove it, or drag over several.",
    region: "Drag over all of a region’s cells, or out of a region to grow it.",
    cage: "Drag over a cage’s cells, then type its sum.",
    patch: "Drag over the cells, or tap them in turn.",
    twins: "Drag over a shape, then tap where its copy begins.",
    line: "Drag from the line’s first cell, or tap its cells in turn.",
    arrow: "Drag from the circle to the tip.",
    dot: "Tap the edge between two cells. Tap again to remove it.",
    corner: "Tap where four cells meet, then type the digits.",
    spot: "Tap a cell. Tap again to remove the mark.",
    pencilled: "Tap a cell, then type the digits that it may hold.",
    outside: "Tap in the margin, then type the number.",
    slanted: "Tap in the margin, or drag along the diagonal.",
  },
  keys: "Arrows move, Shift with an arrow drags, and Space taps. Escape lets go, and Delete removes.",
  /** What there is to do with what was drawn or picked. @type {Record<string, string | undefined>} */
  next: {
    cage: "Type a new sum, or tap cells to add or drop them.",
    patch: "Tap cells to add or drop them.",
    line: "Drag from its end to lengthen or shorten it.",
    arrow: "Drag from its tip to change it, or from its circle for another line.",
    corner: "Type up to four digits.",
    outside: "Type its number.",
  },
  turnIt: "Type its sum, or tap it again to turn it.",
  nextCell: "Now tap the next cell.",
  placeCopy: "Now tap where the copy of its first cell goes.",
  overhangs: "The copy would run off the board.",
  typeSum: "Type its sum.",
  /** @param {number} gap */
  gap: (gap) => `Neighbours differ by at least ${gap}. Type a digit to change that.`,
  dotNumber: "Type a digit to give this dot another number.",

  /** @param {number} cells */
  uncaged: (cells) => `${have(cells, "cell")} no cage yet.`,
  /** @param {number} cages */
  sumless: (cages) => `${have(cages, "cage")} no sum.`,
  /** @param {number} due */
  tiled: (due) => `Every cell is caged, and the sums total ${due}.`,
  overlapping: "Every cell is caged, and some are in two cages.",
  /** @param {number} cells @param {number} size */
  regionSize: (cells, size) => `This region has ${cells} of ${size} cells.`,
  /** @param {number} size */
  jigsaw: (size) => `Each region has ${size} cells.`,
  boxless: "Drag over the cells of each region.",

  /** For a screen reader. @param {string} id @param {number[]} cells @param {string} number */
  held: (id, cells, number) =>
    `${nameOf(id)}${number && ` ${number}`}, ${cells.length > 1 ? `${cells.length} cells from` : "at"} ${cellName(cells[0])}.`,
  /** @param {string} id */
  marked: (id) => `${nameOf(id)} marked.`,
  removed: "Removed.",
};
