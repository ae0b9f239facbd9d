// What this page knows of its seat's Moves, so that undo and redo can be predicted.

/** @import {Change, Game} from "../net/schema.js" */

/**
 * A Move made elsewhere has only its id. One without even that stands for any number of Moves.
 * @typedef {object} Move
 * @property {string} [id]
 * @property {Change[]} [changes]
 * @property {number[]} [focus] What undo and redo select; left out for a whole-board Move.
 * @property {number} [version] The game's version that it made.
 * @property {number[][]} [replaced] Each change's writers before it. They are known only on a shared board, or if listed.
 * @property {boolean} [unsure] It reached a board that this page had not seen, so all but its id is a guess.
 * @property {boolean} [beyond] Asking the server would not tell more.
 */
/** Two stacks, each with the next Move last. @typedef {{undo: Move[], redo: Move[]}} History */

/** @type {History} */
export const UNKNOWN_HISTORY = { undo: [{}], redo: [{}] };
export const BEYOND = { beyond: true };

/** Whether the server could fill it in. @param {{game: Game, history: History}} state */
export const hasGaps = ({ game, history: { undo, redo } }) =>
  [...undo, ...redo].some(
    (move) => !move.beyond && (!move.changes || move.unsure || (game.written_by && !move.replaced)),
  );

/**
 * Brings a history in line with the server's word on the next Moves, keeping all that still fits.
 * @param {History} history @param {Game["you"]} you @returns {History}
 */
export function reconcile({ undo, redo }, you) {
  /** @type {(moves: Move[], any: boolean, id: string | null) => Move[]} */
  const upTo = (moves, any, id) => {
    if (!any || !id) return any ? [BEYOND] : [];
    const index = moves.findIndex((move) => move.id === id);
    return index < 0 ? [{}, { id }] : moves.slice(0, index + 1);
  };
  return {
    undo: upTo([...undo, ...redo.toReversed()], you.can_undo, you.next_undo),
    redo: upTo([...redo, ...undo.toReversed()], you.can_redo, you.next_redo),
  };
}
