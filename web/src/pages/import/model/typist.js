// What each key does to a board that is typed in like a text: a digit fills a cell and moves on. No DOM here.

import { layoutOf } from "../../../board/layout.js";
import { erased, holdsAnything, written } from "./draft.js";

/** @import {Draft, Layer} from "./draft.js" */
/** `typedAt` is the cell of the last key, until the cursor is moved. @typedef {{layer: Layer, cursor: number, typedAt?: number}} Caret */
/** @typedef {{draft: Draft, caret: Caret}} Typing */

/** @type {Caret} */
export const START = { layer: "givens", cursor: 0 };

/** A player's own digits go round the givens. @param {Typing} typing @param {number} [cell] */
export const canWrite = ({ draft, caret }, cell = caret.cursor) =>
  caret.layer === "givens" || draft.givens[cell] === "0";

/** @param {Typing} typing */
const writable = (typing) => layoutOf(typing.draft.rules).cells.filter((cell) => canWrite(typing, cell));

/** @param {Typing} typing @param {number} cell @returns {Typing} */
export const moved = ({ draft, caret }, cell) => ({
  draft,
  caret: { layer: caret.layer, cursor: layoutOf(draft.rules).cells.includes(cell) ? cell : caret.cursor },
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
  if (digit > layoutOf(typing.draft.rules).size) return typing;
  const next = writable(typing).find((cell) => cell > cursor) ?? cursor;
  if (!canWrite(typing)) return moved(typing, digit ? cursor : next);
  return { draft: written(typing.draft, layer, cursor, digit), caret: { layer, cursor: next, typedAt: cursor } };
}

/** Empties the cell under the cursor. @param {Typing} typing @returns {Typing} */
export function deleted(typing) {
  const { layer, cursor } = typing.caret;
  return canWrite(typing) ? { draft: erased(typing.draft, layer, cursor), caret: { layer, cursor } } : typing;
}

/** Takes back what was just typed. Otherwise it empties the cell that was picked, or else the one before. @param {Typing} typing */
export function backspaced(typing) {
  const { cursor, typedAt } = typing.caret;
  const before = writable(typing).findLast((cell) => cell < cursor) ?? cursor;
  return deleted(moved(typing, typedAt ?? (holdsAnything(typing.draft, cursor) ? cursor : before)));
}
