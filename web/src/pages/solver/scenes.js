// Turns the server's two ways of solving into scenes to watch. No DOM here.

import { bit } from "../../board/grid.js";
import { cellName, difficultyName } from "../../wording/common.js";
import { text } from "../../words/solver.js";

/** @import {Difficulty, Step} from "../../net/schema.js" */
/** @typedef {{title: string, text?: string, values: string, struck?: number[], step?: Step, lit?: number[]}} Scene */
/** @typedef {{last: number, paceMs: number, scene: (index: number) => Scene}} Film */

/**
 * Each scene shows a step on the board as it stood before it, and the last one the solution.
 * @param {string} givens @param {{steps: Step[], difficulty: Difficulty, rating: number}} explanation
 * @returns {Film}
 */
export function logicFilm(givens, { steps, difficulty, rating }) {
  /** @param {number} index */
  function scene(index) {
    const digits = [...givens];
    const struck = digits.map(() => 0);
    for (const { place, eliminate } of steps.slice(0, index)) {
      for (const { cell, digit } of place) digits[cell] = `${digit}`;
      for (const { cell, digit } of eliminate) struck[cell] |= bit(digit);
    }
    const values = digits.join("");
    const step = steps[index];
    if (step) return { title: step.name, values, struck, step };
    return { title: text.solved, text: text.logicDone({ difficulty: difficultyName(difficulty), rating }), values };
  }
  return { last: steps.length, paceMs: 2400, scene };
}

/**
 * @param {string} givens @param {{trials: [cell: number, digit: number][], complete: boolean}} search
 * @returns {Film}
 */
export function backtrackingFilm(givens, { trials, complete }) {
  /** @param {number} index */
  function scene(index) {
    const digits = [...givens];
    for (const [cell, digit] of trials.slice(0, index)) digits[cell] = `${digit}`;
    const values = digits.join("");
    if (index === trials.length) {
      if (complete) return { title: text.solved, text: text.backtrackingDone, values };
      return { title: text.unfinished, text: text.backtrackingCutShort, values };
    }
    if (index === 0) return { title: text.backtracking, text: text.backtrackingIntro, values };
    const [cell, digit] = trials[index - 1];
    if (digit) return { title: text.trying, text: text.tries({ cell: cellName(cell), digit }), values, lit: [cell] };
    return { title: text.takingBack, text: text.takesBack({ cell: cellName(cell) }), values, lit: [cell] };
  }
  // A long search runs faster, so that it ends within a few minutes.
  return { last: trials.length, paceMs: Math.min(250, 180_000 / trials.length), scene };
}
