// An exercise's board: its position, with the player's marks while it is open, and then with its step.

import { createBoard } from "../../board/board.js";
import { bit, CELLS, digitsOf } from "../../board/grid.js";
import { createOverlay } from "../../board/overlay.js";
import { text } from "../../words/practice.js";
import { coloursOf } from "./paints.js";

/** @import {Exercise} from "../../net/schema.js" */
/** @import {Attempt} from "./exercises.js" */

/** Where candidates are not shown, lighting them would give the answer away. @param {Exercise} exercise @param {number | "pairs"} light */
function litBy({ values, candidates, needs_candidates }, light) {
  if (!light) return undefined;
  if (!needs_candidates) return CELLS.filter((cell) => values[cell] === `${light}`);
  return CELLS.filter((cell) =>
    light === "pairs" ? digitsOf(candidates[cell]).length === 2 : candidates[cell] & bit(light),
  );
}

/** @param {Attempt} attempt @returns {import("../../board/board.js").Position} */
function marked({ exercise, marks }) {
  const { givens, values, goal } = exercise;
  const digitsIn = (/** @type {number} */ cell) =>
    marks.candidates.flatMap((mark) => (mark.cell === cell ? mark.digit : [])).sort();
  const placed = (/** @type {number} */ cell) => (goal === "place" && digitsIn(cell)[0]) || 0;
  const isRemoving = (/** @type {number} */ cell) => goal === "eliminate" && digitsIn(cell).length > 0;
  return {
    givens,
    values: CELLS.map((cell) => placed(cell) || values[cell]).join(""),
    candidates: exercise.needs_candidates
      ? exercise.candidates.map((mask, cell) => (placed(cell) ? 0 : mask))
      : undefined,
    clues: CELLS.map((cell) => (isRemoving(cell) ? text.toRemove({ digits: digitsIn(cell).join(" ") }) : "")),
    selection: marks.cells,
    wrong: marks.blamed.filter((cell) => marks.cells.includes(cell) || digitsIn(cell).length),
    ...coloursOf(marks.paints),
    // A stressed candidate would pass for a third colour.
    digit: marks.paints.length ? 0 : Number(marks.light) || 0,
    lit: litBy(exercise, marks.light) ?? (goal === "place" ? undefined : []),
  };
}

export function createExerciseBoard() {
  const board = createBoard();
  const overlay = createOverlay(board);
  board.element.classList.add("numbered");

  /** @param {Attempt} attempt */
  function draw(attempt) {
    const { givens, values, candidates, needs_candidates, goal, step } = attempt.exercise;
    board.grid.setAttribute("aria-readonly", `${!!step}`);
    board.draw(step ? { givens, values, candidates: needs_candidates ? candidates : undefined } : marked(attempt));
    overlay.draw(step ?? (goal === "eliminate" ? { eliminate: attempt.marks.candidates } : null));
  }

  return { board, overlay, draw };
}
