// A few puzzles kept ready, without their solutions, so that the next game can begin with no network.

import { request } from "../net/api.js";
import { player } from "../state/player.js";
import { KEYS, load, save } from "../state/storage.js";
import { bodyOf, CLASSIC_KIND, isClassic, orderFor } from "./kinds.js";
import { wishAfter } from "./next.js";

/** @import {Generated, Rules} from "../net/schema.js" */
/** @import {Aim, Order, Wish} from "./kinds.js" */

const EACH = 3;
/** Of all other kinds together. Those that were made longest ago give way. */
const MOST_OTHERS = 4 * EACH;

/**
 * A classic 9×9 has no kind and no rules. It has an `aim` if it was made for a level or a technique.
 * @typedef {Pick<Generated, "givens" | "rating" | "difficulty"> & Partial<Generated> & {aim?: Aim}} Ready
 */

/** @returns {Ready[]} */
const readyPuzzles = () => load(KEYS.ready) ?? [];

/** @param {Ready} puzzle @returns {Order} */
const madeFor = ({ variant = CLASSIC_KIND.variant, size = CLASSIC_KIND.size, difficulty, aim }) => ({
  variant,
  size,
  difficulty,
  ...aim,
});

/** @param {Order} one @param {Order} other */
const same = (one, other) => JSON.stringify(bodyOf(one)) === JSON.stringify(bodyOf(other));

/** @param {Order} order @returns {(puzzle: Ready) => boolean} */
const meets = (order) => (puzzle) => same(madeFor(puzzle), order);

export const readyOrders = () => readyPuzzles().map(madeFor);

/** @param {(puzzle: Ready) => boolean} suits */
function take(suits) {
  const all = readyPuzzles();
  const taken = all.find(suits);
  const left = all.filter((puzzle) => puzzle !== taken);
  // One that storage cannot give up would be dealt again and again.
  return taken && save(KEYS.ready, left) ? taken : undefined;
}

/** @param {Order} order */
export const takeReady = (order) => take(meets(order));

/** One that was made for another order, but has this one's level or difficulty. @param {Order} order */
export const takeSpare = (order) =>
  take((puzzle) => same(madeFor({ ...puzzle, aim: order.level ? { level: puzzle.level ?? undefined } : {} }), order));

/** Has upkeep.js fetch the code that a game under these rules needs, while there is a network. @param {Rules} rules */
export const expectRules = (rules) => navigator.onLine && dispatchEvent(new CustomEvent("rules", { detail: rules }));

/** @param {Order} order @param {Generated} made */
function keep(order, { givens, rating, rules, difficulty, level }) {
  const all = readyPuzzles();
  const aim = order.level || order.technique ? bodyOf(order) : undefined;
  const puzzle = isClassic(order) ? { givens, rating, difficulty, level, aim } : { givens, rating, rules, ...order };
  const others = all.filter((each) => !isClassic(each) && !meets(order)(each));
  const dropped = isClassic(order) ? [] : others.slice(0, EACH - MOST_OTHERS);
  return save(KEYS.ready, [...all.filter((each) => !dropped.includes(each)), puzzle]);
}

let filling = Promise.resolve();
/** @type {Wish} */
let latest;

/** @param {Wish} wish */
async function topUp(wish) {
  const order = await orderFor(wish);
  const kept = () => readyPuzzles().filter(meets(order));
  // Those of one kind all need the same code.
  const [first] = kept();
  if (first?.rules) expectRules(first.rules);
  while (player.id && wish === latest && kept().length < EACH) {
    const made = await request("POST", "/puzzles/generate", bodyOf(order));
    // Another tab may have topped them up meanwhile.
    if (!made.givens || kept().length >= EACH || !keep(order, made)) return;
    if (!isClassic(order) && kept().length === 1) expectRules(made.rules);
  }
}

/**
 * Tops up the nearest order to a wish, for a player, and gives up any earlier one: they may be trying several. It never
 * fails, as the next call makes up for it.
 * @param {Wish} wish
 */
export function keepReady(wish) {
  // A copy, since the settings change in place.
  const own = { ...wish };
  latest = own;
  filling = filling.then(() => topUp(own)).catch(() => {});
}

/** @param {Parameters<typeof wishAfter>[0]} game */
export const keepReadyAfter = (game) => keepReady(wishAfter(game));
