// What the client can tell of a board under other rules. It knows peers, and whether a filled clue holds for the kinds
// that are generated, so that whatever can be started offline can be won offline. The rest is the server's to judge.

import { bit, columnOf } from "../board/grid.js";
import { conflictsOf, layoutOf } from "../board/layout.js";

/** @import {Layout} from "../board/layout.js" */
/** @import {Breach, Game, Rule, Rules} from "../net/schema.js" */
/** Some cells, and whether their digits meet a clue. @typedef {{cells: number[], holds: (digits: number[]) => boolean}} Check */
/** @typedef {(one: number, other: number) => boolean} Relation */

/** @param {number[]} digits */
export const sumOf = (digits) => digits.reduce((sum, digit) => sum + digit, 0);

/** @param {number[]} line @param {Relation} relation @returns {Check[]} */
const steps = (line, relation) =>
  line.slice(1).map((cell, at) => ({ cells: [line[at], cell], holds: ([one, next]) => relation(one, next) }));

/** Holds between all neighbours that no mark of these types joins. @param {Rules} rules @param {string[]} types @param {Relation} relation */
function unmarked(rules, types, relation) {
  const { row, column } = layoutOf(rules).houses;
  const marks = rules.rules?.filter(({ type }) => types.includes(type)) ?? [];
  return [...row, ...column]
    .flatMap((line) => steps(line, relation))
    .filter((edge) => !marks.some(({ cells = [] }) => edge.cells.every((cell) => cells.includes(cell))));
}

/** @type {(ratio: number) => Relation} */
const inRatio = (ratio) => (one, other) => Math.max(one, other) === ratio * Math.min(one, other);

const DOTS = ["difference", "ratio"];

/** What a rule asks beyond its peers and allowed digits. @param {Rule} rule @param {Rules} rules @returns {Check[] | undefined} Undefined if that is not known here. */
function checksOf(rule, rules) {
  switch (rule.type) {
    case "rising_diagonal":
    case "falling_diagonal":
    case "disjoint_groups":
    case "extra_region":
    case "anti_knight":
    case "anti_king":
    case "odd":
    case "even":
    case "candidates":
      return [];
    case "cage":
      return [{ cells: rule.cells, holds: (digits) => sumOf(digits) === (rule.sum ?? sumOf(digits)) }];
    case "thermometer":
      return steps(rule.cells, (one, next) => one < next);
    case "whisper":
      return steps(rule.cells, (one, next) => Math.abs(one - next) >= rule.gap);
    case "difference":
      return steps(rule.cells, (one, other) => Math.abs(one - other) === rule.value);
    case "ratio":
      return steps(rule.cells, inRatio(rule.value));
    case "xv":
      return steps(rule.cells, (one, other) => one + other === rule.value);
    case "nonconsecutive":
      return unmarked(rules, DOTS, (one, other) => Math.abs(one - other) !== 1);
    case "negative_xv":
      return unmarked(rules, ["xv"], (one, other) => ![5, 10].includes(one + other));
    case "negative_ratio": {
      const used = rules.rules?.flatMap((dot) => (dot.type === "ratio" ? [dot.value] : [])) ?? [];
      const ratios = (used.length ? used : [2]).map(inRatio);
      return unmarked(rules, DOTS, (one, other) => !ratios.some((holds) => holds(one, other)));
    }
    case "renban": {
      const cells = [...new Set(rule.cells)];
      return [{ cells, holds: (digits) => Math.max(...digits) - Math.min(...digits) === cells.length - 1 }];
    }
    case "arrow": {
      const { bulb, lines } = rule;
      const holds = (/** @type {number[]} */ digits) =>
        Number(digits.slice(0, bulb.length).join("")) === sumOf(digits.slice(bulb.length));
      return lines.filter((line) => line.length > 1).map((line) => ({ cells: [...bulb, ...line.slice(1)], holds }));
    }
    case "sandwich": {
      const { row, column } = layoutOf(rules).houses;
      const across = ["left", "right"].includes(rule.direction);
      const cells = across ? (row.find((line) => line.includes(rule.cell)) ?? []) : column[columnOf(rule.cell)];
      const holds = (/** @type {number[]} */ digits) => {
        const crusts = [digits.indexOf(1), digits.indexOf(rules.size)];
        return sumOf(digits.slice(Math.min(...crusts) + 1, Math.max(...crusts))) === rule.value;
      };
      return rule.value === undefined ? [] : [{ cells, holds }];
    }
  }
}

/** The cells that repeat a digit where only this rule forbids it, or that hold one which it does not allow. @param {Rule} rule @param {number[][]} groups @param {Layout} layout @param {string} values */
function clashesOf(rule, groups, { houses, size }, values) {
  const plain = Object.values(houses).flat();
  /** @type {(one: number, other: number) => boolean} */
  const clash = (one, other) =>
    values[one] === values[other] && !plain.some((house) => house.includes(one) && house.includes(other));
  const twins = groups.flatMap((group) =>
    group.filter((cell) => values[cell] !== "0" && group.some((other) => other !== cell && clash(cell, other))),
  );
  const { cell } = rule;
  const barred = cell !== undefined && bit(Number(values[cell])) & ~layoutOf({ size, rules: [rule] }).allowed[cell];
  return barred ? [cell] : twins;
}

/** @param {number[]} cells */
const inOrder = (cells) => [...new Set(cells)].sort((a, b) => a - b);

/**
 * The verdict on a game whose digits have become `values`. What the server found broken stays so while its digits do.
 * @param {Game} game @param {string} values
 * @returns {Pick<Game, "status" | "conflicts" | "broken">}
 */
export function judge(game, values) {
  const { rules } = game;
  const layout = layoutOf(rules);
  // Words may change what any clue means.
  const listed = rules.rule_in_words ? [] : (rules.rules ?? []);
  const clashing = conflictsOf(values, rules.rule_in_words ? { size: rules.size, regions: rules.regions } : rules);
  const checks = listed.map((rule) => checksOf(rule, rules));
  /** Two cells that clash say enough, as they do on the server. @param {number[]} cells */
  const telling = (cells) => inOrder(cells).filter((cell) => clashing.includes(cell)).length < 2;
  const fails = (/** @type {Check} */ { cells, holds }) =>
    cells.every((cell) => values[cell] !== "0") && telling(cells) && !holds(cells.map((cell) => Number(values[cell])));
  const standing = (game.broken ?? []).filter(({ cells }) => cells.every((cell) => values[cell] === game.values[cell]));

  /** @type {Breach[]} */
  const broken = (rules.rules ?? []).flatMap((rule, index) => {
    const found = listed.length && clashing.length ? clashesOf(rule, layout.groups[index], layout, values) : [];
    const failed = (checks[index] ?? []).filter(fails).flatMap(({ cells }) => cells);
    const kept = standing.find((breach) => breach.rule === index)?.cells ?? [];
    const cells = inOrder([...found, ...failed, ...kept]);
    return cells.length ? [{ rule: index, cells }] : [];
  });
  const conflicts = inOrder([...clashing, ...broken.flatMap(({ cells }) => cells)]);
  const full = layout.cells.every((cell) => values[cell] !== "0");
  const sure = !rules.rule_in_words && checks.every(Boolean);
  return { status: full && sure && !conflicts.length ? "solved" : "playing", conflicts, broken };
}
