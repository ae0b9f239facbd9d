// Which variants, sizes and difficulties the server makes, and the nearest of them to any wish. The list is kept in the
// browser, for when there is no network.

import { request } from "../net/api.js";
import { settings } from "../state/player.js";
import { KEYS, load, save } from "../state/storage.js";
import { kindText } from "../wording/kinds.js";
import { text as common } from "../words/common.js";

/** @import {Difficulty, Offer, Variant} from "../net/schema.js" */
/** @typedef {{variant: Variant, size: number}} Kind */
/** Either stands in place of the difficulty of a classic 9×9. @typedef {{level?: number, technique?: string}} Aim */
/** @typedef {Kind & Aim & {difficulty: Difficulty}} Order */
/** Settings are free JSON, so each part may be anything. @typedef {Partial<Record<keyof Order, unknown>>} Wish */

/** @type {Kind} */
export const CLASSIC_KIND = { variant: "classic", size: 9 };
export const SIZES = [4, 5, 6, 7, 8, 9];
/** Those that are generated. */
export const VARIANTS = /** @type {Variant[]} */ (Object.keys(kindText.names).filter((name) => name !== "other"));
export const DIFFICULTIES = /** @type {Difficulty[]} */ (Object.keys(common.difficulties));
/** From level 1 up. @type {Difficulty[]} */
const DIFFICULTY_AT = ["easy", "easy", "medium", "hard", "hard", "hard", "diabolical", "diabolical", "diabolical"];
export const LEVELS = DIFFICULTY_AT.map((difficulty, index) => ({ level: index + 1, difficulty }));

/** What 0.1.0 stored names no kind. @param {Partial<Kind>} kind */
export const isClassic = ({ variant = "classic", size = 9 }) => variant === "classic" && size === 9;

/** @type {Offer[] | null} */
let offers = load(KEYS.kinds);
/** @type {Promise<void> | undefined} */
let asking;

async function ask() {
  const { kinds } = await request("GET", "/puzzles/kinds");
  offers = kinds;
  save(KEYS.kinds, kinds);
}

/** Resolves once the list is known. It is asked for once in a visit, and only waited for if none was kept. */
export async function learnKinds() {
  if (!asking) {
    asking = ask();
    asking.catch(() => {
      asking = undefined;
    });
  }
  if (!offers) await asking;
}

/** @param {Variant} variant */
export const sizesOf = (variant) => offers?.flatMap((offer) => (offer.variant === variant ? offer.size : [])) ?? SIZES;

/** @param {Kind} kind */
export const difficultiesOf = ({ variant, size }) =>
  offers?.find((offer) => offer.variant === variant && offer.size === size)?.difficulties ?? DIFFICULTIES;

/** Of two that are as near, the lower. @template T @param {T[]} scale @param {T[]} made @param {T} wanted */
function nearest(scale, made, wanted) {
  const distance = (/** @type {T} */ each) => Math.abs(scale.indexOf(each) - scale.indexOf(wanted));
  return scale.filter((each) => made.includes(each)).sort((a, b) => distance(a) - distance(b))[0];
}

/** The one that the player would like, whether or not their kind comes in it. */
export const preferredDifficulty = () => DIFFICULTIES.find((each) => each === settings.difficulty) ?? "easy";

/**
 * The nearest order that is made, as the server finds a rematch's: the variant counts most, and then the size. Until the
 * list is known, it can only put right what is no variant, size or difficulty at all.
 * @param {Wish} wish @returns {Order}
 */
export function fit(wish) {
  const variant = VARIANTS.find((each) => each === wish.variant && sizesOf(each).length > 0) ?? "classic";
  const size = nearest(SIZES, sizesOf(variant), SIZES.find((each) => each === wish.size) ?? 9);
  const wanted = DIFFICULTIES.find((each) => each === wish.difficulty) ?? preferredDifficulty();
  return { variant, size, difficulty: nearest(DIFFICULTIES, difficultiesOf({ variant, size }), wanted) };
}

/**
 * The nearest order, with its level or technique. A level gives way to a difficulty that it is not of, which was then
 * chosen later.
 * @param {Wish} wish @returns {Order}
 */
export function orderOf(wish) {
  const order = fit(wish);
  if (!isClassic(order)) return order;
  if (typeof wish.technique === "string") return { ...order, technique: wish.technique };
  const chosen = LEVELS.find(({ level }) => level === wish.level);
  return chosen && chosen.difficulty === (wish.difficulty ?? chosen.difficulty) ? { ...order, ...chosen } : order;
}

/** What New game starts. */
export const chosenOrder = () => orderOf({ ...fit(settings), level: settings.level });

/** An order as the API takes it. @param {Order} order */
export const bodyOf = ({ variant, size, difficulty, level, technique }) =>
  technique ? { technique } : level ? { level } : { variant, size, difficulty };

/** An order that the server will take. Classic 9×9 comes in every difficulty, and so waits for nothing. @param {Wish} wish */
export async function orderFor(wish) {
  if (!isClassic(fit(wish))) await learnKinds();
  return orderOf(wish);
}
