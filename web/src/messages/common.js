// The message table is this folder: a part for each page, which loads with it. This part is for all of them.

/** @import {Difficulty} from "../net/schema.js" */

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefe\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Makes what a person typed safe in a sentence: it cannot reorder the words around it. @param {string} typed */
export function isolated(typed) {
  const plain = typed.replace(/\p{Bidi_Control}/gu, "");
  return RIGHT_TO_LEFT.test(plain) ? `\u2068${plain}\u2069` : plain;
}

export const common = {
  offline: "The server cannot be reached.",
  signedOut: "This device is signed out.",
  retry: "Try again",
  close: "Close",
  cancel: "Cancel",
  difficulties: { easy: "Easy", medium: "Medium", hard: "Hard", diabolical: "Diabolical" },
  /** @param {Difficulty | null} difficulty */
  difficulty: (difficulty) => (difficulty && common.difficulties[difficulty]) || "Unrated",
  /** @param {number} level */
  level: (level) => `Level\u00a0${level}`,
  /** As "Hard · Level 5", or "Hard". @param {{difficulty: Difficulty | null, level?: number | null}} puzzle */
  grade: ({ difficulty, level }) => common.difficulty(difficulty) + (level ? ` · ${common.level(level)}` : ""),
  /** @param {string | null} name */
  name: (name) => isolated(name ?? "") || "Guest",
  /** The server's words, which may be a clause. @param {string} clause */
  sentence: (clause) => clause.charAt(0).toUpperCase() + clause.slice(1) + (/[.!?]$/.test(clause) ? "" : "."),
  /** As 4:05 or 1:04:05. @param {number} ms */
  clock: (ms) =>
    (ms < 3_600_000 ? "" : `${Math.floor(ms / 3_600_000)}:`) +
    new Date(ms).toISOString().slice(ms < 600_000 ? 15 : 14, 19),
};
