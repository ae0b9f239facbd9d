// Puts a move into words.

import { player } from "../../state/player.js";
import { cellName, playerName } from "../../wording/common.js";
import { text } from "../../words/replay.js";
import { aimOf } from "./review.js";

/** @import {Entry} from "../../net/schema.js" */
/** @import {Move} from "./review.js" */

/** @param {Entry} entry */
export function whoMade(entry) {
  if (entry.player === null) return text.formerPlayer;
  return entry.player === player.id ? text.you : playerName(entry.name);
}

/** A command may leave its meaning to the seat's mode, so this goes by the effect. @param {Move} move */
function deedOf({ entry: { command, changes }, placed }) {
  if (command.type === "disqualify" && command.on === false) return "restore";
  if (command.type !== "enter") return command.type;
  if (placed.length > 0) return "value";
  return changes.some(({ before }) => before.value) ? "unvalue" : "pencil";
}

/** @param {Move} move */
export function narrate(move) {
  const cells = aimOf(move);
  const where = cells.length === 1 ? cellName(cells[0]) : text.cells({ count: cells.length });
  return text.did({ move: deedOf(move), name: whoMade(move.entry), digit: move.entry.command.digit ?? 0, where });
}
