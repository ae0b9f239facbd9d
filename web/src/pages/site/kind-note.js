// A kind of puzzle in brief: its picture, its name and its rule.

import { gallery as text } from "../../messages/gallery.js";
import { kindText } from "../../messages/kinds.js";
import { h } from "../../ui/dom.js";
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
      h("span", { class: "fine" }, text.sentence(kind)),
    ),
  );
