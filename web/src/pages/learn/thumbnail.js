// A thumbnail of a step's shape: its houses, its cells, and where it removes or places.

import { columnOf, rowOf } from "../../board/grid.js";
import { layoutOf } from "../../board/layout.js";
import { svg } from "../../ui/dom.js";
import { squares } from "../course/squares.js";

/** @param {number} cell */
const middleOf = (cell) => `${columnOf(cell) * 10 + 5} ${rowOf(cell) * 10 + 5}`;

/** @param {import("../../net/schema.js").Step} step */
export function thumbnail({ houses, cells, links, eliminate, place }) {
  const shaded = houses.flatMap(({ kind, index }) => layoutOf().houses[kind][index]);
  const [gone, placed] = [eliminate, place].map((marks) => marks.map(({ cell }) => cell));
  return svg(
    "svg",
    { class: "mini learn-thumbnail", viewBox: "0 0 90 90", "aria-hidden": true },
    squares("houses", shaded, 0),
    svg("path", { class: "boxes", d: "M30 0v90M60 0v90M0 30h90M0 60h90" }),
    svg("path", {
      class: "links",
      d: links.map(({ from, to }) => `M${middleOf(from.cell)} ${middleOf(to.cell)}`).join(""),
    }),
    squares("cells", cells, 1),
    squares("gone", gone, 2.5),
    squares("placed", placed, 0),
  );
}
