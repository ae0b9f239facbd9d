// The long diagonals on which no digit repeats.

import { text } from "../../words/clues.js";
import { path, SIDE } from "./geometry.js";

/** @param {import("./sheet.js").Sheet} sheet */
export function draw(sheet) {
  const end = sheet.size * SIDE;
  for (const [{ type }, index] of sheet.each("rising_diagonal", "falling_diagonal")) {
    const rises = type === "rising_diagonal";
    const line = path("slash", rises ? `M0 ${end}L${end} 0` : `M0 0L${end} ${end}`);
    sheet.add(index, { tone: "diagonal", under: [line], alarm: [rises ? end - SIDE : SIDE, SIDE] });
    sheet.say(index, sheet.layout.groups[index][0], text.names[type]);
  }
}
