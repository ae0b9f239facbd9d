// What a game's log says about it: its moves, the board after each, and where mistakes and time fell. No DOM here.

import { bit, CELLS } from "../../board/grid.js";

/** @import {Square, Game, Entry, Step} from "../../net/schema.js" */
/** `right` has each cell's digit, or 0 where that is not known. @typedef {{right: number[], isWrong: (cell: number, digit: number) => boolean}} Verdicts */

/**
 * An entry that changed the board.
 * @typedef {object} Move
 * @property {number} number From 1.
 * @property {Entry} entry
 * @property {{cell: number, digit: number}[]} placed The digits that it wrote.
 * @property {number} mistakes How many of them counted as wrong.
 * @property {number} filled The cells filled after it, givens apart.
 */

/** @param {Entry[]} entries @returns {Move[]} */
export function movesOf(entries) {
  let [mistakesBefore, filled] = [0, 0];
  return entries
    .filter((entry) => entry.changes.length > 0)
    .map((entry, index) => {
      const changed = entry.changes.filter(({ before, after }) => before.value !== after.value);
      const placed = changed
        .filter(({ after }) => after.value)
        .map(({ cell, after }) => ({ cell, digit: after.value }));
      const mistakes = entry.mistakes - mistakesBefore;
      mistakesBefore = entry.mistakes;
      filled += placed.length - changed.filter(({ before }) => before.value).length;
      return { number: index + 1, entry, placed, mistakes, filled };
    });
}

/** @param {Move} move */
export const isHelp = ({ entry }) => ["take_hint", "finish_singles"].includes(entry.command.type);

/** @param {Move} move */
const writesDigit = (move) =>
  move.placed.length > 0 && (isHelp(move) || ["enter", "set_position"].includes(move.entry.command.type));

/**
 * What the game has told of its solution. A solved game tells all; before that, only the digits that were tried.
 * @param {Game} game @param {Move[]} moves @returns {Verdicts}
 */
export function verdictsOf(game, moves) {
  const right = CELLS.map((cell) => (game.wrong.includes(cell) ? 0 : Number(game.values[cell])));
  const wrong = CELLS.map((cell) => (game.wrong.includes(cell) ? bit(Number(game.values[cell])) : 0));
  for (const { placed, mistakes } of moves.filter(writesDigit)) {
    if (mistakes === 0) for (const { cell, digit } of placed) right[cell] = digit;
  }
  for (const { placed, mistakes } of moves.filter(writesDigit)) {
    const doubtful = placed.filter(({ cell, digit }) => right[cell] !== digit);
    if (mistakes === doubtful.length) for (const { cell, digit } of doubtful) wrong[cell] |= bit(digit);
  }
  return {
    right,
    isWrong: (cell, digit) =>
      game.counts_mistakes && digit > 0 && (right[cell] ? right[cell] !== digit : (wrong[cell] & bit(digit)) > 0),
  };
}

/** The board after the first `count` moves. @param {string} givens @param {Move[]} moves @param {number} count */
export function boardAfter(givens, moves, count) {
  /** @type {Square[]} */
  const cells = [...givens].map((digit) => ({ value: Number(digit), notes: 0, corner: 0, struck: 0, marker: 0 }));
  for (const { entry } of moves.slice(0, count)) for (const { cell, after } of entry.changes) cells[cell] = after;
  return {
    givens,
    values: cells.map((cell) => cell.value).join(""),
    notes: cells.map((cell) => cell.notes),
    corner: cells.map((cell) => cell.corner),
    struck: cells.map((cell) => cell.struck),
    markers: cells.map((cell) => cell.marker),
    second_markers: cells.map((cell) => cell.second_marker ?? 0),
    candidate_markers: cells.map((cell) => cell.candidate_markers ?? 0),
  };
}

/**
 * The board that a step reasons from: with no wrong digit, and with no right one struck.
 * @param {ReturnType<typeof boardAfter>} board @param {Verdicts} verdicts @param {Step} step
 */
export function mended(board, { right, isWrong }, step) {
  const values = [...board.values].map((digit, cell) => (isWrong(cell, Number(digit)) ? "0" : digit)).join("");
  const struck = board.struck.map((mask, cell) => (right[cell] ? mask & ~bit(right[cell]) : mask));
  // In a cell whose digit is not known yet, only the step itself shows that a strike was set aside.
  for (const { cell, digit } of step.candidates) struck[cell] &= ~bit(digit);
  return { ...board, values, struck };
}

/** The moves that ended the longest waits for a new digit, longest first. @param {Move[]} moves @param {number} count */
export function longestThinks(moves, count) {
  const tried = CELLS.map(() => 0);
  const digits = moves.filter(writesDigit).filter(({ placed }) => {
    const fresh = placed.some(({ cell, digit }) => !(tried[cell] & bit(digit)));
    for (const { cell, digit } of placed) tried[cell] |= bit(digit);
    return fresh;
  });
  const thinks = digits.map((move, index) => ({
    move,
    ms: move.entry.elapsed_ms - (digits[index - 1]?.entry.elapsed_ms ?? 0),
  }));
  return thinks.sort((a, b) => b.ms - a.ms).slice(0, count);
}

/**
 * For each seat that played: digits, mistakes and hints. A cell counts once, for whoever last entered the digit in it.
 * @param {Entry[]} entries @param {Move[]} moves @param {string} values The digits that count, with 0 for the other cells.
 */
export function tallies(entries, moves, values) {
  /** @type {Map<number, {entry: Entry, digits: number, mistakes: number, hints: number}>} */
  const seats = new Map();
  /** @param {Entry} entry */
  function tallyOf(entry) {
    const tally = seats.get(entry.seat) ?? { entry, digits: 0, mistakes: 0, hints: 0 };
    seats.set(entry.seat, tally);
    return tally;
  }
  /** @type {Map<number, Entry>} */
  const authors = new Map();
  for (const move of moves) {
    tallyOf(move.entry).mistakes += move.mistakes;
    for (const { cell, digit } of writesDigit(move) ? move.placed : []) {
      if (Number(values[cell]) === digit) authors.set(cell, move.entry);
    }
  }
  for (const entry of authors.values()) tallyOf(entry).digits++;
  for (const [index, entry] of entries.entries()) {
    const hints = entry.hints_used - (entries[index - 1]?.hints_used ?? 0);
    if (hints > 0) tallyOf(entry).hints += hints;
  }
  return [...seats.values()];
}

/** The cells that a move was about: the digits that it changed, and not the peers that it cleaned. @param {Move} move */
export function aimOf({ entry }) {
  const digits = entry.changes.filter(({ before, after }) => before.value !== after.value);
  return (digits.length > 0 ? digits : entry.changes).map(({ cell }) => cell);
}
