// The words of worksheets: on their page, on paper, and where a printed QR code leads.

import { common } from "./common.js";
import { count } from "./controls.js";
import { gallery } from "./gallery.js";
import { kindText } from "./kinds.js";

/** @import {Difficulty, Variant} from "../net/schema.js" */
/** @typedef {{variant: Variant, size: number, difficulty: Difficulty, level?: number}} Order */

/** As "6×6 Killer Sudoku · Easy". @param {Order} order */
const heading = (order) => `${kindText.name(order)} Sudoku · ${common.grade(order)}`.trim();
/** @param {number} first @param {number} pages */
const span = (first, pages) => (pages > 1 ? `pages\u00a0${first}–${first + pages - 1}` : `page\u00a0${first}`);

export const worksheetText = {
  title: "Worksheets",
  lead: "Puzzles to print, each with a QR code that opens it to play.",
  /** @param {number} most */
  count: (most) => `Puzzles (1–${most})`,
  /** @param {number} most */
  countLimit: (most) => `A worksheet has from 1 to ${most} puzzles.`,
  perPage: "To a page",
  answers: { label: "Answers", detail: "On pages of their own, at the end" },
  print: "Print",
  others: "Other puzzles",
  link: "Link to this worksheet",
  closed: "This site is by invitation. To play by a QR code, a pupil who is new here needs one.",
  localhost:
    "A phone cannot follow these QR codes, as this page’s address works only on this computer. To print codes that work, open it by the server’s network address.",

  /** @param {number} number @param {number} total */
  making: (number, total) => `Making puzzle ${number} of ${total}…`,
  /** @param {number} total @param {{puzzles: number, answers: number}} pages */
  ready: (total, { puzzles, answers }) =>
    answers
      ? `${count(total, "puzzle")} on ${span(1, puzzles)}, and answers on ${span(puzzles + 1, answers)}. For A4 or Letter.`
      : `${count(total, "puzzle")} on ${count(puzzles, "page")}. For A4 or Letter.`,
  /** @param {number} total */
  noMore: (total) => `Only ${total} different puzzles of this kind were found. A larger board has more.`,
  smallSums: "At 6 to a page, the cages’ sums are in small print. They are easier to read at 4.",
  changed:
    "These are not the puzzles that this link first gave: the server was upgraded, or the link was changed. The answers here do not fit an earlier printout.",
  stopped: "The worksheet is not whole yet, so it cannot be printed.",
  busy: "The server has been too busy to make puzzles. Wait a moment, and try again.",
  unready: "This worksheet is not whole yet. Close this, and print it once all its puzzles are made.",

  heading,
  /** @param {Order} order */
  answersHeading: (order) => `Answers · ${heading(order)}`,
  name: "Name",
  /** @param {Order} order */
  rules({ variant, size }) {
    if (variant === "jigsaw") return `Put 1 to ${size} in every row, column and outlined region.`;
    const basic = gallery.sentence({ variant: "classic", size });
    return variant === "classic" ? basic : `${basic} ${gallery.sentence({ variant, size })}`;
  },
  /** A bare number would pass for a clue. @param {number} number */
  number: (number) => `No. ${number}`,
  scan: "Scan to play",
  /** @param {number} number */
  play: (number) => `Scan to play puzzle ${number}`,
  /** @param {number} seed */
  imprint: (seed) => `Ninefold · Worksheet ${seed}`,
  /** @param {number} number @param {number} total */
  page: (number, total) => `Page ${number} of ${total}`,
  /** @param {number} number @param {number} total */
  answerPage: (number, total) => `Answers, page ${number} of ${total}`,

  badLink: "This link names no worksheet",
  afresh: "Make a new worksheet",
  takes: {
    /** @param {string[]} values */
    oneOf: (values) => (/** @type {string} */ part) =>
      `Its “${part}” must be ${new Intl.ListFormat("en", { type: "disjunction" }).format(values)}.`,
    /** @param {number} most */
    upTo: (most) => (/** @type {string} */ part) => `Its “${part}” must be a whole number from 1 to ${most}.`,
    mark: () => "Its end is cut off or mistyped.",
  },
  levelsAreClassic: "It names a level. Only classic 9×9 has levels, and each belongs to one difficulty.",
  /** @param {Order} nearest */
  notMade: (nearest) => `No such puzzles are made. The nearest are ${heading(nearest)}.`,

  badCode: "It is cut off or mistyped. Scan the code on the worksheet again.",
  gone: "This server does not make the puzzle that it names. It may have been upgraded since the worksheet was printed.",
};
