// A board for any size and rules. It takes the shape of the `rules` in each position that it draws.

import { toast } from "../ui/notify.js";
import { reloadSoon } from "../ui/reload.js";
import { useStyles } from "../ui/styles.js";
import { text as common } from "../words/common.js";
import { createBoard } from "./board.js";
import { decorationOf, fetchFamilies, isBare, isFetched } from "./decorations.js";
import { CLASSIC } from "./layout.js";

useStyles("board/ruled.css");

/** @import {Board, Position} from "./board.js" */
/** @import {Decoration} from "./decor/decorate.js" */
/** @import {Rules} from "../net/schema.js" */

/** `stressed` has the indexes of rules to bring forward. @typedef {Position & {stressed?: number[]}} RuledPosition */
/**
 * What a board and its overlay share.
 * @typedef {object} Guide
 * @property {Decoration} [decoration] A classic board has none.
 * @property {(rules: number[]) => void} stress Brings rules forward, beside those of the position.
 * @property {() => void} [onChange] Called when the decoration is another.
 */
/** @typedef {Omit<Board, "draw"> & {draw: (position: RuledPosition) => void, guide: Guide}} RuledBoard */

/** Fetches the code that draws these rules, so that the next `draw` has all of them. It fails as a request does. @param {Rules} rules */
export async function fetchDecorations(rules) {
  if (!isBare(rules)) await fetchFamilies(rules);
}

/** @param {string} [label] @returns {RuledBoard} */
export function createRuledBoard(label) {
  const board = createBoard(label);
  const rows = [...board.grid.children];
  let rules = CLASSIC;
  /** Each reply of the server has the same rules in a new object, so they are compared as text. */
  let written = JSON.stringify(rules);
  /** @type {RuledPosition} */
  let position = { givens: "0".repeat(81) };
  /** @type {number[]} */
  let hinted = [];
  /** @type {(() => void) | undefined} */
  let takeOff;
  /** @type {Guide} */
  const guide = {
    stress(indexes) {
      hinted = indexes;
      mark();
    },
  };

  /** @param {number} size */
  function resize(size) {
    for (const [index, row] of rows.entries()) row.replaceChildren(...board.cells.slice(9 * index, 9 * index + size));
    board.grid.replaceChildren(...rows.slice(0, size));
    board.element.style.setProperty("--size", `${size}`);
  }

  function decorate() {
    takeOff?.();
    guide.decoration = isBare(rules) ? undefined : decorationOf(rules);
    takeOff = guide.decoration?.putOn(board);
    board.element.classList.toggle("decorated", !isBare(rules));
    guide.onChange?.();
  }

  /** @param {Rules} next */
  function follow(next) {
    if (next.size !== rules.size) resize(next.size);
    rules = next;
    decorate();
    if (isBare(next) || isFetched(next)) return;
    complete(next).catch(() => {
      if (rules !== next) return;
      toast(common.offline);
      // A browser may remember a failed import until the page is loaded again.
      const retry = () => rules === next && board.element.isConnected && complete(next).catch(reloadSoon);
      addEventListener("online", retry, { once: true });
    });
  }

  /** Fetches what these rules still lack, and draws it if they are still the board's. @param {Rules} wanted */
  async function complete(wanted) {
    await fetchFamilies(wanted);
    if (rules !== wanted) return;
    decorate();
    draw(position);
  }

  function mark() {
    const { broken = [], stressed = [], selection = [], lit } = position;
    guide.decoration?.mark(broken, [...stressed, ...hinted], selection.length === 1 && !lit ? selection[0] : -1);
  }

  /** @param {RuledPosition} next */
  function draw(next) {
    const isNew = next.rules !== position.rules;
    const text = isNew ? JSON.stringify(next.rules ?? CLASSIC) : written;
    position = next;
    if (text !== written) follow(next.rules ?? CLASSIC);
    written = text;
    mark();
    board.draw({ clues: guide.decoration?.namesOf(next.broken ?? []), ...next, rules });
  }

  board.element.classList.add("ruled");
  return { ...board, draw, guide };
}
