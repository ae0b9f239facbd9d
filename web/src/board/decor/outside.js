// Clues outside the grid. A sandwich is a bare number, an X-sum is in a circle, a skyscraper in a box, and a little killer has an arrow.

import { wayOf } from "../../wording/clues.js";
import { text } from "../../words/clues.js";
import {
  box,
  cellsAt,
  centreOf,
  chevron,
  circle,
  label,
  moved,
  path,
  SIDE,
  through,
  turned,
  widthOf,
} from "./geometry.js";

/** @import {Point} from "./geometry.js" */
/** @import {Artwork} from "./artwork.js" */

/** @param {string} direction @returns {Point} */
const headingOf = (direction) => [
  Number(direction.endsWith("right")) - Number(direction.endsWith("left")),
  Number(direction.startsWith("down")) - Number(direction.startsWith("up")),
];

/** The cells that a clue looks along. @param {Artwork} art @param {number} cell @param {Point} way */
const rayOf = ({ size, layout }, cell, way) =>
  layout.digits.flatMap((digit) => cellsAt(moved(centreOf(cell), way, (digit - 1) * SIDE), size));

/**
 * A number and an arrow, on the line of the diagonal.
 * @param {Artwork} art @param {Point} edge Where it enters the board. @param {Point} way @param {string} words @param {boolean} crowded
 */
function slanted(art, edge, way, words, crowded) {
  const [size, back, tail] = (words ? (crowded ? [25, 27, 15] : [38, 44, 23]) : [25, 22, 30]).map(
    (length) => length * art.fine,
  );
  const centre = moved(edge, way, -back);
  const tip = moved(edge, way, -5);
  const head = chevron(tip, moved([0, 0], way, Math.SQRT1_2), 0.36 * tail);
  art.reach(centre, widthOf(words, size) + 6, size);
  return [path("pointer", through([moved(edge, way, -tail), tip]) + head), label("number", centre, words, size)];
}

/** @param {Artwork} art @param {string} type @param {Point} centre @param {string} words */
function upright(art, type, centre, words) {
  const side = 56 * art.fine;
  const frame =
    type === "x_sum"
      ? circle("frame", centre, side / 2)
      : type === "skyscraper" && box("frame", centre, 0.8 * side, 0.94 * side, 3);
  art.reach(centre, side + 6);
  return [frame, label("number", centre, words, (type === "sandwich" ? 42 : type === "x_sum" ? 32 : 38) * art.fine)];
}

/** @param {Artwork} art */
export function draw(art) {
  const clues = art.each("little_killer", "sandwich", "x_sum", "skyscraper").map(([rule, index]) => {
    const way = headingOf(rule.direction);
    return { ...rule, index, way, isSlanted: !way.includes(0), spot: `${moved(centreOf(rule.cell), way, -SIDE)}` };
  });
  for (const clue of clues) {
    const { type, cell, value, index, way, isSlanted, spot } = clue;
    const sharing = clues.filter((other) => other.spot === spot);
    // Those that look the same way queue up, and behind any that look along a diagonal.
    const ahead = sharing.slice(0, sharing.indexOf(clue)).filter((other) => other.direction === clue.direction).length;
    const behindSlanted = !isSlanted && sharing.some((other) => other.isSlanted);
    const edge = moved(centreOf(cell), way, -SIDE / 2);
    const back = (64 * ahead + (behindSlanted ? 42 : 0)) * art.fine;
    const shapes = isSlanted
      ? slanted(art, moved(edge, way, -0.7 * back), way, `${value ?? ""}`, sharing.length > 1)
      : upright(art, type, moved(edge, way, -back - 36 * art.fine), `${value ?? "?"}`);
    const cells = rayOf(art, cell, way);
    const sight = path("sight", through([edge, moved(edge, way, cells.length * SIDE)]));
    art.add(index, {
      tone: "outside",
      under: isSlanted ? [sight] : [],
      over: shapes,
      covers: cells,
      alarm: isSlanted ? moved(edge, way, 14) : moved(edge, turned(way), 36),
    });
    if (value !== undefined)
      art.say(index, cells, text.outside({ clue: text.names[type], value, side: text.side[wayOf(-way[1], -way[0])] }));
  }
}
