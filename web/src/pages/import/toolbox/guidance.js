// What the editor says as one draws: what to do next, what is missing, and what cannot be right. No DOM here.

import { DIGITS, digitsOf } from "../../../board/grid.js";
import { cellName } from "../../../wording/common.js";
import { sentences } from "../../../wording/lists.js";
import { impossible, regionFaults } from "../../../wording/puzzle.js";
import { toolName } from "../../../wording/toolbox.js";
import { text as puzzle } from "../../../words/puzzle.js";
import { text } from "../../../words/toolbox.js";
import { flawsOf, isImpossible } from "../model/flaws.js";
import { numberOf, sceneOf } from "../model/setter.js";
import { cellsOf } from "../model/shapes.js";
import { regionFaultsOf, tallyOf } from "../model/tally.js";

/** @import {Typing} from "../model/typist.js" */
/** `lit` cells and `broken` rules are for the board. @typedef {{words: string, tone?: "good" | "bad", lit?: number[], broken?: import("../../../net/schema.js").Breach[]}} Guidance */

/** The last few cells with no cage are hard to find, so they are lit. */
const FEW_LEFT = 5;

/** @param {Typing} typing @returns {Guidance} */
function onCages(typing) {
  const { rules, held = -1, open } = sceneOf(typing);
  const { cages, uncaged, sumless, total, due } = tallyOf(typing.draft);
  if (cages === 0) return { words: text.how.cage };
  const { sum } = rules[held] ?? {};
  const marks = { lit: uncaged.length <= FEW_LEFT ? uncaged : [] };
  const left = uncaged.length > 0 ? text.uncaged({ cells: uncaged.length }) : "";
  if (held >= 0 && sum === undefined) return { ...marks, words: sentences(text.typeSum, left) };
  if (open) return { ...marks, words: text.next.cage ?? "" };
  if (left) return { ...marks, words: left };
  if (sumless > 0)
    return {
      words: text.sumless({ cages: sumless }),
      lit: rules.flatMap((rule) => (rule.type === "cage" && rule.sum === undefined ? rule.cells : [])),
    };
  if (total === undefined) return { words: text.overlapping };
  // The right total is no verdict, so it is not green.
  return total === due
    ? { words: text.tiled({ due }) }
    : { words: puzzle.total({ total, due, gap: Math.abs(total - due), isMore: total > due }), tone: "bad" };
}

/** @param {Typing} typing @returns {Guidance} */
function onRegions(typing) {
  const { rules, size, held = -1 } = sceneOf(typing);
  const faults = regionFaultsOf(typing.draft);
  const lit = rules[held]?.cells;
  if (lit && lit.length !== size)
    return { lit, words: text.regionSize({ cells: lit.length, size }), tone: lit.length > size ? "bad" : undefined };
  if (faults) return { lit: faults.cells, words: regionFaults(faults) };
  if (rules.length === 0) return { words: text.boxless };
  return typing.draft.rules?.regions ? { words: text.jigsaw({ size }), tone: "good" } : { words: text.how.region };
}

/** @param {Typing} typing @returns {Guidance} */
function onTool(typing) {
  const { tool, rules, held = -1, pending, overhangs } = sceneOf(typing);
  const { shape, type } = tool;
  if (shape === "cage") return onCages(typing);
  if (shape === "region") return onRegions(typing);
  if (overhangs) return { lit: pending, words: text.overhangs, tone: "bad" };
  if (pending) return { lit: pending, words: shape === "twins" ? text.placeCopy : text.nextCell };
  const rule = rules[held];
  if (rule?.type === "little_killer" && rule.value === undefined) return { words: text.turnIt };
  if (rule?.gap !== undefined) return { words: text.gap({ gap: rule.gap }) };
  if (rule && shape === "dot" && numberOf(tool)) return { words: text.dotNumber };
  return {
    words:
      (rule && /** @type {Record<string, string>} */ (text.next)[shape]) ||
      text.how[type === "little_killer" ? "slanted" : shape],
  };
}

/** The 1 of a 15 is no slip. @param {Typing} typing */
function mayBeMended(typing) {
  const { tool, size, rules, held = -1, entering } = sceneOf(typing);
  const [field, length] = numberOf(tool) ?? ["value", 0];
  const soFar = entering && length === 2 && rules[held]?.[field];
  if (!soFar || soFar > 9) return false;
  return [0, ...DIGITS].some((digit) => !isImpossible({ ...rules[held], [field]: 10 * soFar + digit }, size));
}

/** Every impossible clue is marked, and one of the tool's own type is what there is to say. @param {Typing} typing @returns {Guidance} */
export function guidanceOn(typing) {
  const { tool, held, pending } = sceneOf(typing);
  const broken = flawsOf(typing.draft).filter(({ rule }) => rule !== held || !mayBeMended(typing));
  const own = pending || tool.shape === "region" ? [] : broken.filter(({ type }) => type === tool.type);
  const worst = own.find(({ rule }) => rule === held) ?? own[0];
  return { ...onTool(typing), broken, ...(worst && { words: impossible(worst), tone: "bad" }) };
}

/** What a stroke or a key did, for someone who cannot see it. @param {Typing} before @param {Typing} after */
export function newsOf(before, after) {
  const { rules, held = -1 } = sceneOf(after);
  const { tool = "" } = after.caret;
  const rule = rules[held];
  if (rule) {
    const listed = typeof rule.digits === "number" ? digitsOf(rule.digits) : rule.digits;
    const number = rule.type === "xv" ? "" : (rule.sum ?? rule.value ?? rule.gap ?? listed?.join(" ") ?? "");
    return text.held({
      clue: `${toolName(tool)} ${number}`.trim(),
      cells: cellsOf(rule).length,
      cell: cellName(cellsOf(rule)[0]),
    });
  }
  if (after.draft === before.draft) return "";
  const isNew = rules.some((each) => !before.draft.rules?.rules?.includes(each));
  return isNew && sceneOf(after).tool.shape === "spot" ? text.marked({ tool: toolName(tool) }) : text.removed;
}
