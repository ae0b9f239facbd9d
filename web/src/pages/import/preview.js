// A draft to look at before playing it: its board, the verdict on it, and the way to correct it.

import { createExhibit } from "../../board/exhibit.js";
import { puzzle as text } from "../../messages/puzzle.js";
import { callout } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { addressOf } from "./address.js";
import { BLANK, pictureOf } from "./draft.js";
import { createVerdict } from "./verdict.js";

/** @import {Draft} from "./draft.js" */

export function createPreview() {
  let shown = BLANK;
  const board = createExhibit();
  const verdict = createVerdict((suspects) => board.draw(pictureOf(shown, suspects)));
  fill(verdict.element, h("div", { class: "import-checking" }, callout("plain", text.checking)));
  const edit = h("a", { class: "button quiet" }, text.edit);
  return {
    board: h("div", { class: "import-preview" }, board.element),
    verdict: h("div", { class: "import-footer" }, verdict.element, edit),
    /** It settles when the verdict is on show. @param {Draft} draft */
    show(draft) {
      shown = draft;
      board.draw(pictureOf(draft));
      edit.href = addressOf(draft);
      return verdict.show(draft);
    },
  };
}
