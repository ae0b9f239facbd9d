// Which file draws which rules. Each is fetched when a puzzle first needs it, and a classic board needs none.

import { styled } from "../ui/styles.js";
import { layoutOf } from "./layout.js";

/** @import {Sheet} from "./decor/sheet.js" */
/** @import {Rules} from "../net/schema.js" */
/** @typedef {{types: string[], load: () => Promise<{draw: (sheet: Sheet) => void}>}} Kind */

/** @type {(types: string, load: Kind["load"]) => Kind} */
const kind = (types, load) => ({ types: types.split(" "), load });

/** From the bottom up. Sums make way for quadruples, so cages come after those. */
const KINDS = [
  kind("extra_region clone", () => import("./decor/patches.js")),
  kind("column_indexer row_indexer box_indexer", () => import("./decor/indexers.js")),
  kind("maximum minimum", () => import("./decor/extremes.js")),
  kind("thermometer slow_thermometer", () => import("./decor/thermometers.js")),
  kind("renban palindrome region_sum entropic whisper modular nabner zipper", () => import("./decor/lines.js")),
  kind("rising_diagonal falling_diagonal", () => import("./decor/diagonals.js")),
  kind("between double_arrow lockout", () => import("./decor/ended-lines.js")),
  kind("arrow", () => import("./decor/arrows.js")),
  kind("odd even", () => import("./decor/parity.js")),
  kind("drawn_line drawn_rectangle drawn_circle drawn_text", () => import("./decor/drawings.js")),
  kind("candidates", () => import("./decor/candidates.js")),
  kind("quadruple", () => import("./decor/quadruples.js")),
  kind("cage drawn_cage", () => import("./decor/cages.js")),
  kind("difference ratio xv", () => import("./decor/dots.js")),
  kind("little_killer sandwich x_sum skyscraper", () => import("./decor/outside.js")),
];

/** @type {Map<Kind, (sheet: Sheet) => void>} */
const fetched = new Map();
/** @type {typeof import("./decor/decorate.js") | undefined} */
let common;

/** A title alone draws nothing. @param {Rules} rules */
export const isPlain = ({ size, regions, rules, drawings }) =>
  size === 9 && !regions && !rules?.length && !drawings?.length;

/** @param {Rules} rules */
function kindsOf({ rules = [], drawings = [] }) {
  const used = new Set([...rules.map(({ type }) => type), ...drawings.map(({ type }) => `drawn_${type}`)]);
  return KINDS.filter(({ types }) => types.some((type) => used.has(type)));
}

/** @param {Rules} rules */
export const isFetched = (rules) => !!common && kindsOf(rules).every((each) => fetched.has(each));

/** @param {Kind[]} kinds */
async function fetchAll(kinds) {
  const [shared, modules] = await styled(
    Promise.all([import("./decor/decorate.js"), Promise.all(kinds.map(({ load }) => load()))]),
  );
  common = shared;
  for (const [index, each] of kinds.entries()) fetched.set(each, modules[index].draw);
}

/** It fails as a request does. @param {Rules} rules */
export const fetchKinds = (rules) => fetchAll(kindsOf(rules));

/** For a puzzle whose rules are not known yet. */
export const fetchEveryKind = () => fetchAll(KINDS);

/** Draws as much of the rules as has been fetched. @param {Rules} rules */
export function decorationOf(rules) {
  const painters = kindsOf(rules).flatMap((each) => fetched.get(each) ?? []);
  const known = KINDS.flatMap(({ types }) => types);
  return common?.decorate(rules, layoutOf(rules), painters, known);
}
