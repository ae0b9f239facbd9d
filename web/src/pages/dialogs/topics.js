// What there is to say of some rules: one topic for the rows, columns and regions, and one for each type of rule.

import { columnOf, rowOf } from "../../board/grid.js";
import { layoutOf } from "../../board/layout.js";
import { sentences } from "../../wording/lists.js";
import { RULE_KEYS, ruleWords } from "../../wording/rules.js";
import { text } from "../../words/rules.js";

/** @import {Rule, Rules} from "../../net/schema.js" */
/** @import {Facts, Key} from "../../wording/rules.js" */
/** @typedef {{key: Key, name: string, sentence: string, facts: Facts}} Topic */

/** The rule by which every mark of a type is given, and what to say without it. @type {Partial<Record<Key, string[]>>} */
const NEGATIVES = {
  difference: ["nonconsecutive", text.noDot],
  ratio: ["negative_ratio", text.noDot],
  xv: ["negative_xv", text.noLetter],
};

/** @param {number[]} cells @returns {number[]} How many rows, and how many columns. */
const extentOf = (cells) => [rowOf, columnOf].map((of) => Math.max(...cells.map(of)) - Math.min(...cells.map(of)) + 1);

/** @param {Rules} rules @returns {Key} */
function groundOf(rules) {
  const { size, houses } = layoutOf(rules);
  const extents = houses.box.map(extentOf);
  if (extents.every((extent) => extent.includes(1))) return "boxless";
  if (houses.box.some((region) => region.length < size)) return "patches";
  return houses.box.length === size && extents.every(([rows, columns]) => rows * columns === size)
    ? "boxes"
    : "regions";
}

/** @param {Rules} rules @param {Key} key @returns {Topic} */
export function topicOf(rules, key) {
  const ofType = (/** @type {string} */ wanted) => rules.rules?.filter(({ type }) => type === wanted) ?? [];
  /** @param {Rule["type"]} type */
  const values = (type) =>
    [...new Set(ofType(type).flatMap(({ value, gap }) => value ?? gap ?? []))].sort((a, b) => a - b);
  const facts = { size: rules.size, own: ofType(key), values, boxed: groundOf(rules) === "boxes" };
  return { key, ...ruleWords(key, facts), facts };
}

/** A setter's words may say that all are given, even where the puzzle can do without. @param {Rules} rules @param {Topic} topic */
function withCaveat(rules, topic) {
  const [negative, caveat] = NEGATIVES[topic.key] ?? [];
  if (!caveat || rules.text || rules.rule_in_words || rules.rules?.some(({ type }) => type === negative)) return topic;
  return { ...topic, sentence: sentences(topic.sentence, caveat) };
}

/** @param {Rules} rules */
export function topicsOf(rules) {
  const types = [...new Set(rules.rules?.map(({ type }) => type))].sort(
    (a, b) => RULE_KEYS.indexOf(a) - RULE_KEYS.indexOf(b),
  );
  return [groundOf(rules), ...types].map((key) => withCaveat(rules, topicOf(rules, key)));
}
