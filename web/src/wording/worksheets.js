// What a worksheet says of its puzzles.

import { text } from "../words/worksheets.js";
import { gradeOf } from "./common.js";
import { kindSentence } from "./gallery.js";
import { kindText } from "./kinds.js";
import { sentences } from "./lists.js";

/** @import {Order} from "../play/kinds.js" */

/** As "6×6 Killer Sudoku · Easy". @param {Order} order */
export function sheetHeading(order) {
  const [kind, grade] = [kindText.name(order), gradeOf(order)];
  return kind ? text.headingOfKind({ kind, grade }) : text.heading({ grade });
}

/** @param {Order} order */
export function rulesOf({ variant, size }) {
  if (variant === "jigsaw") return text.jigsawRule({ size });
  const basic = kindSentence({ variant: "classic", size });
  return variant === "classic" ? basic : sentences(basic, kindSentence({ variant, size }));
}

/** @param {number} first @param {number} pages */
const span = (first, pages) => text.span({ pages, first, last: first + pages - 1 });

/** @param {number} total @param {{puzzles: number, answers: number}} pages */
export const summaryOf = (total, { puzzles, answers }) =>
  answers
    ? text.readyWithAnswers({ total, front: span(1, puzzles), back: span(puzzles + 1, answers) })
    : text.ready({ total, pages: puzzles });
