// A picture of a board under any rules, light enough to show dozens and sharp enough to print.

import { svg } from "../ui/dom.js";
import { useStyles } from "../ui/styles.js";
import { decorationOf, fetchFamilies } from "./decorations.js";
import { columnOf, rowOf } from "./grid.js";
import { CLASSIC, layoutOf } from "./layout.js";

useStyles("board/board.css");
useStyles("board/picture.css");

/** @import {Decoration} from "./decor/decorate.js" */
/** @import {Rules} from "../net/schema.js" */

const SIDE = 100;
/** Room for the outer half of the frame. */
const RIM = 4;

/** @param {string} className @param {number[]} cells @param {string} digits */
function digitsIn(className, cells, digits) {
  const x = cells.map((cell) => (columnOf(cell) + 0.5) * SIDE).join(" ");
  const y = cells.map((cell) => (rowOf(cell) + 0.73) * SIDE).join(" ");
  return cells.length > 0 && svg("text", { class: className, x, y }, cells.map((cell) => digits[cell]).join(""));
}

/** A whole board lies in the middle of a square. @param {Decoration} decoration @param {number[]} [crop] */
function viewOf({ size, margins: { above, below, before, after } }, crop) {
  const [rows, columns] = crop ?? [size, size];
  // A cut stops short of the line or wall that lies on it.
  const width = before + columns + (columns < size ? -RIM / SIDE : after);
  const height = above + rows + (rows < size ? -RIM / SIDE : below);
  if (crop) return [-before, -above, width, height].map((length) => length * SIDE);
  const span = Math.max(width, height);
  const corner = [-before - (span - width) / 2, -above - (span - height) / 2];
  return [...corner.map((length) => length * SIDE - RIM), span * SIDE + 2 * RIM, span * SIDE + 2 * RIM];
}

/**
 * It is as wide as its parent, unless a style says otherwise. It fails as a request does.
 * @param {{givens?: string, values?: string, rules?: Rules, crop?: number[]}} board
 *   `crop` keeps so many rows and columns of the top left corner, with no frame.
 * @returns {Promise<SVGSVGElement>}
 */
export async function picture({ givens = "", values = givens, rules = CLASSIC, crop }) {
  await fetchFamilies(rules);
  const decoration = /** @type {Decoration} */ (decorationOf(rules));
  const { cells, digits, size } = layoutOf(rules);
  const side = size * SIDE;
  const filled = cells.filter((cell) => Number(values[cell]));
  const given = filled.filter((cell) => Number(givens[cell]));
  const entered = filled.filter((cell) => !given.includes(cell));
  const lines = digits.slice(0, -1).map((line) => `M${line * SIDE} 0v${side}M0 ${line * SIDE}h${side}`);
  const [x, y, width, height] = viewOf(decoration, crop);
  const viewBox = `${x} ${y} ${width} ${height}`;
  return svg(
    "svg",
    { class: `picture decor${crop ? " cropped" : ""}`, viewBox, "aria-hidden": true },
    // The inner one cuts off the rest of the board, whatever shape the outer one is given.
    svg(
      "svg",
      { x, y, width, height, viewBox },
      svg("rect", { class: "picture-paper", width: side, height: side }),
      decoration.under,
      svg("path", { class: "picture-lines", d: lines.join("") }),
      decoration.walls,
      !crop && svg("rect", { class: "walls", width: side, height: side, rx: RIM }),
      digitsIn("picture-givens", given, values),
      digitsIn("picture-entries", entered, values),
      decoration.over,
    ),
  );
}
