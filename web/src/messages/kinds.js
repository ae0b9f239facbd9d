// The kinds of puzzle: their names, and the words for ordering one.

import { common } from "./common.js";

/** @import {Difficulty, Variant} from "../net/schema.js" */
/** @typedef {{variant?: Variant, size?: number}} Kind */
/** @typedef {Kind & {difficulty: Difficulty | null, level?: number | null, technique?: string}} Order */

/** @param {"conjunction" | "disjunction"} type @param {string[]} items */
const listed = (type, items) => new Intl.ListFormat("en", { type }).format(items);

export const kindText = {
  /** @type {Record<Variant, string>} */
  names: {
    classic: "Classic",
    killer: "Killer",
    jigsaw: "Jigsaw",
    diagonal: "Diagonal",
    windoku: "Windoku",
    anti_knight: "Anti-knight",
    odd_even: "Odd and even",
    thermo: "Thermo",
    arrow: "Arrow",
    kropki: "Kropki",
    xv: "XV",
    whispers: "Whispers",
    renban: "Renban",
    sandwich: "Sandwich",
    other: "Variant",
  },
  /** @param {number} size */
  size: (size) => `${size}×${size}`,
  /** As "Killer", "6×6 Killer" or "4×4". Classic 9×9 needs no name. @param {Kind} kind */
  name: ({ variant = "classic", size = 9 }) =>
    [size < 9 && kindText.size(size), variant !== "classic" && (kindText.names[variant] ?? kindText.names.other)]
      .filter(Boolean)
      .join(" "),
  /** The same, where classic 9×9 stands beside others. @param {Kind} kind */
  fullName: (kind) => kindText.name(kind) || kindText.names.classic,
  /** As "6×6 Killer · Hard", or "Hard · Level 5". @param {Order} order */
  label: (order) => [kindText.name(order), common.grade(order)].filter(Boolean).join(" · "),
  /** As "Hard 6×6 Killer" or "Level 5", in a sentence. @param {Order} order */
  phrase: (order) =>
    order.level ? common.level(order.level) : `${common.difficulty(order.difficulty)} ${kindText.name(order)}`.trim(),

  making: "Making your puzzle…",
  /** @param {Kind} kind @param {Difficulty[]} made @param {Difficulty} preferred @param {Difficulty} instead */
  otherDifficulty: (kind, made, preferred, instead) =>
    preferred === instead
      ? `${kindText.fullName(kind)} comes only in ${listed("conjunction", made.map(common.difficulty))}.`
      : `${kindText.fullName(kind)} has no ${common.difficulty(preferred)}, so it is ${common.difficulty(instead)}.`,
  /** @param {Variant} variant @param {number[]} sizes */
  onlyIn: (variant, sizes) =>
    `${kindText.names[variant]} comes only in ${listed("conjunction", sizes.map(kindText.size))}`,
  /** @param {Order} wanted @param {Order[]} ready */
  noneReady(wanted, ready) {
    const amongOthers = Boolean(kindText.name(wanted));
    const phrases = ready.map(
      (order) => `${kindText.phrase(order)}${amongOthers && !kindText.name(order) ? ` ${kindText.names.classic}` : ""}`,
    );
    const instead = ready.length ? ` You can start ${listed("disjunction", [...new Set(phrases)])}.` : "";
    const what = wanted.technique ? "puzzle that needs this technique" : `${kindText.phrase(wanted)} puzzle`;
    return `The server cannot be reached, and no ${what} is ready on this device.${instead}`;
  },
};
