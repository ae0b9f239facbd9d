// The words for a puzzle that someone brings: what it is, and whether it can be played.

import { cellName, count } from "./controls.js";

const CELLS_NAMED = 4;

/** @param {number[]} cells */
const cellNames = (cells) =>
  cells.slice(0, CELLS_NAMED).map(cellName).join("; ") + (cells.length > CELLS_NAMED ? " and more" : "");

export const puzzle = {
  title: "Import a puzzle",
  lead: "From a forum, a file, a link or a newspaper.",
  sharedTitle: "A puzzle for you",
  offerTitle: "Play this puzzle?",
  source: "Paste a puzzle or a link",
  sourceShort: "Paste a puzzle",
  sourceHelp: "81 digits, nine rows, an f-puzzles or SudokuPad link, a forum’s killer, .sdk, CSV, JSON and more.",
  chooseFile: "Choose a file",
  clear: "Clear",
  correct: "Correct it",
  edit: "Edit",
  fetchRules: "Reload to see the rules",
  opening: "Opening the puzzle…",
  badLink: "This link does not open",
  cutShort: "The link is cut short. Copy all of it, and try again.",
  /** @param {string} author */
  by: (author) => `by ${author}`,
  undo: "Undo",
  redo: "Redo",
  cleared: "Cleared. Undo brings it back.",
  replaced: "The board that you made was replaced. Undo brings it back.",
  travelled: { undo: "Undone.", redo: "Redone." },
  goOn: "Go on with an earlier draft",
  drafts: "Earlier drafts",
  /** @param {number} size @param {number} givens @param {number} clues */
  draftOf: (size, givens, clues) =>
    [`${size}×${size}`, givens && count(givens, "given"), clues && count(clues, "clue")].filter(Boolean).join(", "),
  boardKept: "The board is as you left it.",
  listKept: "The list and the board are as you left them.",
  empty: "There is nothing in it.",
  tooLarge: "That file is larger than 4 MiB.",

  board: "Puzzle to import",
  pad: "Digits",
  erase: "Erase",
  blank: "Blank",
  remove: "Remove",
  variant: "Variant",
  done: "Done",
  /** @param {number} size */
  noSuchDigit: (size) => `This board has the digits 1 to ${size}.`,
  typing: "What you type",
  layers: { givens: "Givens", own: "My digits" },
  typeHere: {
    givens: "Type the printed digits into the board. Stuck? Add your own under “My digits”.",
    own: "Type the digits that you have filled in. Givens are passed over.",
  },
  isGiven: "That digit is a given. Choose “Givens” to change it.",
  /** @param {number} cell @param {number} digit */
  typed: (cell, digit) => `${digit || "Blank"} at ${cellName(cell)}`,

  /** @param {number} puzzles */
  found: (puzzles) => `${count(puzzles, "puzzle")} found`,
  /** @param {number} number */
  numbered: (number) => `Puzzle ${number.toLocaleString("en")}`,
  previous: "Previous puzzles",
  next: "Next puzzles",
  goTo: "Go to number",
  /** @param {string} fault The reader's words for it. */
  leftOut: (fault) => `Left out: ${fault}`,
  /** @param {number} more */
  moreWarnings: (more) => `And ${count(more, "more warning")}.`,

  checking: "Checking the puzzle…",
  /** A verdict in one line, on the button that leads to the rest of it. */
  gists: {
    one: "One solution: ready to play",
    clashing: "Your digits clash: see more",
    many: "Several solutions: see more",
    none: "No solution: see why",
    failed: "Not checked: see why",
    words: "A rule in words: see more",
    unknown: "Too hard to check: see more",
    unrated: "Too hard to rate: see more",
    unready: "Regions unfinished: see why",
    checking: "Checking…",
  },
  /** The same in a word or two. One solution goes by its difficulty. */
  words: {
    clashing: "Clash",
    many: "Several",
    none: "No solution",
    failed: "Not checked",
    words: "In words",
    unknown: "Too hard",
    unrated: "Too hard",
    unready: "Unfinished",
    checking: "Checking",
  },
  /** @param {number} total @param {number} due */
  total: (total, due) =>
    `The sums total ${total}: ${Math.abs(total - due)} ${total > due ? "more" : "less"} than the ${due} of a full board.`,
  /** @param {{size: number, loose: number[], large: number[][], small: number[][]}} faults */
  regionFaults({ size, loose, large, small }) {
    const have = (/** @type {unknown[]} */ some) =>
      `${count(some.length, "region")} ${some.length > 1 ? "have" : "has"}`;
    if (large.length > 0)
      return `${have(large)} more than ${size} cells${small.length > 0 ? `, and ${small.length} ${small.length > 1 ? "have" : "has"} fewer` : ""}.`;
    if (loose.length > 0) return `${count(loose.length, "cell")} ${loose.length > 1 ? "are" : "is"} in no region yet.`;
    return `${have(small)} fewer than ${size} cells.`;
  },
  acceptRegions: "Check it as it is",
  /** @param {string} word */
  seeVerdict: (word) => `${word}: see the verdict`,
  /** @param {string} fault The reader's words for it. */
  unfit: (fault) => `It cannot be checked: ${fault.replace(/^(no puzzle found|line \d+): /i, "").replaceAll("`", "")}`,
  tooOften: "Too many puzzles were checked from here just now. Wait a moment, and try again.",
  busy: "The server is busy with other hard puzzles. Try again in a moment.",
  inWords: "A rule stands only in the text",
  underKnown: {
    none: "The clues alone leave no solution.",
    many: "The clues alone leave several solutions.",
    one: "The clues alone leave one solution.",
    unknown: "The clues alone are too hard to check.",
  },
  ownSolution: "There are no hints. The link holds the solution, and you play against that.",
  noOwnSolution: "There are no hints, and no solution to count mistakes by.",
  drawings: "No known rule accounts for some drawings, so read the setter’s words.",
  unknown: "The search gave up, so it is not known how many solutions this has. It can be played, with no hints.",
  tooHard: "It has one solution, but is too hard to rate or give hints on. Add a clue or a given to play it here.",
  manyUnderRules: "This puzzle has several solutions. A clue or a given may be missing.",
  /** It follows `none`. @param {boolean} givens @param {boolean} clues */
  mayBeWrong: (givens, clues) =>
    `${givens ? (clues ? "A clue or a given" : "A given") : clues ? "A clue" : "A region"} may be wrong.`,
  /** It follows `none`. @param {number} due @param {boolean} givens */
  despiteTotal: (due, givens) =>
    `The sums do total ${due}, so look for two that are swapped${givens ? ", a wrong given," : ""} or a cell in the wrong cage.`,
  /** @param {{type: string, cells: number[], number?: number}} flaw */
  impossible({ type, cells: { length }, number }) {
    const addsUp = `${count(length, "cell")} cannot add up to ${number}.`;
    /** @type {Record<string, string | false>} */
    const sentences = {
      cage: number !== undefined && addsUp,
      little_killer: addsUp,
      xv: addsUp,
      thermometer: `Digits cannot rise through ${length} cells.`,
      nabner: `A nabner line cannot have ${length} cells.`,
      arrow: "This arrow is too long for its circle.",
      whisper: `No two digits differ by ${number} or more.`,
      difference: `Neighbours cannot differ by ${number}.`,
      ratio: `Neighbours cannot be in the ratio 1:${number}.`,
      sandwich: `No sandwich adds up to ${number}.`,
      x_sum: `No X-sum adds up to ${number}.`,
      skyscraper: `No line shows ${count(number ?? 0, "skyscraper")}.`,
    };
    return sentences[type] || `${length} cells cannot all differ.`;
  },
  /** It follows `impossible`. @param {number} cell */
  clueAt: (cell) => `See the clue at ${cellName(cell)}.`,
  /** @param {number[]} cells */
  breach: (cells) => `Some givens break a rule, so there is no solution: ${cellNames(cells)}.`,
  /** @param {string} difficulty @param {number} rating */
  rated: (difficulty, rating) => `${difficulty}, rated ${rating.toFixed(1)}`,
  /** @param {number} givens */
  unique: (givens) => `${givens ? count(givens, "given") : "No givens"} and one solution.`,
  /** @param {number} givens */
  tooFew: (givens) => `${count(givens, "given")} so far. A puzzle with one solution has at least 17.`,
  complete: "This grid is already complete.",
  /** @param {number[]} cells */
  clash: (cells) => `Some givens clash, so there is no solution: ${cellNames(cells)}.`,
  none: "This puzzle has no solution.",
  /** It follows `none` or `clash`. @param {number[]} cells */
  suspects: (cells) =>
    cells.length === 1
      ? `Another digit in the highlighted cell (${cellNames(cells)}) would give exactly one.`
      : `Another digit in any one of the ${cells.length} highlighted cells would give exactly one.`,
  /** @param {number} digits @param {boolean} marks */
  progress: (digits, marks) =>
    digits ? `${count(digits, "digit")} filled in${marks ? ", with pencil marks" : ""}.` : "With pencil marks.",
  /** It follows `progress`. @param {number[]} cells */
  ownClash: (cells) =>
    cells.length === 1 ? `The one in ${cellNames(cells)} clashes.` : `${cells.length} of them clash.`,
  solvedAlready: "It has been solved already, so it starts from the givens.",
  play: "Play this puzzle",
  playAmbiguous: "Play without counting mistakes",
  carryOn: "Continue as it stood",
  carryOnAmbiguous: "Continue without counting mistakes",
  together: "Play together",
  race: "Race",
  share: "Share",
  shareTitle: "Share this puzzle",
  linksLackSolution:
    "These links leave out the solution, which this puzzle needs for counting mistakes. To keep it, send the setter’s own link.",
  hint: "Get a hint",
  fromGivens: "Start from the givens",
};
