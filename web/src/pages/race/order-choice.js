// The kind, and the difficulty or level, of a new race. They begin as the player's own, and leave those as they are.

import { race as text } from "../../messages/race.js";
import { bodyOf, chosenOrder, fit, learnKinds, orderFor, orderOf, preferredDifficulty } from "../../play/kinds.js";
import { action } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { styled } from "../../ui/styles.js";
import { difficultyChoice } from "../site/difficulty-choice.js";
import { kindNote } from "../site/kind-note.js";
import { levelLink } from "../site/level-link.js";

export function orderChoice() {
  let wish = { ...chosenOrder(), difficulty: preferredDifficulty() };
  const note = h("span", { class: "grow" });
  const limit = h("p", { class: "fine", role: "status" });
  const difficulties = difficultyChoice((difficulty) => choose({ difficulty, level: undefined }));
  const levels = levelLink(async () => (await styled(import("../site/levels.js"))).openLevels(orderOf(wish), choose));

  /** @param {Partial<typeof wish>} change */
  function choose(change) {
    wish = { ...wish, ...change };
    if (!change.difficulty || change.variant) fill(note, kindNote(fit(wish)));
    fill(limit, difficulties.draw(wish));
    levels.draw(orderOf(wish));
  }

  async function browse() {
    const { openGallery } = await styled(import("../site/gallery.js"));
    await openGallery(wish, { label: text.choose, keep: choose });
  }

  choose({});
  learnKinds().then(() => choose({}), console.warn);
  const kind = h("div", { class: "kind-note" }, note, action({ "aria-label": text.changeKind }, text.change, browse));
  return {
    element: h("div", { class: "stack" }, kind, difficulties.element, levels.element, limit),
    order: () => orderFor(wish).then(bodyOf),
  };
}
