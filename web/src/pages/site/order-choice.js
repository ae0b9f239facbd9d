// The kind, and the difficulty or level, of a new race or a worksheet. The player's own are left as they are.

import { bodyOf, chosenOrder, fit, learnKinds, orderFor, orderOf, preferredDifficulty } from "../../play/kinds.js";
import { action } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { styled } from "../../ui/styles.js";
import { text } from "../../words/gallery.js";
import { difficultyChoice } from "./difficulty-choice.js";
import { kindNote } from "./kind-note.js";
import { levelLink } from "./level-link.js";

/** @import {Order} from "../../play/kinds.js" */

/** @param {Order} [wish] What it begins as. @param {(order: Order) => void} [onChoice] */
export function orderChoice(wish = { ...chosenOrder(), difficulty: preferredDifficulty() }, onChoice = () => {}) {
  const note = h("span", { class: "grow" });
  const limit = h("p", { class: "fine", role: "status" });
  const difficulties = difficultyChoice((difficulty) => choose({ difficulty, level: undefined }));
  const levels = levelLink(async () => (await styled(import("./levels.js"))).openLevels(orderOf(wish), choose));

  function draw(kindToo = true) {
    if (kindToo) fill(note, kindNote(fit(wish)));
    fill(limit, difficulties.draw(wish));
    levels.draw(orderOf(wish));
  }

  /** @param {Partial<Order>} change */
  function choose(change) {
    wish = { ...wish, ...change };
    draw(!!change.variant);
    onChoice(orderOf(wish));
  }

  async function browse() {
    const { openGallery } = await styled(import("./gallery.js"));
    await openGallery(wish, { label: text.choose, keep: choose });
  }

  draw();
  learnKinds().then(() => draw(), console.warn);
  const kind = h("div", { class: "kind-note" }, note, action({ "aria-label": text.changeKind }, text.change, browse));
  return {
    element: h("div", { class: "stack" }, kind, difficulties.element, levels.element, limit),
    order: () => orderFor(wish).then(bodyOf),
  };
}
