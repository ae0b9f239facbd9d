// The long diagonals on which no digit repeats.

import { text } from "../../words/clues.js";
import { path, SIDE } from "./geometry.js";

/** @param {import("./artwork.js").Artwork} art */
export function draw(art) {
  const end = art.size * SIDE;
  for (const [{ type }, index] of art.each("rising_diagonal", "falling_diagonal")) {
    const rises = type === "rising_diagonal";
    const line = path("slash", rises ? `M0 ${end}L${end} 0` : `M0 0L${end} ${end}`);
    art.add(index, { tone: "diagonal", under: [line], alarm: [rises ? end - SIDE : SIDE, SIDE] });
    art.say(index, art.layout.groups[index][0], text.names[type]);
  }
}
