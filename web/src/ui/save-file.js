// Hands the browser a file to download.

import { h } from "./dom.js";

/** Safari asks first, and reads the file only once it is told yes. */
const KEPT_MS = 60_000;

/** @param {string} name @param {string | Blob} content */
export function saveFile(name, content) {
  // Safari adds .txt to the name of whatever comes as plain text.
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
