// What this page knows of its seat's Moves, so that undo and redo can be predicted.

/** @import {CellState, You} from "../net/schema.js" */

/**
 * A Move made elsewhere has only its id. One without even that stands for any number of Moves.
 * @typedef {object} Move
 * @property {string} [id]
 * @property {{cell: number, before: CellState, after: CellState}[]} [changes]
 * @property {number[]} [focus] What undo and redo select; left out for a whole-board Move.
 */
/** Two stacks, each with the next Move last. @typedef {{undo: Move[], redo: Move[]}} History */

/** @type {History} */
export const UNKNOWN_HISTORY = { undo: [{}], redo: [{}] };

/**
 * Brings a history in line with the server's word on the next Moves, keeping all that still fits.
 * @param {History} history @param {You} you @returns {History}
 */
export function reconcile({ undo, redo }, you) {
  /** @type {(moves: Move[], any: boolean, id: string | null) => Move[]} */
  const upTo = (moves, any, id) => {
    if (!any || !id) return any ? [{}] : [];
    const index = moves.findIndex((move) => move.id === id);
    return index < 0 ? [{}, { id }] : moves.slice(0, index + 1);
  };
  return {
    undo: upTo([...undo, ...redo.toReversed()], you.can_undo, you.next_undo),
    redo: upTo([...redo, ...undo.toReversed()], you.can_redo, you.next_redo),
  };
}

/** Forgets all but the `count` nearest Moves each way. @param {History} history @param {number} count */
export function nearest({ undo, redo }, count) {
  const cut = (/** @type {Move[]} */ moves) => (moves.length > count ? [{}, ...moves.slice(-count)] : moves);
  return { undo: cut(undo), redo: cut(redo) };
}
