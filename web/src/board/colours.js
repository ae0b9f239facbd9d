// Two colours on a cell, and colours on single candidates. A board is handed these, as few games have any.

import { h } from "../ui/dom.js";
import { useStyles } from "../ui/styles.js";
import { text as boardText } from "../words/board.js";
import { text } from "../words/colours.js";
import { DIGITS, digitsOf } from "./grid.js";

useStyles("board/colours.css");

/** @typedef {{markers: number[], second_markers?: number[], candidate_markers?: number[]}} Layers */
/**
 * Adds a cell's colours to its look, and gives what finishes the cell each time that it has been drawn.
 * @typedef {(cell: number, look: import("./cell.js").CellLook) => ((element: HTMLElement) => void) | undefined} Colouring
 */

/** A cell's own colours, the first one first. @param {Layers} layers @param {number} cell */
export const markersOf = ({ markers, second_markers }, cell) =>
  [markers[cell], second_markers?.[cell] ?? 0].filter(Boolean);

/** A candidate's colour, or 0. @param {Layers} layers @param {number} cell @param {number} digit */
export const markerOf = ({ candidate_markers }, cell, digit) =>
  Math.floor((candidate_markers?.[cell] ?? 0) / 10 ** (digit - 1)) % 10;

/** @param {Layers} layers @param {number} cell */
const cellWords = (layers, cell) => {
  const [first = 0, second] = markersOf(layers, cell);

  return second
    ? text.two({ first: text.name({ colour: first }), second: text.name({ colour: second }) })
    : boardText.marker({ colour: first });
};

/** @param {Layers} layers @param {number} cell @param {number} digit */
const digitWords = (layers, cell, digit) => {
  const marker = markerOf(layers, cell, digit);
  return marker ? text.coloured({ digit, colour: text.name({ colour: marker }) }) : text.uncoloured({ digit });
};

/**
 * A candidate's colour shows only while its digit does.
 * @param {Layers} layers @returns {Colouring}
 */
export const colouring = (layers) => (cell, look) => {
  const markers = markersOf(layers, cell);
  const split = markers.length > 1;
  const pencilled = digitsOf((look.candidates ?? look.notes) | look.corner);
  const digits = pencilled.filter((digit) => markerOf(layers, cell, digit));
  if (!split && !digits.length) return;
  const words = [...(split ? [cellWords(layers, cell)] : []), ...digits.map((each) => digitWords(layers, cell, each))];
  // The words stand in the cell's name before those of its clues.
  Object.assign(look, { clues: [...words, look.clues].filter(Boolean).join(", ") }, split && { marker: 0 });
  return (element) => {
    if (split && !element.querySelector(".cell-halves")) {
      const halves = markers.map((marker) => h("span", { class: `marker-${marker}` }));
      element.prepend(h("span", { class: "cell-halves" }, halves));
    }
    for (const digit of digits) {
      for (const mark of element.querySelectorAll(`:not(.cell-struck) > .d${digit}`)) {
        mark.classList.add("inked", `marker-${markerOf(layers, cell, digit)}`);
      }
    }
  };
};

/** What has become of a cell's colours, in words, or nothing. @param {Layers} before @param {Layers} after @param {number} cell */
export function colourChange(before, after, cell) {
  const recoloured = `${markersOf(before, cell)}` !== `${markersOf(after, cell)}`;
  const digits = DIGITS.filter((digit) => markerOf(before, cell, digit) !== markerOf(after, cell, digit));
  const words = digits.map((digit) => digitWords(after, cell, digit));
  return [...(recoloured ? [cellWords(after, cell)] : []), ...words].join(", ");
}
