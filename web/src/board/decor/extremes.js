// A maximum or a minimum: a grey cell, with a mark like > towards each neighbour that it is compared with.

import { text } from "../../words/clues.js";
import { box, cellsAt, centreOf, chevron, moved, path, SIDE, WAYS } from "./geometry.js";

/** @param {import("./sheet.js").Sheet} sheet */
export function draw(sheet) {
  const marked = sheet.each("maximum", "minimum");
  for (const [{ type, cell }, index] of marked) {
    const centre = centreOf(cell);
    const differs = (/** @type {number} */ other) =>
      !marked.some(([rule]) => rule.type === type && rule.cell === other);
    const ways = WAYS.filter((way) => cellsAt(moved(centre, way, SIDE), sheet.size).some(differs));
    const marks = ways.map((way) =>
      type === "maximum" ? chevron(moved(centre, way, 44), way, 8, 11) : chevron(moved(centre, way, 36), way, -8, 11),
    );
    sheet.add(index, {
      under: [box("veil light", centre, SIDE)],
      over: [path("pointer", marks.join(""))],
      alarm: moved(centre, [34, 34]),
    });
    sheet.say(index, [cell], text.names[type]);
    for (const way of ways) sheet.keepClearTowards(cell, way, 15);
  }
}
