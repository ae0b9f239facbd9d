// The grid's geometry and its masks. Cells are 0-80, row by row; bit 0 of a mask is the digit 1.

export const CELLS = Array.from({ length: 81 }, (_, cell) => cell);
export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** @param {number} cell */
export const rowOf = (cell) => Math.floor(cell / 9);
/** @param {number} cell */
export const columnOf = (cell) => cell % 9;
/** @param {number} cell */
const boxOf = (cell) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);

/** For each kind of house, the index (0-8) of the one that a cell is in. */
export const HOUSE_OF = { row: rowOf, column: columnOf, box: boxOf };

/** For each cell, the 20 others of its row, column and box. */
export const PEERS = CELLS.map((cell) =>
  CELLS.filter((other) => other !== cell && [rowOf, columnOf, boxOf].some((of) => of(other) === of(cell))),
);

/** @param {number} digit 0, an empty cell's value, gives the empty mask. */
export const bit = (digit) => (1 << digit) >> 1;

/** @param {number} mask */
export const digitsOf = (mask) => DIGITS.filter((digit) => mask & bit(digit));

/**
 * For each empty cell, the digits that no peer holds, less those struck.
 * @param {string} values
 * @param {number[]} [struck]
 */
export const candidatesOf = (values, struck = []) =>
  PEERS.map((peers, cell) =>
    values[cell] === "0"
      ? peers.reduce((mask, peer) => mask & ~bit(Number(values[peer])), 511 & ~(struck[cell] ?? 0))
      : 0,
  );

/** Takes some candidates out of 81 masks. @param {number[]} masks @param {{cell: number, digit: number}[]} [gone] */
export function without(masks, gone = []) {
  const left = [...masks];
  for (const { cell, digit } of gone) left[cell] &= ~bit(digit);
  return left;
}

/**
 * The filled cells whose digit a peer also holds.
 * @param {string} values
 */
export const conflictsOf = (values) =>
  CELLS.filter((cell) => values[cell] !== "0" && PEERS[cell].some((peer) => values[peer] === values[cell]));
