// Puts a move into words.

import { common } from "../../messages/common.js";
import { replay as text } from "../../messages/replay.js";
import { player } from "../../state/player.js";
import { aimOf } from "./review.js";

/** @import {Entry} from "../../net/schema.js" */
/** @import {Move} from "./review.js" */

/** @param {Entry} entry */
export function whoMade(entry) {
  if (entry.player === null) return text.formerPlayer;
  return entry.player === player.id ? text.you : common.name(entry.name);
}

/** A command may leave its meaning to the seat's mode, so this goes by the effect. @param {Move} move */
function kindOf({ entry: { command, changes }, placed }) {
  if (command.type === "disqualify" && command.on === false) return "restore";
  if (command.type !== "enter") return command.type;
  if (placed.length > 0) return "value";
  return changes.some(({ before }) => before.value) ? "unvalue" : "pencil";
}

/** @param {Move} move */
export function narrate(move) {
  const did = text.did[kindOf(move)] ?? text.did.other;
  return `${whoMade(move.entry)} ${did(aimOf(move), move.entry.command.digit ?? 0)}`;
}
