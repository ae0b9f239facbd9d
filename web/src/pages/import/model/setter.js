// What each stroke and key does to a board that is being drawn on. The tool's shape decides.

import { bit } from "../../../board/grid.js";
import { CLASSIC } from "../../../board/layout.js";
import { area } from "./areas.js";
import { rubbed } from "./eraser.js";
import { arrow, line } from "./lines.js";
import { corner, dot, pencilled, spot, twins } from "./marks.js";
import { outside } from "./outside.js";
import { regionsOf, revised } from "./revision.js";
import { tallyOf } from "./tally.js";
import { dropping, holding, toolOf } from "./tools.js";

/** @import {Rule} from "../../../net/schema.js" */
/** @import {Outcome, Scene, Stroke, Tool} from "./tools.js" */
/** @import {Typing} from "./typist.js" */

const STROKES = { cage: area, patch: area, region: area, line, arrow, dot, corner, spot, pencilled, twins, outside };

/** Regions are drawn as extra ones are, so they stand in for the rules. @param {Typing} typing @returns {Scene} */
export function sceneOf({ draft, caret }) {
  const { size, rules = [] } = draft.rules ?? CLASSIC;
  const tool = toolOf(caret);
  const type = tool.shape === "region" ? "extra_region" : tool.type;
  const own = tool.shape === "region" ? regionsOf(draft).map((cells) => ({ type, cells })) : rules;
  const held = type && own[caret.held ?? -1]?.type === type ? caret.held : undefined;
  return { ...caret, held, tool: { ...tool, type }, size, rules: /** @type {Rule[]} */ (own) };
}

/** @param {Typing} typing @param {Outcome} outcome @param {number} [cursor] @returns {Typing} */
function after({ draft, caret }, { rules, ...grip }, cursor = caret.cursor) {
  const next = { layer: caret.layer, tool: caret.tool, cursor, ...grip };
  if (!rules) return { draft, caret: next };
  if (toolOf(caret).shape !== "region") return { draft: revised(draft, { rules }), caret: next };
  const regions = rules.map(({ cells = [] }) => cells);
  const changed = revised(draft, { regions });
  // The usual boxes have an order of their own.
  const held = regionsOf(changed).findIndex((cells) => `${cells}` === `${regions[grip.held ?? -1]}`);
  return { draft: changed, caret: { ...next, held: held < 0 ? undefined : held } };
}

/** @param {Typing} typing @returns {Typing} */
export const letGo = (typing) => after(typing, {});

/** @param {Typing} typing @param {Stroke} stroke @returns {Typing} */
export function stroked(typing, stroke) {
  const scene = sceneOf(typing);
  const { shape } = scene.tool;
  const cursor = stroke.cells.at(-1);
  if (shape === "eraser") return after({ ...typing, draft: rubbed(typing.draft, stroke) }, {}, cursor);
  return after(typing, shape === "digit" ? {} : STROKES[shape](scene, stroke), cursor);
}

/** The field that the pad fills, and how many digits it may have. @param {Tool} tool @returns {["sum" | "value" | "gap", number] | undefined} */
export function numberOf({ shape, type }) {
  if (shape === "cage") return ["sum", 2];
  if (shape === "outside") return ["value", type === "skyscraper" ? 1 : 2];
  if (type === "whisper") return ["gap", 1];
  if (shape === "dot" && type !== "xv") return ["value", 1];
}

/** The keys of the pad that do something now. @param {Typing} typing @returns {(digit: number) => boolean} */
export function keysOf(typing) {
  const { tool, size, held } = sceneOf(typing);
  const [, length] = numberOf(tool) ?? [];
  if (held === undefined && tool.shape !== "pencilled") return () => false;
  return (digit) => length === 2 || ((!!length || /corner|pencilled/.test(tool.shape)) && digit > 0 && digit <= size);
}

/** A number needs no key to end it: the next stroke does, and a digit too many begins it again. @param {Typing} typing @param {number} digit */
export function numbered(typing, digit) {
  const { tool, rules, held = -1, entering } = sceneOf(typing);
  const { cursor } = typing.caret;
  if (!keysOf(typing)(digit)) return typing;
  if (tool.shape === "pencilled") {
    const there = rules.findIndex((rule) => rule.type === "candidates" && rule.cell === cursor);
    const digits = Number(rules[there]?.digits ?? 0) ^ bit(digit);
    const listed = holding(rules, { type: "candidates", cell: cursor, digits }, there < 0 ? undefined : there);
    return after(typing, digits ? listed : dropping(rules, there));
  }
  const rule = rules[held];
  /** @param {object} fields */
  const filled = (fields) => ({ rules: holding(rules, { ...rule, ...fields }, held).rules, held, entering: true });
  if (rule.type === "quadruple") {
    const goesOn = entering && rule.digits.length < rule.cells.length;
    return after(typing, filled({ digits: [...(goesOn ? rule.digits : []), digit] }));
  }
  const [field, length] = numberOf(tool) ?? ["value", 1];
  const soFar = `${(entering && rule[field]) || ""}`;
  const number = Number((soFar.length < length ? soFar : "") + digit);
  if (field === "sum" && number === 0) return typing;
  // For the keyboard, the next cage begins at the first cell that has none.
  return after(typing, filled({ [field]: number }), field === "sum" ? tallyOf(typing.draft).uncaged[0] : cursor);
}

/** Takes off what is held. @param {Typing} typing */
export function removed(typing) {
  const { rules, held } = sceneOf(typing);
  return after(typing, held === undefined ? {} : dropping(rules, held));
}

/** Takes back the last digit of what is held, and then the thing itself. @param {Typing} typing */
export function shortened(typing) {
  const { tool, rules, held = -1 } = sceneOf(typing);
  const rule = rules[held];
  /** @param {object} fields */
  const left = (fields) =>
    after(typing, { ...holding(rules, { ...rule, ...fields }, held), open: false, entering: true });
  if (rule?.type === "quadruple" && rule.digits.length > 0) return left({ digits: rule.digits.slice(0, -1) });
  const [field] = ((tool.shape === "cage" || tool.shape === "outside") && numberOf(tool)) || [];
  const number = field && rule?.[field];
  return field && number !== undefined ? left({ [field]: Math.floor(number / 10) || undefined }) : removed(typing);
}
