// A few puzzles kept ready, without their solutions, so that the next game can begin with no network.

import { request } from "../net/api.js";
import { player, settings } from "../state/player.js";
import { KEYS, load, save } from "../state/storage.js";
import { CLASSIC_KIND, isClassic, orderFor } from "./kinds.js";

/** @import {Generated, Rules} from "../net/schema.js" */
/** @import {Order, Wish} from "./kinds.js" */

const EACH = 3;
/** Of all other kinds together. Those that were made longest ago give way. */
const MOST_OTHERS = 4 * EACH;

/** A classic 9×9 has no kind and no rules. @typedef {Pick<Generated, "givens" | "rating" | "difficulty"> & Partial<Generated>} Ready */

/** @returns {Ready[]} */
const readyPuzzles = () => load(KEYS.ready) ?? [];

/** @param {Ready | Order} puzzle @returns {Order} */
const orderOf = ({ variant = CLASSIC_KIND.variant, size = CLASSIC_KIND.size, difficulty }) => ({
  variant,
  size,
  difficulty,
});

/** @param {Order} order @returns {(puzzle: Ready) => boolean} */
const meets = (order) => (puzzle) => JSON.stringify(orderOf(puzzle)) === JSON.stringify(orderOf(order));

export const readyOrders = () => readyPuzzles().map(orderOf);

/** @param {Order} order */
export function takeReady(order) {
  const all = readyPuzzles();
  const taken = all.find(meets(order));
  const left = all.filter((puzzle) => puzzle !== taken);
  // One that storage cannot give up would be dealt again and again.
  return taken && save(KEYS.ready, left) ? taken : undefined;
}

/** Has upkeep.js fetch the code that a game under these rules needs, while there is a network. @param {Rules} rules */
export const expectRules = (rules) => navigator.onLine && dispatchEvent(new CustomEvent("rules", { detail: rules }));

/** @param {Order} order @param {Generated} made */
function keep(order, { givens, rating, rules }) {
  const all = readyPuzzles();
  const puzzle = isClassic(order)
    ? { givens, rating, difficulty: order.difficulty }
    : { givens, rating, rules, ...order };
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
    const made = await request("POST", "/puzzles/generate", order);
    if (!made.givens || !keep(order, made)) return;
    if (!isClassic(order) && kept().length === 1) expectRules(made.rules);
  }
}

/**
 * Tops up the nearest order to a wish, for a player, and gives up any earlier one: they may be trying several. It never
 * fails, as the next call makes up for it.
 * @param {Wish} wish
 */
export function keepReady({ variant, size, difficulty }) {
  // After a mix of rules, the next game is of the chosen kind.
  const wish = variant === "other" ? { ...settings, difficulty } : { variant, size, difficulty };
  latest = wish;
  filling = filling.then(() => topUp(wish)).catch(() => {});
}
