// The editor's digit pad. For a clue's number, a 0 and a key that removes the clue take the place of Blank.

import { DIGITS } from "../../board/grid.js";
import { h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { text } from "../../words/puzzle.js";

/** @param {{press: (digit: number) => void, erase: () => void, remove: () => void}} keys */
export function createPad({ press, erase, remove }) {
  const digits = [0, ...DIGITS].map((digit) =>
    h("button", { class: "import-digit", onclick: () => press(digit) }, digit),
  );
  const back = h("button", { class: "import-erase", "aria-label": text.erase, onclick: erase }, icon(ICONS.erase));
  const blank = h("button", { class: "import-blank", onclick: () => press(0) }, text.blank);
  const bin = h("button", { "aria-label": text.remove, onclick: remove }, icon(ICONS.trash));
  const attributes = { class: "import-pad", role: "group", "aria-label": text.pad };
  const element = h("div", attributes, digits.slice(1), back, blank, digits[0], bin);
  return {
    element,
    /** @param {number} size @param {{works: (digit: number) => boolean, holds: boolean}} [drawing] */
    draw(size, drawing) {
      for (const [digit, key] of digits.entries()) key.disabled = drawing ? !drawing.works(digit) : digit > size;
      blank.hidden = !!drawing;
      digits[0].hidden = bin.hidden = !drawing;
      back.disabled = bin.disabled = !!drawing && !drawing.holds;
    },
  };
}
