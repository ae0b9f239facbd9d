// The words of the solver page.

import { cellName } from "./controls.js";

export const solver = {
  title: "Solver",
  box: "Puzzle",
  placeholder: "Type or paste nine rows.\n0 is a blank.",
  keys: "Soft keys",
  default: "Default",
  solve: "Solve It!",
  play: "Play this puzzle",
  watch: "Watch it solved",
  backToText: "Back to the text",
  startOver: "Start over",
  backToMine: "Back to my puzzle",
  earlier: "Earlier puzzle",
  onlyGivens: "Only the givens count here. The digits and pencil marks that a player added are left out.",
  one: "Solved. This is the only solution.",
  many: "This is one solution, and there are others.",
  unknown: "The search gave up on this puzzle. You can still play it, with no hints.",
  inWords: {
    none: "A rule stands only in the setter’s words, and the clues alone leave no solution. You can still play it.",
    many: "A rule stands only in the setter’s words. This board fits the clues, but so do others.",
    one: "A rule stands only in the setter’s words. This board fits the clues, but may not be the setter’s.",
    unknown: "A rule stands only in the setter’s words, and the search gave up. You can still play it.",
  },

  method: "Method",
  methods: { logic: "By logic", backtracking: "By backtracking" },
  onlyBacktracking: "Logic needs a puzzle with one solution under known rules, so this one is solved by backtracking.",
  slider: "Step",
  /** @param {number} number @param {number} total */
  stepOf: (number, total) => `Step ${number.toLocaleString("en")} of ${total.toLocaleString("en")}`,
  /** @param {number} rating */
  rating: (rating) => rating.toFixed(1),
  solved: "Solved",
  /** @param {string} difficulty @param {number} rating */
  logicDone: (difficulty, rating) => `${difficulty}: its hardest step rates ${rating.toFixed(1)}.`,
  backtracking: "Backtracking",
  backtrackingIntro:
    "Try a digit that fits in an empty cell, and go on. When nothing fits, take the last digit back and try another.",
  trying: "Try",
  /** @param {number} cell @param {number} digit */
  tries: (cell, digit) => `A ${digit} fits in ${cellName(cell)}, for now.`.replace("A 8", "An 8"),
  takingBack: "Take back",
  /** @param {number} cell */
  takesBack: (cell) => `That led nowhere, so ${cellName(cell)} is empty again.`,
  backtrackingDone: "Every cell is filled, with no reasoning at all.",
  unfinished: "Still searching",
  backtrackingCutShort: "Plain backtracking needs many more tries than can be shown here.",
};
