// Fetches all of a variant's screen before its game begins: a race's clock will not wait, and the network may be gone.

import { LATER } from "./screen.js";
import { prepare } from "./variant/variant.js";

/** @param {Event} event From `expectRules`. */
export async function fetchAhead(event) {
  await prepare(/** @type {CustomEvent} */ (event).detail);
  await Promise.all(Object.values(LATER).map((fetchPart) => fetchPart()));
}
