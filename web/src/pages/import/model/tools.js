// The editor's tools. Each lays rules of one shape, so a new type of rule needs only its place in shapes.js.

import { shapeOf, TYPES } from "./shapes.js";

/** @import {Rule} from "../../../net/schema.js" */
/** @import {Shape, Type} from "./shapes.js" */
/**
 * @typedef {object} Tool
 * @property {Exclude<Shape, "everywhere"> | "digit" | "region" | "eraser"} shape
 * @property {Type} [type]
 * @property {number} [value] What a new dot says.
 * @property {number} [bulb] The cells of an arrow's bulb.
 * @property {boolean} [branches] A line that starts on another shares that one's beginning.
 * @property {Type} [rival] It cannot share a cell with this one.
 */

/** Where a tool is more than its type, or a type has several. @type {Partial<Record<Type, Record<string, Partial<Tool>>>>} */
const VARIETIES = {
  thermometer: { thermometer: { branches: true } },
  slow_thermometer: { slow_thermometer: { branches: true } },
  arrow: { arrow: { bulb: 1 }, pill: { bulb: 2 }, long_pill: { bulb: 3 } },
  difference: { difference: { value: 1 } },
  ratio: { ratio: { value: 2 } },
  xv: { x: { value: 10 }, v: { value: 5 } },
  odd: { odd: { rival: "even" } },
  even: { even: { rival: "odd" } },
  maximum: { maximum: { rival: "minimum" } },
  minimum: { minimum: { rival: "maximum" } },
};

const drawn = Object.values(TYPES)
  .flat()
  .filter((type) => shapeOf(type) !== "everywhere");

/** @type {Record<string, Tool>} */
export const TOOLS = {
  digit: { shape: "digit" },
  region: { shape: "region" },
  eraser: { shape: "eraser" },
  ...Object.fromEntries(
    drawn.flatMap((type) =>
      Object.entries(VARIETIES[type] ?? { [type]: {} }).map(([id, more]) => [
        id,
        { shape: shapeOf(type), type, ...more },
      ]),
    ),
  ),
};

/** @param {import("./typist.js").Caret} caret */
export const toolOf = ({ tool = "" }) => TOOLS[tool] ?? TOOLS.digit;

/** `x` and `y` are in cells, from the board's top left corner. @typedef {{x: number, y: number}} Point */
/** The cells of a drag in order, or the one of a tap. A finger's or a mouse's tap also tells where it fell. @typedef {{cells: number[], at?: Point}} Stroke */
/** What a stroke meets. @typedef {import("./typist.js").Grip & {tool: Tool, size: number, rules: Rule[]}} Scene */
/** What it leaves. Rules that are left out stay as they were; a grip that is left out is let go. @typedef {import("./typist.js").Grip & {rules?: Rule[]}} Outcome */

/** Puts a rule in the place of another, or after all, and holds it. @param {Rule[]} rules @param {Rule} rule @returns {Outcome} */
export function holding(rules, rule, index = rules.length) {
  return { rules: [...rules.slice(0, index), rule, ...rules.slice(index + 1)], held: index, open: true };
}

/** @param {Rule[]} rules @param {number | undefined} index @returns {Outcome} */
export const dropping = (rules, index) => ({ rules: rules.filter((_, at) => at !== index) });
