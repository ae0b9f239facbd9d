// What each family of clues draws on. It also gathers what they say of each cell, and the room that they take.

import { svg } from "../../ui/dom.js";

/** @import {Point} from "./geometry.js" */
/** @import {Layout} from "../layout.js" */
/** @import {Rule, Rules} from "../../net/schema.js" */

/** @typedef {Record<"above" | "below" | "before" | "after", number>} Sides */
/**
 * How one rule is drawn.
 * @typedef {object} Piece
 * @property {string} [tone] A class that gives it its colour.
 * @property {(Element | false)[]} [under] Below the grid, its tints and its digits.
 * @property {(Element | false)[]} [over] Above them.
 * @property {number[]} [covers] While one of these cells alone is selected, the piece is `near`.
 * @property {Point} [alarm] Where a sign goes while it is broken, unless its own shape shows that.
 */

/** The index of what is no rule. */
export const NO_RULE = -1;
/** The margin of pencil marks in a bare cell, as board.css has it. */
const BARE = 5;

/** @param {number} length @returns {Sides} */
const allRound = (length) => ({ above: length, below: length, before: length, after: length });

/** @param {Sides} sides @param {Partial<Sides>} least */
function widen(sides, least) {
  for (const side of /** @type {(keyof Sides)[]} */ (Object.keys(least))) {
    sides[side] = Math.max(sides[side], least[side] ?? 0);
  }
}

export class Artwork {
  /** @param {Rules} rules @param {Layout} layout */
  constructor(rules, layout) {
    this.rules = rules;
    this.layout = layout;
    this.size = layout.size;
    /** Small print grows less than the cells of a small board do. */
    this.fine = Math.sqrt(layout.size / 9);
    this.under = svg("g", { "--fine": this.fine });
    this.over = svg("g", { "--fine": this.fine });
    /** @type {{index: number, groups: SVGElement[], covers: number[], alarm?: Point}[]} */
    this.pieces = [];
    /** Round the board, in cells. */
    this.margins = allRound(0);
    this.cells = Array.from({ length: 81 }, () => ({
      /** @type {{index: number, words: string}[]} */
      said: [],
      /** The margins that pencil marks keep. */
      clear: allRound(BARE),
      /** How far along its top edge a cell is taken, and how far down its sum reaches if it has one. */
      heading: { width: 0, height: 0 },
    }));
  }

  /**
   * The rules of some types, each with its index.
   * @template {Rule["type"]} T @param {...T} types
   * @returns {[Rule & {type: T}, number][]}
   */
  each(...types) {
    const all = (this.rules.rules ?? []).map((rule, index) => /** @type {[any, number]} */ ([rule, index]));
    return types.flatMap((type) => all.filter(([rule]) => rule.type === type));
  }

  /** @param {number} index @param {Piece} piece */
  add(index, { tone = "", under = [], over = [], covers = [], alarm }) {
    const type = this.rules.rules?.[index]?.type;
    const groupIn = (/** @type {SVGElement} */ layer, /** @type {(Element | false)[]} */ shapes) =>
      shapes.length
        ? [layer.appendChild(svg("g", { class: `piece ${tone.replace("_", "-")}`, "data-rule": type }, shapes))]
        : [];
    this.pieces.push({ index, groups: [...groupIn(this.under, under), ...groupIn(this.over, over)], covers, alarm });
  }

  /** @param {number} index @param {number[]} cells @param {string} words */
  say(index, cells, words) {
    for (const cell of cells) this.cells[cell].said.push({ index, words });
  }

  /** Keeps pencil marks so far from some sides of the cells, or from all. @param {number[]} cells @param {Partial<Sides> | number} least */
  keepClear(cells, least) {
    for (const cell of cells) widen(this.cells[cell].clear, typeof least === "number" ? allRound(least) : least);
  }

  /** The same for the sides that face one way. @param {number} cell @param {Point} way @param {number} length */
  keepClearTowards(cell, [x, y], length) {
    const on = (/** @type {boolean} */ faces) => (faces ? length : 0);
    this.keepClear([cell], { above: on(y < 0), below: on(y > 0), before: on(x < 0), after: on(x > 0) });
  }

  /** Widens the board's margins to hold a shape. @param {Point} centre @param {number} width @param {number} [height] */
  reach([x, y], width, height = width) {
    const end = 100 * this.size;
    // What lies further out is cut off, and leaves the board large enough to play on.
    const cells = (/** @type {number} */ length) => Math.min(2, Math.ceil(length) / 100);
    widen(this.margins, {
      above: cells(height / 2 - y),
      below: cells(y + height / 2 - end),
      before: cells(width / 2 - x),
      after: cells(x + width / 2 - end),
    });
  }
}
