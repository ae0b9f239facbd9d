// The import page. `?puzzle=` is the link that starts a puzzle afresh; with `&edit` it opens for correction.

import { puzzle as text } from "../../messages/puzzle.js";
import { fill, h } from "../../ui/dom.js";
import { useStyles } from "../../ui/styles.js";
import { frame } from "../site/frame.js";
import { draftIn } from "./address.js";
import { showImporter } from "./importer.js";
import { createPreview } from "./preview.js";

useStyles("pages/import/import.css");

/** @param {HTMLElement} root @param {import("./draft.js").Draft} draft @returns {undefined} */
function showLinked(root, draft) {
  frame(root, text.sharedTitle, "site-prompt import-linked");
  const preview = createPreview();
  preview.show(draft);
  fill(root, h("h1", {}, text.sharedTitle), preview.board, preview.verdict);
}

/** @param {HTMLElement} root */
export function mount(root) {
  const query = new URLSearchParams(location.search);
  const draft = draftIn(query);
  if (draft && !query.has("edit")) return showLinked(root, draft);
  return showImporter(root, draft ?? query.get("puzzle") ?? "");
}
