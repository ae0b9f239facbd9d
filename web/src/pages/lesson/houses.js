// The rule in a picture: a row, a column and a box, each with every digit once.

import { CELLS } from "../../board/grid.js";
import { layoutOf } from "../../board/layout.js";
import { h } from "../../ui/dom.js";
import { miniBoard } from "../../ui/mini-board.js";
import { text } from "../../words/learn.js";
import { squares } from "../course/squares.js";

/** Out of order, or it would seem that the order matters. */
const DIGITS = "528417963";

/** @param {"row" | "column" | "box"} kind @param {number} index */
function houseOf(kind, index) {
  const cells = layoutOf().houses[kind][index];
  const board = miniBoard(CELLS.map((cell) => DIGITS[cells.indexOf(cell)] ?? "0").join(""));
  board.prepend(squares("houses", cells, 0));
  return h("figure", {}, board, h("figcaption", { class: "fine" }, text.houses[kind]));
}

export const housesPicture = () =>
  h("div", { class: "lesson-houses" }, houseOf("row", 1), houseOf("column", 4), houseOf("box", 4));
