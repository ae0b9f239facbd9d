// Decides what the caption says: a verdict on a full board, a broken rule, the selected cage, and the selection's sum.

import { layoutOf } from "../../../board/layout.js";
import { sumOf } from "../../../play/judge.js";
import { cagesOf, combinationsOf, digitsIn, totalOf } from "../../../play/sums.js";
import { settings } from "../../../state/player.js";
import { cellName } from "../../../wording/common.js";
import { listed } from "../../../wording/lists.js";
import { text } from "../../../words/caption.js";
import { topicOf } from "../../dialogs/topics.js";

/** @import {Controls} from "../controls.js" */
/** @import {Breach, Game, Rule} from "../../../net/schema.js" */
/** @typedef {{lead: string, sets: number[][], held: number[]}} CageRemark */
/**
 * @typedef {object} Remark
 * @property {string} lead
 * @property {string} words
 * @property {"bad" | "waiting"} [tone] Only a remark with one is news.
 * @property {string} [where] For those who cannot see it on the board.
 * @property {Rule["type"]} [type] The rule that it is about.
 * @property {CageRemark[]} [cages] They stand for its words. The first is shown.
 */

/** @param {Controls} controls @returns {Remark | undefined} */
function verdictOf({ game, session }) {
  if (layoutOf(game.rules).cells.some((cell) => game.values[cell] === "0")) return;
  const lead = text.full;
  if (game.conflicts.length) return { lead, words: text.breaksSome, tone: "bad" };
  if (session.outbox.moves) return { lead, words: session.cutOff ? text.waits : text.checking, tone: "waiting" };
  return { lead, words: text.notTheSetters, tone: "bad" };
}

/** @param {Game} game @param {Rule} rule */
function faultOf({ rules, values }, rule) {
  if (rule.type !== "cage") return topicOf({ ...rules, rules: rules.rules?.filter(alike(rule)) }, rule.type).sentence;
  const held = digitsIn(values, rule.cells);
  const twice = held.find((digit, at) => held.indexOf(digit) < at);
  if (twice || rule.sum === undefined) return text.repeats({ digit: twice ?? 0 });
  return held.length === rule.cells.length
    ? text.addsUp({ found: sumOf(held), sum: rule.sum })
    : text.cannotReach({ sum: rule.sum });
}

/** Leaves out the rules of its type that have another number, so that its sentence has only its own. @param {Rule} rule */
const alike = (rule) => (/** @type {Rule} */ other) =>
  other.type !== rule.type || (other.value === rule.value && other.gap === rule.gap);

/** @param {Controls} controls @returns {Breach | undefined} */
export const breachAtSelection = ({ game, selection }) =>
  game.broken?.find(({ cells }) => cells.some((cell) => selection.includes(cell)));

/** One at the selection goes first. @param {Controls} controls @returns {Remark | undefined} */
function breachOf(controls) {
  const { game } = controls;
  const broken = (settings.showConflicts && game.broken) || [];
  const breach = broken.length > 0 ? (breachAtSelection(controls) ?? broken[0]) : undefined;
  const rule = breach && game.rules.rules?.[breach.rule];
  if (!rule) return;
  const lead = text.broken({ rule: topicOf(game.rules, rule.type).name, others: broken.length - 1 });
  return {
    lead,
    words: faultOf(game, rule),
    tone: "bad",
    where: text.brokenAt({ cell: cellName(breach.cells[0]) }),
    type: rule.type,
  };
}

/** @param {Controls} controls @returns {Remark | undefined} */
function cageOf({ game: { rules, values }, selection }) {
  const around = cagesOf(rules).filter(({ cells }) => selection.every((cell) => cells.includes(cell)));
  if (!selection.length || !around.length) return;
  const cages = around.map((cage) => {
    const held = digitsIn(values, cage.cells);
    return {
      lead: text.cage({ sum: cage.sum, cells: cage.cells.length }),
      sets: combinationsOf(cage, rules.size, held),
      held,
    };
  });
  return {
    lead: cages[0].lead,
    words:
      listed(
        "disjunction",
        cages[0].sets.map((set) => set.join(" ")),
      ) || text.noCombination,
    cages,
  };
}

/** What is wrong, or waits for a verdict. @param {Controls} controls @returns {Remark | undefined} */
export const troubleOf = (controls) =>
  controls.game.status === "playing" ? (breachOf(controls) ?? verdictOf(controls)) : undefined;

/** Words on a rule that is broken elsewhere would be taken for the selected cage's. @param {Controls} controls @param {Remark | undefined} trouble @returns {Remark | undefined} */
export function remarkOf(controls, trouble) {
  if (controls.game.status !== "playing") return;
  return trouble && (breachAtSelection(controls) || verdictOf(controls)) ? trouble : (cageOf(controls) ?? trouble);
}

/** @param {Controls} controls @returns {[figure: string, detail: string] | undefined} */
export function tallyOf({ game: { rules, values, status }, selection }) {
  if (status !== "playing" || selection.length < 2) return;
  const digits = digitsIn(values, selection);
  const [sum, empty] = [sumOf(digits), selection.length - digits.length];
  if (!empty) return [text.sum({ sum }), ""];
  const total = totalOf(selection, values, rules);
  if (total !== undefined)
    return [
      text.total({ total }),
      sum && sum < total ? text.entered({ sum, left: total - sum }) : sum ? text.sum({ sum }) : "",
    ];
  return sum ? [text.sum({ sum }), text.empty({ cells: empty })] : undefined;
}
