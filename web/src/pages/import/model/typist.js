// What each key does to a board that is typed in like a text: a digit fills a cell and moves on.

import { layoutOf } from "../../../board/layout.js";
import { erased, holdsAnything, written } from "./draft.js";

/** @import {Draft, Layer} from "./draft.js" */
/**
 * What a drawing tool has hold of.
 * @typedef {object} Grip
 * @property {number} [held] The index of the rule or region that was last drawn or picked.
 * @property {boolean} [open] Taps add cells to it, and take them off.
 * @property {boolean} [entering] The next digit goes on with its number.
 * @property {number[]} [pending] Cells that make no rule yet.
 * @property {boolean} [overhangs] The last stroke would have put their copy off the board.
 */
/**
 * `typedAt` is the cell of the last key, until the cursor is moved. There is a `tool` while the toolbox is open.
 * @typedef {Grip & {layer: Layer, cursor: number, typedAt?: number, tool?: string}} Caret
 */
/** @typedef {{draft: Draft, caret: Caret}} Typing */

/** @type {Caret} */
export const START = { layer: "givens", cursor: 0 };

/** Opens the toolbox, or shuts it. Cages are what most people come to draw. @param {Typing} typing @returns {Typing} */
export function toggled({ draft, caret }) {
  const rules = draft.rules?.rules ?? [];
  const first = rules.length === 0 || rules.some(({ type }) => type === "cage") ? "cage" : "digit";
  return { draft, caret: { ...START, cursor: caret.cursor, ...(!caret.tool && { tool: first }) } };
}

/** A variant opens with the toolbox. @param {Draft} draft @returns {Typing} */
export const opened = (draft) => (draft.rules ? toggled({ draft, caret: START }) : { draft, caret: START });

/** A player's own digits go round the givens. @param {Typing} typing @param {number} [cell] */
export const canWrite = ({ draft, caret }, cell = caret.cursor) =>
  caret.layer === "givens" || draft.givens[cell] === "0";

/** @param {Typing} typing */
const writable = (typing) => layoutOf(typing.draft.rules).cells.filter((cell) => canWrite(typing, cell));

/** @param {Typing} typing @param {number} cell @returns {Typing} */
export const moved = ({ draft, caret }, cell) => ({
  draft,
  caret: {
    ...caret,
    cursor: layoutOf(draft.rules).cells.includes(cell) ? cell : caret.cursor,
    typedAt: undefined,
    entering: undefined,
  },
});

/** Begins again at the first cell that the layer can write. @param {Typing} typing @param {Layer} layer */
export function switched({ draft, caret }, layer) {
  const typing = { draft, caret: { layer, cursor: caret.cursor } };
  // Someone who has just picked a cell means that one.
  const picked = caret.typedAt === undefined && canWrite(typing);
  return picked ? typing : moved(typing, writable(typing)[0]);
}

/** @param {Typing} typing @param {number} digit 0 is a blank. @returns {Typing} */
export function typed(typing, digit) {
  const { layer, cursor } = typing.caret;
  const next = writable(typing).find((cell) => cell > cursor) ?? cursor;
  if (!canWrite(typing)) return moved(typing, digit ? cursor : next);
  return {
    draft: written(typing.draft, layer, cursor, digit),
    caret: { ...typing.caret, cursor: next, typedAt: cursor },
  };
}

/** Empties the cell under the cursor. @param {Typing} typing @returns {Typing} */
export function deleted(typing) {
  const { layer, cursor } = typing.caret;
  return canWrite(typing) ? { draft: erased(typing.draft, layer, cursor), caret: moved(typing, cursor).caret } : typing;
}

/** Takes back what was just typed. Otherwise it empties the cell that was picked, or else the one before. @param {Typing} typing */
export function backspaced(typing) {
  const { cursor, typedAt } = typing.caret;
  const before = writable(typing).findLast((cell) => cell < cursor) ?? cursor;
  return deleted(moved(typing, typedAt ?? (holdsAnything(typing.draft, cursor) ? cursor : before)));
}
