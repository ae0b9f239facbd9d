// What a game's log says about it: its moves, the board after each, and where mistakes and time fell. No DOM here.

/** @import {Square, Game, Entry} from "../../net/schema.js" */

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

/**
 * Tells a wrong digit. A solved game shows every one; before that, only those that were counted are known.
 * @param {Game} game @param {Move[]} moves @returns {(cell: number, digit: number) => boolean}
 */
export function wrongDigits(game, moves) {
  if (!game.counts_mistakes) return () => false;
  if (game.status === "solved") return (cell, digit) => Number(game.values[cell]) !== digit;
  const counted = moves.filter((move) => move.mistakes === move.placed.length).flatMap((move) => move.placed);
  const known = new Set(counted.map(({ cell, digit }) => `${cell} ${digit}`));
  return (cell, digit) => known.has(`${cell} ${digit}`);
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
  };
}

/** @param {Move} move */
const writesDigit = ({ entry, placed }) => placed.length > 0 && ["enter", "take_hint"].includes(entry.command.type);

/** The moves that ended the longest waits for a new digit, longest first. @param {Move[]} moves @param {number} count */
export function longestThinks(moves, count) {
  const digits = moves.filter(writesDigit);
  const thinks = digits.map((move, index) => ({
    move,
    ms: move.entry.elapsed_ms - (digits[index - 1]?.entry.elapsed_ms ?? 0),
  }));
  return thinks.sort((a, b) => b.ms - a.ms).slice(0, count);
}

/** For each seat that played: right digits, mistakes and hints. @param {Entry[]} entries @param {Move[]} moves */
export function tallies(entries, moves) {
  /** @type {Map<number, {entry: Entry, digits: number, mistakes: number, hints: number}>} */
  const seats = new Map();
  /** @param {Entry} entry */
  function tallyOf(entry) {
    const tally = seats.get(entry.seat) ?? { entry, digits: 0, mistakes: 0, hints: 0 };
    seats.set(entry.seat, tally);
    return tally;
  }
  for (const move of moves) {
    const tally = tallyOf(move.entry);
    tally.mistakes += move.mistakes;
    if (writesDigit(move)) tally.digits += move.placed.length - move.mistakes;
  }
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
