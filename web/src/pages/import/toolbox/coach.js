// What the editor says as one draws: what to do next, what is missing, and what cannot be right. No DOM here.

import { digitsOf } from "../../../board/grid.js";
import { puzzle } from "../../../messages/puzzle.js";
import { toolbox as text } from "../../../messages/toolbox.js";
import { numberOf, sceneOf } from "../model/setter.js";
import { cellsOf } from "../model/shapes.js";
import { rangeOf, regionFaultsOf, tallyOf } from "../model/tally.js";

/** @import {Typing} from "../model/typist.js" */
/** `lit` cells and `broken` rules are for the board. @typedef {{words: string, tone?: "good" | "bad", lit?: number[], broken?: import("../../../net/schema.js").Breach[]}} Advice */

/** The last few cells with no cage are hard to find, so they are lit. */
const FEW_LEFT = 5;

/** @param {Typing} typing @returns {Advice} */
function onCages(typing) {
  const { rules, size, held = -1, open, entering } = sceneOf(typing);
  const { cages, uncaged, sumless, impossible, total, due } = tallyOf(typing.draft);
  if (cages === 0) return { words: text.how.cage };
  const { cells = [], sum } = rules[held] ?? {};
  const [least, most] = rangeOf(cells.length, size);
  // The 1 of a 15 is no slip.
  const isUnfinished = entering && sum !== undefined && sum < 10 && 10 * sum <= most && 10 * sum + 9 >= least;
  const broken = impossible.filter(({ rule }) => !(isUnfinished && rule === held));
  const worst = broken.find(({ rule }) => rule === held) ?? broken[0];
  const marks = { broken, lit: uncaged.length <= FEW_LEFT ? uncaged : [] };
  if (worst) return { ...marks, words: text.impossible(worst.cells.length, rules[worst.rule].sum), tone: "bad" };
  const left = uncaged.length > 0 ? text.uncaged(uncaged.length) : "";
  if (held >= 0 && sum === undefined) return { ...marks, words: `${text.typeSum} ${left}` };
  if (open) return { ...marks, words: text.next.cage ?? "" };
  if (left) return { ...marks, words: left };
  if (sumless > 0)
    return {
      words: text.sumless(sumless),
      lit: rules.flatMap((rule) => (rule.type === "cage" && rule.sum === undefined ? rule.cells : [])),
    };
  if (total === undefined) return { words: text.overlapping };
  return total === due ? { words: text.tiled(due), tone: "good" } : { words: puzzle.total(total, due), tone: "bad" };
}

/** @param {Typing} typing @returns {Advice} */
function onRegions(typing) {
  const { rules, size, held = -1 } = sceneOf(typing);
  const faults = regionFaultsOf(typing.draft);
  const lit = rules[held]?.cells;
  if (lit && lit.length !== size)
    return { lit, words: text.regionSize(lit.length, size), tone: lit.length > size ? "bad" : undefined };
  if (faults) return { lit: faults.cells, words: puzzle.regionFaults(faults) };
  if (rules.length === 0) return { words: text.boxless };
  return typing.draft.rules?.regions ? { words: text.jigsaw(size), tone: "good" } : { words: text.how.region };
}

/** @param {Typing} typing @returns {Advice} */
export function adviceOn(typing) {
  const { tool, rules, held = -1, pending } = sceneOf(typing);
  const { shape, type } = tool;
  if (shape === "cage") return onCages(typing);
  if (shape === "region") return onRegions(typing);
  if (pending) return { lit: pending, words: shape === "twins" ? text.placeCopy : text.nextCell };
  const rule = rules[held];
  if (rule?.gap !== undefined) return { words: text.gap(rule.gap) };
  if (rule && shape === "dot" && numberOf(tool)) return { words: text.dotNumber };
  return { words: (rule && text.next[shape]) || text.how[type === "little_killer" ? "slanted" : shape] };
}

/** What a stroke or a key did, for someone who cannot see it. @param {Typing} before @param {Typing} after */
export function newsOf(before, after) {
  const { rules, held = -1 } = sceneOf(after);
  const { tool = "" } = after.caret;
  const rule = rules[held];
  if (rule) {
    const listed = typeof rule.digits === "number" ? digitsOf(rule.digits) : rule.digits;
    const number = rule.type === "xv" ? "" : (rule.sum ?? rule.value ?? rule.gap ?? listed?.join(" ") ?? "");
    return text.held(tool, cellsOf(rule), `${number}`);
  }
  if (after.draft === before.draft) return "";
  const isNew = rules.some((each) => !before.draft.rules?.rules?.includes(each));
  return isNew && sceneOf(after).tool.shape === "spot" ? text.marked(tool) : text.removed;
}
