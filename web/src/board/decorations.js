// Which file draws which rules. Each is fetched when a puzzle first needs it, and a classic board needs none.

import { styled } from "../ui/styles.js";
import { layoutOf } from "./layout.js";

/** @import {Artwork} from "./decor/artwork.js" */
/** @import {Rules} from "../net/schema.js" */
/** @typedef {{types: string[], load: () => Promise<{draw: (art: Artwork) => void}>}} Family */

/** @type {(types: string, load: Family["load"]) => Family} */
const family = (types, load) => ({ types: types.split(" "), load });

/** From the bottom up. Sums make way for quadruples, so cages come after those. */
const FAMILIES = [
  family("extra_region clone", () => import("./decor/patches.js")),
  family("column_indexer row_indexer box_indexer", () => import("./decor/indexers.js")),
  family("maximum minimum", () => import("./decor/extremes.js")),
  family("thermometer slow_thermometer", () => import("./decor/thermometers.js")),
  family("renban palindrome region_sum entropic whisper modular nabner zipper", () => import("./decor/lines.js")),
  family("rising_diagonal falling_diagonal", () => import("./decor/diagonals.js")),
  family("between double_arrow lockout", () => import("./decor/ended-lines.js")),
  family("arrow", () => import("./decor/arrows.js")),
  family("odd even", () => import("./decor/parity.js")),
  family("drawn_line drawn_rectangle drawn_circle drawn_text", () => import("./decor/drawings.js")),
  family("candidates", () => import("./decor/candidates.js")),
  family("quadruple", () => import("./decor/quadruples.js")),
  family("cage drawn_cage", () => import("./decor/cages.js")),
  family("difference ratio xv", () => import("./decor/dots.js")),
  family("little_killer sandwich x_sum skyscraper", () => import("./decor/outside.js")),
];

/** @type {Map<Family, (art: Artwork) => void>} */
const fetched = new Map();
/** @type {typeof import("./decor/decorate.js") | undefined} */
let common;

/** A title alone draws nothing. @param {Rules} rules */
export const isBare = ({ size, regions, rules, drawings }) =>
  size === 9 && !regions && !rules?.length && !drawings?.length;

/** @param {Rules} rules */
function familiesOf({ rules = [], drawings = [] }) {
  const used = new Set([...rules.map(({ type }) => type), ...drawings.map(({ type }) => `drawn_${type}`)]);
  return FAMILIES.filter(({ types }) => types.some((type) => used.has(type)));
}

/** @param {Rules} rules */
export const isFetched = (rules) => !!common && familiesOf(rules).every((each) => fetched.has(each));

/** @param {Family[]} families */
async function fetchAll(families) {
  const [shared, modules] = await styled(
    Promise.all([import("./decor/decorate.js"), Promise.all(families.map(({ load }) => load()))]),
  );
  common = shared;
  for (const [index, each] of families.entries()) fetched.set(each, modules[index].draw);
}

/** It fails as a request does. @param {Rules} rules */
export const fetchFamilies = (rules) => fetchAll(familiesOf(rules));

/** For a puzzle whose rules are not known yet. */
export const fetchEveryFamily = () => fetchAll(FAMILIES);

/** Draws as much of the rules as has been fetched. @param {Rules} rules */
export function decorationOf(rules) {
  const painters = familiesOf(rules).flatMap((each) => fetched.get(each) ?? []);
  const known = FAMILIES.flatMap(({ types }) => types);
  return common?.decorate(rules, layoutOf(rules), painters, known);
}
