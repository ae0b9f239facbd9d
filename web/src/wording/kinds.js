// The kinds of puzzle: their names, and the words for ordering one.

import { text as common } from "../words/common.js";
import { text } from "../words/kinds.js";
import { difficultyName, gradeOf } from "./common.js";
import { listed, sentences } from "./lists.js";

/** @import {Difficulty, Variant} from "../net/schema.js" */
/** @typedef {{variant?: Variant, size?: number}} Kind */
/** @typedef {Kind & {difficulty: Difficulty | null, level?: number | null, technique?: string}} Order */

/** As "Hard 6×6 Killer" or "Level 5", in a sentence. @param {Order} order @param {string} kind Its name, if it needs one. */
function phraseOf({ level, difficulty }, kind) {
  const grade = level ? common.level({ level }) : difficultyName(difficulty);
  return kind ? text.phrase({ difficulty: grade, kind }) : grade;
}

export const kindText = {
  names: text.names,
  /** @param {number} size */
  size: (size) => `${size}×${size}`,
  /** As "Killer", "6×6 Killer" or "4×4". Classic 9×9 needs no name. @param {Kind} kind @returns {string} */
  name({ variant = "classic", size = 9 }) {
    const name = variant === "classic" ? "" : (text.names[variant] ?? text.names.other);
    return size === 9 ? name : name ? text.sized({ size, name }) : kindText.size(size);
  },
  /** The same, where classic 9×9 stands beside others. @param {Kind} kind */
  fullName: (kind) => kindText.name(kind) || text.names.classic,
  /** As "6×6 Killer · Hard", or "Hard · Level 5". @param {Order} order */
  label: (order) => [kindText.name(order), gradeOf(order)].filter(Boolean).join(" · "),

  making: text.making,
  /** @param {Kind} wanted @param {Difficulty[]} made @param {Difficulty} preferred @param {Difficulty} instead */
  otherDifficulty(wanted, made, preferred, instead) {
    const kind = kindText.fullName(wanted);
    return preferred === instead
      ? text.onlyIn({ kind, difficulties: listed("conjunction", made.map(difficultyName)) })
      : text.instead({ kind, preferred: difficultyName(preferred), instead: difficultyName(instead) });
  },
  /** @param {Order} wanted @param {Order[]} ready */
  noneReady(wanted, ready) {
    const nameOf = kindText.name(wanted) ? kindText.fullName : kindText.name;
    const phrases = [...new Set(ready.map((order) => phraseOf(order, nameOf(order))))];
    const none = wanted.technique ? text.noneForTechnique : text.noneReady({ order: phraseOf(wanted, nameOf(wanted)) });
    return sentences(none, ready.length > 0 && text.othersReady({ ready: listed("disjunction", phrases) }));
  },
};
