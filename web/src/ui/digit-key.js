// Which digit a key press means, on any keyboard layout.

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
