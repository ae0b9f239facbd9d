// Counts the moves that the server lacks, by why it lacks them, for whatever has to tell the player.

import { player } from "../state/player.js";
import { KEYS, load } from "../state/storage.js";
import { loadCopy } from "./copies.js";
import { Outbox } from "./outbox.js";
import { isStranded, unsentGames, whyFull } from "./unsent.js";

/** How many moves the server has yet to take, in all games. */
export const unsentMoves = () => unsentGames().reduce((sum, id) => sum + new Outbox(id).moves, 0);

/**
 * `theirs` says that another player made the moves, who could still save them by signing in. Once they have, the moves
 * are on their way and not listed.
 */
export const strandedGames = () =>
  unsentGames()
    .filter((id) => load(KEYS.stranded + id) !== null)
    .map((id) => ({ id, moves: new Outbox(id).moves, theirs: loadCopy(id)?.game.you.id !== player.id }))
    .filter(({ id, moves, theirs }) => moves > 0 && (theirs || isStranded(id)));

/** The games whose moves wait for room on the server. */
export const fullGames = () =>
  unsentGames()
    .map((id) => ({ id, moves: new Outbox(id).moves, words: whyFull(id) ?? "" }))
    .filter(({ id, moves, words }) => moves > 0 && words && load(KEYS.stranded + id) === null);
