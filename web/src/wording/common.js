// Words for the things that every page shows. This folder chooses among messages and formats their values; it has no words.

import { text } from "../words/common.js";
import { LANGUAGE } from "../words/language.js";

/** @import {Difficulty} from "../net/schema.js" */

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefe\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Makes what a person typed safe in a sentence: it cannot reorder the words around it. @param {string} typed */
export function isolated(typed) {
  const plain = typed.replace(/\p{Bidi_Control}/gu, "");
  return RIGHT_TO_LEFT.test(plain) ? `\u2068${plain}\u2069` : plain;
}

/** @param {string | null} name */
export const playerName = (name) => isolated(name ?? "") || text.guest;

/** @param {Difficulty | null} difficulty */
export const difficultyName = (difficulty) => (difficulty && text.difficulties[difficulty]) || text.unrated;

/** As "Hard · Level 5", or "Hard". @param {{difficulty: Difficulty | null, level?: number | null}} puzzle */
export const gradeOf = ({ difficulty, level }) =>
  difficultyName(difficulty) + (level ? ` · ${text.level({ level })}` : "");

/** The server's words, which may be a clause. @param {string} words */
export function asSentence(words) {
  const clause = words.charAt(0).toUpperCase() + words.slice(1);
  return /\p{Sentence_Terminal}$/u.test(clause) ? clause : text.sentence({ clause });
}

/** As 4:05 or 1:04:05. @param {number} ms */
export const asClock = (ms) =>
  (ms < 3_600_000 ? "" : `${Math.floor(ms / 3_600_000)}:`) +
  new Date(ms).toISOString().slice(ms < 600_000 ? 15 : 14, 19);

/** A date names the same day in every time zone. @param {string} date @param {Intl.DateTimeFormatOptions} parts */
export const dated = (date, parts) => new Date(date).toLocaleDateString(LANGUAGE, { ...parts, timeZone: "UTC" });

/** As "Mar 9". @param {string} date */
export const shortDate = (date) => dated(date, { month: "short", day: "numeric" });

/** @param {number} cell */
export const cellName = (cell) => text.cell({ row: Math.floor(cell / 9) + 1, column: (cell % 9) + 1 });

/** The values of a message that reads out some digits, or none. @param {number[]} digits */
export const digitList = (digits) => ({ digits: digits.join(" "), count: digits.length });
