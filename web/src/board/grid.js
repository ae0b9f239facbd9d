// Cells and masks. A cell is 9 * row + column on every board; bit 0 of a mask is the digit 1.

export const CELLS = Array.from({ length: 81 }, (_, cell) => cell);
export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** @param {number} cell */
export const rowOf = (cell) => Math.floor(cell / 9);
/** @param {number} cell */
export const columnOf = (cell) => cell % 9;

/** @param {number} digit 0, an empty cell's value, gives the empty mask. */
export const bit = (digit) => (1 << digit) >> 1;

/** @param {number} mask */
export const digitsOf = (mask) => DIGITS.filter((digit) => mask & bit(digit));
