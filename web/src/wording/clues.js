// What a screen reader hears of where a clue lies, and of a setter's drawing.

import { text } from "../words/clues.js";

/** @type {(keyof typeof text.way)[][]} */
const WAYS = [
  ["upLeft", "up", "upRight"],
  ["left", "here", "right"],
  ["downLeft", "down", "downRight"],
];

/** @param {number} down @param {number} across */
export const wayOf = (down, across) => WAYS[Math.sign(down) + 1][Math.sign(across) + 1];

/** @param {string} figure @param {string} [words] @param {string} [side] */
export function drawingName(figure, words, side) {
  const drawing = words ? text.drawnWithWords({ figure, words }) : text.drawn({ figure });
  return side ? text.drawnAt({ drawing, side }) : drawing;
}
