// The page of a puzzle that a link has brought.

import { fill, h } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { useStyles } from "../../ui/styles.js";
import { text } from "../../words/puzzle.js";
import { frame, prompt } from "../site/frame.js";
import { createPreview } from "./preview.js";

useStyles("pages/import/import.css");

/** @param {HTMLElement} root */
export const showOpening = (root) =>
  prompt(root, ICONS.grid, text.sharedTitle, h("p", { class: "muted" }, text.opening));

/** @param {HTMLElement} root @param {import("./model/draft.js").Draft} draft @param {HTMLElement | false} [warnings] */
export function showLinked(root, draft, warnings) {
  frame(root, draft.rules?.title ?? text.sharedTitle, "site-prompt import-linked");
  const preview = createPreview({ isOwn: false });
  preview.show(draft);
  fill(root, h("h1", {}, text.sharedTitle), warnings, preview.parts);
}
