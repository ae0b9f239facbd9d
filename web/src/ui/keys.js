// What a key press means, on any keyboard layout.

/** How far down, and how far to the right. @type {Record<string, number[] | undefined>} */
export const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** Its name in lower case. A layout without Latin letters has them in the same places for its shortcuts. @param {KeyboardEvent} event */
export const keyName = ({ key, code }) =>
  (/^[^ -~]$/.test(key) && code.startsWith("Key") ? code[3] : key).toLowerCase();

/**
 * The key's place counts as well as its character, so that Shift and Ctrl can go with a digit.
 * @param {KeyboardEvent} event
 * @returns {{digit: number, shifted: boolean, onPad: boolean} | undefined} `shifted` is false where the layout needs
 *   Shift for its digits, as the French one does.
 */
export function digitKey({ key, code, shiftKey }) {
  const [, block, placed] = /^(Digit|Numpad)(\d)$/.exec(code) ?? [];
  const typed = /^\d$/.test(key);
  const onPad = block === "Numpad";
  if (typed || placed) return { digit: Number(typed ? key : placed), shifted: shiftKey && (onPad || !typed), onPad };
}
