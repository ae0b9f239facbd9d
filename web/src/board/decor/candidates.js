// The only digits that a setter allows in a cell, in small print along its foot, where no pencil mark goes.

import { digitList } from "../../wording/common.js";
import { text } from "../../words/clues.js";
import { centreOf, label, moved, widthOf } from "./geometry.js";

/** A run of four or more is shorter as a range. @param {number[]} digits */
const shortly = (digits) =>
  Array.from({ length: 9 }, (_, at) => (digits.includes(at + 1) ? at + 1 : " "))
    .join("")
    .replace(/(\d)\d{2,}(\d)/g, "_$1-$2_")
    .replaceAll(" ", "")
    .replace(/_+/g, " ")
    .trim();

/** @param {import("./artwork.js").Artwork} art */
export function draw(art) {
  const all = art.each("candidates");
  for (const [{ cell }, index] of all) {
    // Two lists for one cell show as what both allow.
    const masks = all.flatMap(([rule]) => (rule.cell === cell ? [rule.digits] : []));
    const digits = art.layout.digits.filter((digit) => masks.every((mask) => (mask >> (digit - 1)) & 1));
    const words = shortly(digits);
    const size = Math.min(21 * art.fine, 88 / widthOf(words, 1));
    const centre = centreOf(cell);
    art.add(index, { over: [label("allowed", moved(centre, [0, 36]), words, size)], alarm: moved(centre, [-34, 0]) });
    art.say(index, [cell], text.candidates(digitList(digits)));
    art.keepClear([cell], { below: 24 });
  }
}
