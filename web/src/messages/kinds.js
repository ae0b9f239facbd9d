// The names of the kinds of puzzle.

import { common } from "./common.js";

/** @import {Difficulty, Variant} from "../net/schema.js" */

export const kindText = {
  /** @type {Record<Variant, string>} */
  names: {
    classic: "Classic",
    killer: "Killer",
    jigsaw: "Jigsaw",
    diagonal: "Diagonal",
    windoku: "Windoku",
    anti_knight: "Anti-knight",
    odd_even: "Odd and even",
    thermo: "Thermo",
    arrow: "Arrow",
    kropki: "Kropki",
    xv: "XV",
    whispers: "Whispers",
    renban: "Renban",
    sandwich: "Sandwich",
    other: "Variant",
  },
  /** @param {number} size */
  size: (size) => `${size}×${size}`,
  /** As "Killer", "6×6 Killer" or "4×4". Classic 9×9 needs no name. @param {{variant?: Variant, size?: number}} kind */
  name: ({ variant = "classic", size = 9 }) =>
    [size < 9 && kindText.size(size), variant !== "classic" && (kindText.names[variant] ?? kindText.names.other)]
      .filter(Boolean)
      .join(" "),
  /** @type {(wanted: Difficulty, ready: Difficulty[]) => string} */
  noneReady: (wanted, ready) =>
    `The server cannot be reached, and no ${common.difficulty(wanted)} puzzle is ready on this device.${
      ready.length
        ? ` You can start ${new Intl.ListFormat("en", { type: "disjunction" }).format(ready.map(common.difficulty))}.`
        : ""
    }`,
};
