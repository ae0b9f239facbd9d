// A picture of a board's digits, light enough to show dozens. board/picture.js draws rules too.

import { svg } from "./dom.js";

/** @param {number[]} offsets */
const lines = (offsets) => offsets.map((offset) => `M${offset} 0v90M0 ${offset}h90`).join("");

/** @param {string} className @param {string} digits */
function layer(className, digits) {
  const cells = [...digits].flatMap((digit, cell) => (digit === "0" ? [] : [cell]));
  const x = cells.map((cell) => (cell % 9) * 10 + 5).join(" ");
  const y = cells.map((cell) => Math.floor(cell / 9) * 10 + 7.7).join(" ");
  return cells.length > 0 && svg("text", { class: className, x, y }, digits.replaceAll("0", ""));
}

/** @param {string} givens @param {string} [values] @param {number} [size] @param {boolean} [boxed] Only a 9×9 can be. */
export function miniBoard(givens, values = givens, size = 9, boxed = size === 9) {
  const entries = [...values].map((digit, cell) => (givens[cell] === "0" ? digit : "0")).join("");
  return svg(
    "svg",
    { class: "mini", viewBox: `0 0 ${10 * size} ${10 * size}`, "aria-hidden": true },
    svg("path", { class: "lines", d: lines([10, 20, 30, 40, 50, 60, 70, 80].slice(0, size - 1)) }),
    boxed && svg("path", { class: "boxes", d: lines([30, 60]) }),
    layer("givens", givens),
    layer("entries", entries),
  );
}
