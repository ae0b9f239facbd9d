// The words for a device that is signed out, and for moves that the server lacks.

import { common } from "./common.js";
import { count } from "./controls.js";

export const notices = {
  signedOut: common.signedOut,
  /** @param {number} moves */
  waiting: (moves) =>
    moves
      ? `${count(moves, "move")} will be saved when you sign in again.`
      : "Your games are out of reach until you sign in again.",
  signIn: "Sign in",
  /** @param {number} moves */
  anotherPlayers: (moves) =>
    `This device holds ${count(moves, "unsaved move")} from when it was another player. Sign in as that player to save the game.`,
  /** @param {number} moves */
  refused: (moves) =>
    `${count(moves, "move")} made on this device could not be saved. The game may be deleted or damaged, or you may no longer be playing in it.`,
  /** @param {number} moves @param {string} why */
  full: (moves, why) =>
    `${count(moves, "move")} made on this device cannot be saved until the server has room. ${common.sentence(why)}`,
  open: "Open",
  retry: common.retry,
  discard: "Discard",
  /** @param {number} moves */
  discardTitle: (moves) => `Discard ${count(moves, "move")}?`,
  discardDetail: "This device has the only copy.",
};
