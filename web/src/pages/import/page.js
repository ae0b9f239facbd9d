// The import page. `?puzzle=` and `#PAYLOAD` are the links that start a puzzle afresh; with `&edit` it opens for correction.

import { Problem } from "../../net/api.js";
import { explain } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { text } from "../../words/puzzle.js";
import { prompt, showFailure } from "../site/frame.js";
import { read, remarksOf } from "../site/read.js";
import { showImporter } from "./importer.js";
import { showLinked, showOpening } from "./linked.js";
import { draftIn, isCutShort } from "./model/address.js";

/** @param {HTMLElement} root @param {string} reason */
function showBadLink(root, reason) {
  const paste = h("a", { class: "button primary", href: "/import" }, text.title);
  prompt(root, ICONS.alert, text.badLink, h("p", { class: "muted" }, reason), paste);
}

/** The server unpacks it, percent signs and all. @param {HTMLElement} root @param {string} payload @param {AbortSignal} signal */
async function showPacked(root, payload, signal) {
  showOpening(root);
  try {
    const reading = await read(payload);
    if (signal.aborted) return;
    if (reading.puzzles.length > 1) showImporter(root, payload, signal);
    else showLinked(root, reading.puzzles[0], remarksOf(reading));
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Problem) || error.passing) return showFailure(root, error);
    showBadLink(root, explain(error));
  }
}

/** @param {HTMLElement} root */
export function mount(root) {
  const leaving = new AbortController();
  const { signal } = leaving;
  // The router takes a new fragment for the same page, and here it is another puzzle.
  addEventListener("hashchange", () => dispatchEvent(new Event("navigated")), { signal });
  const draft = draftIn(location);
  if (isCutShort(location)) showBadLink(root, text.cutShort);
  else if (!draft && location.hash) showPacked(root, location.hash.slice(1), signal);
  else if (typeof draft !== "string" && !new URLSearchParams(location.search).has("edit")) showLinked(root, draft);
  else showImporter(root, draft, signal);
  return () => leaving.abort();
}
