// The line that names the levels of the chosen difficulty, or the chosen level, and leads to all nine.

import { isClassic, LEVELS } from "../../play/kinds.js";
import { action } from "../../ui/controls.js";
import { h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { levelRange } from "../../wording/levels.js";

/** @param {() => unknown} open */
export function levelLink(open) {
  const words = h("span");
  const element = action({ class: "quiet site-line", "aria-haspopup": "dialog" }, [words, icon(ICONS.forward)], open);
  return {
    element,
    /** @param {import("../../play/kinds.js").Order} order */
    draw(order) {
      const within = LEVELS.flatMap(({ level, difficulty }) => (difficulty === order.difficulty ? level : []));
      words.textContent = levelRange(order.level ? [order.level] : within);
      element.classList.toggle("chosen", !!order.level);
      element.hidden = !isClassic(order);
    },
  };
}
