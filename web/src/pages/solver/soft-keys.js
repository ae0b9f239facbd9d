// The solver page's two soft keys.

import { action } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { text } from "../../words/solver.js";

/** @typedef {[label: string, work: () => unknown]} SoftKey */

/** The two buttons stay while their meaning changes, and so the focus stays too. */
export function createSoftKeys() {
  /** @type {SoftKey[]} */
  let keys = [];
  const buttons = ["", "primary"].map((className, side) => action({ class: className }, "", () => keys[side][1]()));
  return {
    element: h("div", { class: "solver-keys", role: "group", "aria-label": text.keys }, buttons),
    /** @param {SoftKey} left @param {SoftKey} right */
    set(left, right) {
      keys = [left, right];
      for (const [side, button] of buttons.entries()) button.textContent = keys[side][0];
    },
  };
}
