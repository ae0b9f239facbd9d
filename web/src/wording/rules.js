// Each rule's name, and a sentence on it that is fitted to the puzzle at hand.

import { text } from "../words/rules.js";
import { listed, sentences } from "./lists.js";

/** @import {Rule} from "../net/schema.js" */
/** @typedef {Rule["type"] | "boxes" | "regions" | "patches" | "boxless"} Key A type of rule, or a kind of regions. */
/**
 * What a sentence is fitted to.
 * @typedef {object} Facts
 * @property {number} size
 * @property {Rule[]} own The puzzle's rules of this type.
 * @property {(type: Rule["type"]) => number[]} values The different values or gaps of a type's rules, lowest first.
 * @property {boolean} boxed Whether its regions are boxes.
 */

const { says } = text;

/** @param {number} from @param {number} to */
const span = (from, to) => (from === to ? `${from}` : `${from}–${to}`);

/** The digits that leave a `rest`. @param {number} size @param {number} divisor @param {number} rest */
const digitsBy = (size, divisor, rest) =>
  Array.from({ length: size }, (_, index) => index + 1).filter((digit) => digit % divisor === rest);

/** Whether clues show their numbers. @param {number[]} all @param {number} usual */
const numbered = (all, usual) => ({
  values: all.length < 2 ? "same" : all.includes(usual) ? "some" : "own",
  value: all[0],
  usual,
});

/** @param {Facts} facts */
const isDotted = ({ values }) => values("difference").length + values("ratio").length > 0;

/** For the rules whose messages need more than the facts as they are. @type {Partial<Record<Key, (facts: Facts) => string>>} */
const FITTED = {
  extra_region: ({ own, size }) =>
    says.extra_region({ size, areFull: own.every(({ cells }) => cells?.length === size) }),
  odd: ({ size }) => says.odd({ digits: listed("disjunction", digitsBy(size, 2, 1)) }),
  even: ({ size }) => says.even({ digits: listed("disjunction", digitsBy(size, 2, 0)) }),
  difference: ({ values }) => says.difference(numbered(values("difference"), 1)),
  ratio: ({ values }) => says.ratio(numbered(values("ratio"), 2)),
  whisper: ({ values, size }) => says.whisper(numbered(values("whisper"), Math.ceil(size / 2))),
  xv: ({ values }) =>
    `${values("xv")}` === "5,10" ? says.xv : sentences(...values("xv").map((sum) => text.xvSum({ sum }))),
  nonconsecutive: (facts) =>
    says.nonconsecutive({
      dots: `${facts.values("difference")}` === "1" ? "white" : isDotted(facts) ? "some" : "none",
    }),
  negative_ratio(facts) {
    const ratios = facts.values("ratio");
    const multiples = (ratios.length ? ratios : [2]).map((ratio) => text.multiple({ ratio }));
    return says.negative_ratio({ dotted: isDotted(facts), multiples: listed("disjunction", multiples) });
  },
  cage({ own }) {
    const summed = own.filter(({ sum }) => sum !== undefined).length;
    return says.cage({ sums: !summed ? "none" : summed < own.length ? "some" : "all" });
  },
  arrow: ({ own }) => says.arrow({ hasPills: own.some(({ bulb = [] }) => bulb.length > 1) }),
  lockout: ({ size }) => says.lockout({ gap: Math.floor(size / 2) }),
  entropic({ size }) {
    const outer = Math.floor((size + 1) / 3);
    return says.entropic({
      low: span(1, outer),
      middle: span(outer + 1, size - outer),
      high: span(size - outer + 1, size),
    });
  },
  modular({ size }) {
    const groups = [1, 2, 0].map((rest) => `(${digitsBy(size, 3, rest).join(",\u00a0")})`);
    return says.modular({ groups: listed("conjunction", groups) });
  },
};

/** In the order of the English file, which keeps related rules together. */
export const RULE_KEYS = Object.keys(text.names);

/** @param {Key} key @param {Facts} facts @returns {{name: string, sentence: string}} */
export function ruleWords(key, facts) {
  if (!RULE_KEYS.includes(key)) return text.unknown;
  const message = /** @type {string | ((facts: Facts) => string)} */ (FITTED[key] ?? says[key]);
  return { name: text.names[key], sentence: typeof message === "string" ? message : message(facts) };
}
