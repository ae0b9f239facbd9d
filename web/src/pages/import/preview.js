// A draft to look at before playing it: its board and rules, the verdict on it, and the way to correct it.

import { createExhibit } from "../../board/exhibit.js";
import { h } from "../../ui/dom.js";
import { text } from "../../words/puzzle.js";
import { createAbout } from "./about.js";
import { addressOf } from "./model/address.js";
import { BLANK, pictureOf } from "./model/draft.js";
import { createVerdict } from "./verdict.js";

/** @import {Draft} from "./model/draft.js" */

/** @param {{isOwn?: boolean}} [options] Someone who was only sent it has nothing to correct. */
export function createPreview({ isOwn = true } = {}) {
  let shown = BLANK;
  const board = createExhibit();
  const about = createAbout();
  const verdict = createVerdict((suspects) => board.draw(pictureOf(shown, suspects)));
  verdict.sayChecking();
  const edit = h("a", { class: "button quiet" });
  return {
    parts: [
      about.credit,
      h("div", { class: "import-preview" }, board.element),
      about.element,
      h("div", { class: "import-footer" }, verdict.element, edit),
    ],
    /** It settles when the verdict is on show. @param {Draft} draft */
    show(draft) {
      shown = draft;
      board.draw(pictureOf(draft));
      edit.href = addressOf(draft);
      edit.textContent = isOwn && !draft.rules ? text.correct : text.edit;
      return Promise.all([about.show(draft.rules), verdict.show(draft)]);
    },
  };
}
