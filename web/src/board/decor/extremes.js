// A maximum or a minimum: a grey cell, with a mark like > towards each neighbour that it is compared with.

import { text } from "../../words/clues.js";
import { box, cellsAt, centreOf, chevron, moved, path, SIDE, WAYS } from "./geometry.js";

/** @param {import("./artwork.js").Artwork} art */
export function draw(art) {
  const marked = art.each("maximum", "minimum");
  for (const [{ type, cell }, index] of marked) {
    const centre = centreOf(cell);
    const differs = (/** @type {number} */ other) =>
      !marked.some(([rule]) => rule.type === type && rule.cell === other);
    const ways = WAYS.filter((way) => cellsAt(moved(centre, way, SIDE), art.size).some(differs));
    const marks = ways.map((way) =>
      type === "maximum" ? chevron(moved(centre, way, 44), way, 8, 11) : chevron(moved(centre, way, 36), way, -8, 11),
    );
    art.add(index, {
      under: [box("veil light", centre, SIDE)],
      over: [path("pointer", marks.join(""))],
      alarm: moved(centre, [34, 34]),
    });
    art.say(index, [cell], text.names[type]);
    for (const way of ways) art.keepClearTowards(cell, way, 15);
  }
}
