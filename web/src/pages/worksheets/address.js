// A worksheet's address, which holds all that decides it, and the short one that a printed puzzle's QR code holds.

import { bodyOf, chosenOrder, isClassic, LEVELS, orderOf, SIZES, VARIANTS } from "../../play/kinds.js";
import { markOf } from "../../play/seeded.js";
import { listed } from "../../wording/lists.js";
import { sheetHeading } from "../../wording/worksheets.js";
import { text as common } from "../../words/common.js";
import { text } from "../../words/worksheets.js";
import { classicLink } from "../dialogs/puzzle-links.js";

/** @import {Order} from "../../play/kinds.js" */
/** @import {Seeded} from "../../play/seeded.js" */
/**
 * @typedef {object} Choices
 * @property {Order} order
 * @property {number} count
 * @property {number} perPage
 * @property {boolean} answers
 * @property {number} seed
 * @property {string} [mark] Of its first puzzle, once that has been made.
 */

export const MOST_PUZZLES = 120;
export const PER_PAGE = [1, 2, 4, 6];
const USUAL = { count: 4, perPage: 4 };
const LARGEST_SEED = 999_999;

export const freshSeed = () => 1 + Math.floor(Math.random() * LARGEST_SEED);

/** @param {(string | number)[]} values */
const oneOf = (values) => ({
  fits: (/** @type {string} */ typed) => values.map(String).includes(typed),
  takes: (/** @type {string} */ part) => text.takes.oneOf({ part, values: listed("disjunction", values) }),
});

/** @param {number} most */
const upTo = (most) => ({
  fits: (/** @type {string} */ typed) => /^[1-9]\d*$/.test(typed) && Number(typed) <= most,
  takes: (/** @type {string} */ part) => text.takes.upTo({ part, most }),
});

/** Any other part is someone else's, such as a mail program's. */
const PARTS = {
  variant: oneOf(VARIANTS),
  size: oneOf(SIZES),
  difficulty: oneOf(Object.keys(common.difficulties)),
  level: upTo(LEVELS.length),
  count: upTo(MOST_PUZZLES),
  per_page: oneOf(PER_PAGE),
  answers: oneOf(["yes", "no"]),
  seed: upTo(LARGEST_SEED),
  mark: { fits: (/** @type {string} */ typed) => /^[\da-z]{4}$/.test(typed), takes: () => text.takes.mark },
};

/**
 * The kinds must have been learned. Without a seed it names no sheet yet, and takes the nearest order that is made.
 * @param {string} search @returns {Choices | string} Or else what is wrong with it.
 */
export function choicesIn(search) {
  const query = Object.fromEntries(new URLSearchParams(search));
  for (const [name, { fits, takes }] of Object.entries(PARTS)) {
    if (name in query && !fits(query[name])) return takes(name);
  }
  const { variant = "classic", size = 9, difficulty, level, count, per_page, answers, seed, mark } = query;
  const wish = { variant, size: Number(size), difficulty: difficulty ?? (level ? undefined : "easy") };
  const isBare = !["variant", "size", "difficulty", "level", "seed"].some((name) => name in query);
  const order = isBare ? chosenOrder() : orderOf({ ...wish, level: Number(level) });
  if (level && !order.level) return text.levelsAreClassic;
  const isMet = order.size === wish.size && order.difficulty === (wish.difficulty ?? order.difficulty);
  if (seed && !isMet) return text.notMade({ nearest: sheetHeading(order) });
  return {
    order,
    count: Number(count ?? USUAL.count),
    perPage: Number(per_page ?? USUAL.perPage),
    answers: answers !== "no",
    seed: seed ? Number(seed) : freshSeed(),
    mark: seed && mark,
  };
}

/** @param {Choices} choices */
export function addressOf({ order, count, perPage, answers, seed, mark }) {
  const parts = { ...bodyOf(order), count, per_page: perPage, ...(!answers && { answers: "no" }), seed, mark };
  const given = Object.entries(parts).flatMap(([name, value]) => (value ? `${name}=${value}` : []));
  return `/worksheets?${given.join("&")}`;
}

/**
 * A classic puzzle's link holds its givens. Rules would make a code too dense to print small, so any other names its seed.
 * @param {Order} order @param {Seeded} puzzle
 */
export function playLink(order, puzzle) {
  if (isClassic(order)) return classicLink(puzzle.givens);
  return `${location.origin}/printed/${[order.variant, order.size, order.difficulty, puzzle.seed, markOf(puzzle)].join("-")}`;
}

/** What such a link names. @param {string} code @returns {{order: Order, seed: number, mark: string} | undefined} */
export function printedIn(code) {
  const [, variant, size, difficulty, seed, mark] = code.match(/^(\w+)-(\d)-(\w+)-(\d{1,15})-([\da-z]{4})$/) ?? [];
  if (!PARTS.variant.fits(variant) || !PARTS.size.fits(size) || !PARTS.difficulty.fits(difficulty)) return;
  return { order: /** @type {Order} */ ({ variant, size: Number(size), difficulty }), seed: Number(seed), mark };
}
