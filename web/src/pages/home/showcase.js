// A picture of a hint, which shows a visitor on a wide screen what the headline means.

import { h, svg } from "../../ui/dom.js";
import { miniBoard } from "../../ui/mini-board.js";
import { text } from "../../words/home.js";

const GIVENS = "000000065930215000000008300004000530300040007085000200007800000000627059640000000";
const VALUES = `428379165936215874500008300${GIVENS.slice(27)}`;

export function showcase() {
  const board = miniBoard(GIVENS, VALUES);
  board.prepend(svg("path", { class: "home-lit", d: "M0 0h30v70H20V30H0z" }));
  board.append(
    svg("rect", { class: "home-found", x: 10.6, y: 20.6, width: 8.8, height: 8.8, rx: 1.2 }),
    svg("text", { class: "home-digit", x: 15, y: 27.7 }, 7),
  );
  const caption = h("p", {}, h("strong", {}, text.showcase.name), text.showcase.text);
  return h("div", { class: "home-showcase", "aria-hidden": true }, board, caption);
}
