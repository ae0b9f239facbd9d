// A grey circle for an odd digit, and a grey square for an even one.

import { text } from "../../words/clues.js";
import { box, centreOf, circle, moved } from "./geometry.js";

/** @param {import("./artwork.js").Artwork} art */
export function draw(art) {
  for (const [{ type, cell }, index] of art.each("odd", "even")) {
    const centre = centreOf(cell);
    const shape = type === "odd" ? circle("veil", centre, 38) : box("veil", centre, 72, 72, 3);
    art.add(index, { under: [shape], alarm: moved(centre, [34, 34]) });
    art.say(index, [cell], text.names[type]);
  }
}
