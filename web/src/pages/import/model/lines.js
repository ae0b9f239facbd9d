// What a stroke does to lines and arrows.

import { continued, inOrder, stepped, touch } from "./path.js";
import { cellsOf } from "./shapes.js";
import { dropping, holding } from "./tools.js";

/** @import {Rule} from "../../../net/schema.js" */
/** @import {Outcome, Scene, Stroke} from "./tools.js" */

/** A stroke at the tip of a line leads it on, or takes it back. @param {number[]} path @param {Stroke} stroke @param {boolean} [open] */
function rerouted(path, { cells }, open) {
  const [first] = cells;
  const tip = path[path.length - 1];
  if (cells.length > 1) return first === tip && cells.reduce(stepped, path);
  if (!open) return false;
  return first === tip ? path.slice(0, -1) : touch(tip, first) && !path.includes(first) && [...path, first];
}

/** A tap that adds to no line picks the one under it, or else begins another. @param {Scene} scene @param {number[]} path @returns {Outcome} */
function picked({ tool, rules, held }, path) {
  const under = rules.findLastIndex((rule) => rule.type === tool.type && cellsOf(rule).includes(path[0]));
  return path.length === 1 && under >= 0 && under !== held ? { held: under, open: true } : { pending: path };
}

/** @param {Scene} scene @param {Stroke} stroke @returns {Outcome} */
export function line(scene, stroke) {
  const { tool, size, rules, held = -1, open, pending } = scene;
  /** @param {number[]} cells @param {number} [index] */
  function laid(cells, index) {
    const fresh = { type: tool.type, ...(tool.type === "whisper" && { gap: Math.ceil(size / 2) }) };
    return holding(rules, /** @type {Rule} */ ({ ...(rules[index ?? -1] ?? fresh), cells }), index);
  }

  const next = rules[held] && rerouted(cellsOf(rules[held]), stroke, open);
  if (next) return next.length > 1 ? laid(next, held) : dropping(rules, held);
  const path = continued(pending, stroke.cells);
  if (path.length < 2) return picked(scene, path);
  const trunk = rules.findIndex((rule) => tool.branches && rule.type === tool.type && cellsOf(rule).includes(path[0]));
  if (trunk < 0) return laid(path);
  const whole = cellsOf(rules[trunk]);
  const stem = whole.slice(0, whole.indexOf(path[0]) + 1);
  const branch = path.reduce(stepped, stem);
  if (stem.length === whole.length) return branch.length > 1 ? laid(branch, trunk) : dropping(rules, trunk);
  return branch.every((cell, at) => cell === whole[at]) ? { held: trunk, open: true } : laid(branch);
}

/** A drag from a bulb gives it another line. @param {Scene} scene @param {Stroke} stroke @returns {Outcome} */
export function arrow(scene, stroke) {
  const { tool, rules, held = -1, open, pending } = scene;
  /** @param {number[]} bulb @param {number[][]} lines @param {number} [index] */
  const laid = (bulb, lines, index) =>
    lines.length > 0 ? holding(rules, { type: "arrow", bulb, lines }, index) : dropping(rules, index);

  const { bulb = [], lines = [] } = rules[held] ?? {};
  const next = lines.at(-1)?.length && rerouted(lines[lines.length - 1], stroke, open);
  if (next) return laid(bulb, [...lines.slice(0, -1), ...(next.length > 1 ? [next] : [])], held);
  const path = continued(pending, stroke.cells);
  const home = rules.findLastIndex((rule) => rule.bulb?.includes(path[0]));
  if (home >= 0 && path.length > 1) {
    const { bulb: own = [], lines: earlier = [] } = rules[home];
    const leaving = path.findIndex((cell) => !own.includes(cell));
    return laid(own, leaving > 0 ? [...earlier, path.slice(leaving - 1)] : earlier, home);
  }
  const { bulb: length = 1 } = tool;
  return path.length > length ? laid(inOrder(path.slice(0, length)), [path.slice(length - 1)]) : picked(scene, path);
}
