// What a hint needs of the board under it, and when that board has outgrown it.

import { bit } from "../../../board/grid.js";
import { layoutOf } from "../../../board/layout.js";
import { premisesOf } from "../../../board/premises.js";
import { pausedAutomatically } from "../../../play/clock.js";
import { settings } from "../../../state/player.js";

/** @import {Game, Step} from "../../../net/schema.js" */
/**
 * @typedef {object} Needs
 * @property {boolean} [candidates] They must show, whatever the settings say.
 * @property {import("../../../board/premises.js").Premises} [restsOn]
 */

/** What a hint rests on, notes apart. @param {Game} game */
export const basisOf = (game) =>
  `${game.status === "playing" || pausedAutomatically(game)} ${game.values} ${game.struck}`;

/**
 * Whether a step is as true and as useful after a move as before it: nothing was taken back, and its own cells are as they were.
 * @param {Step} step @param {Game} before @param {Game} game
 */
export function outlasts({ technique, cells, place, eliminate, candidates }, before, game) {
  if (technique === "mistake" || game.status !== "playing") return false;
  const own = [...cells, ...[...place, ...eliminate, ...candidates].map(({ cell }) => cell)];
  return layoutOf(game.rules).cells.every((cell) => {
    const isSame = game.values[cell] === before.values[cell];
    if (own.includes(cell)) {
      const marks = [...place, ...eliminate].filter((mark) => mark.cell === cell);
      const lost = before.candidates[cell] & ~game.candidates[cell];
      return isSame && game.struck[cell] === before.struck[cell] && !marks.some(({ digit }) => lost & bit(digit));
    }
    return isSame ? !(before.struck[cell] & ~game.struck[cell]) : before.values[cell] === "0";
  });
}

/** Whether the notes can stand for the candidates. @param {Step} step @param {Game} game */
const fullyNoted = ({ warning }, { values, notes, rules }) =>
  !warning && layoutOf(rules).cells.every((cell) => values[cell] !== "0" || notes[cell]);

/** The server passes over a step that the notes already show, so Apply would play another. @param {Step} step @param {Game} game */
export const doneByHand = (step, game) =>
  step.eliminate.length > 0 &&
  fullyNoted(step, game) &&
  step.eliminate.every(({ cell, digit }) => !(game.notes[cell] & bit(digit)));

/** A variant's cells may have nine candidates each, so a step on its clues shows only those of its own. @param {Step} step @param {number[]} candidates */
function narrowed({ rules, cells, areas = [], candidates: marks, eliminate }, candidates) {
  if (!rules || settings.showCandidates) return candidates;
  /** @type {number[]} */
  const some = [];
  const marked = [...marks, ...eliminate].map(({ cell }) => cell);
  for (const cell of [...cells, ...areas.flat(), ...marked]) some[cell] = candidates[cell];
  return some;
}

/** @param {Step} step One that is being explained. @param {Game} game @returns {Needs} */
export function needsOf(step, game) {
  if (step.technique === "mistake") return {};
  const aboutCandidates = step.eliminate.length > 0 || step.candidates.length > step.place.length;
  const { marks, candidates } = premisesOf(step, game, game.candidates);
  return {
    candidates: aboutCandidates && !fullyNoted(step, game),
    restsOn: { marks, candidates: narrowed(step, candidates) },
  };
}
