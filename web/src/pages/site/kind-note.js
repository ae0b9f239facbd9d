// A kind of puzzle in brief: its picture, its name and its rule.

import { h } from "../../ui/dom.js";
import { kindSentence } from "../../wording/gallery.js";
import { kindText } from "../../wording/kinds.js";
import { emblem } from "./emblem.js";

/** @param {import("../../play/kinds.js").Kind} kind */
export const kindNote = (kind) =>
  h(
    "span",
    { class: "kind-note" },
    emblem(kind),
    h(
      "span",
      { class: "grow" },
      h("strong", {}, kindText.fullName(kind)),
      " ",
      h("span", { class: "fine" }, kindSentence(kind)),
    ),
  );
