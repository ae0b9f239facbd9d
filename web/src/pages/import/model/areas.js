// What a stroke does to cages, regions and other groups of cells.

import { adjoin, inOrder } from "./path.js";
import { dropping, holding } from "./tools.js";

/** @import {Rule} from "../../../net/schema.js" */
/** @import {Outcome, Scene, Stroke} from "./tools.js" */

/**
 * A drag from a free cell makes a new one, and one from inside takes more cells for it. A tap picks one, and then adds
 * or drops a cell. A drag over as many cells as a region has is that region, whatever was there.
 * @param {Scene} scene @param {Stroke} stroke @returns {Outcome}
 */
export function area({ tool: { type, shape }, size, rules, held = -1, open }, { cells }) {
  const [first] = cells;
  const own = rules.map((rule) => (rule.type === type && rule.cells) || []);
  const home = own[held]?.includes(first) ? held : own.findLastIndex((each) => each.includes(first));
  /** @param {number[]} members @param {Rule} [rule] */
  const made = (members, rule) => /** @type {Rule} */ ({ type, ...rule, cells: inOrder(members) });

  if (cells.length === 1 && home >= 0) {
    if (!open || home !== held) return { held: home, open: true };
    const left = own[home].filter((cell) => cell !== first);
    return left.length > 0 ? holding(rules, made(left, rules[home]), home) : dropping(rules, home);
  }
  if (cells.length === 1 && open && own[held]?.length < size && own[held].some((cell) => adjoin(cell, first))) {
    return holding(rules, made([...own[held], first], rules[held]), held);
  }
  const isWhole = shape === "region" && new Set(cells).size === size;
  if (home < 0 && !isWhole) {
    // A drag that overshoots does no harm to what is there.
    const free = cells.filter((cell) => !own.some((each) => each.includes(cell)));
    return holding(rules, made(free));
  }
  const taken = isWhole ? cells : cells.filter((cell) => !own[home].includes(cell));
  /** @param {Rule} rule @param {number} index */
  function remains(rule, index) {
    const left = own[index].filter((cell) => !taken.includes(cell));
    return left.length === own[index].length ? [rule] : left.length > 0 ? [made(left, rule)] : [];
  }
  if (isWhole) return holding(rules.flatMap(remains), made(cells));
  const grown = made([...own[home], ...cells], rules[home]);
  const next = rules.flatMap((rule, index) => (index === home ? [grown] : remains(rule, index)));
  return { rules: next, held: next.indexOf(grown), open: true };
}
