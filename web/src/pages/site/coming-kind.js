// Readies someone for a board that they have yet to see: it tells them the rule, and fetches the code that draws it.

import { isClassic } from "../../play/kinds.js";
import { expectRules } from "../../play/ready.js";
import { h } from "../../ui/dom.js";
import { kindNote } from "./kind-note.js";
import { sampleOf } from "./samples.js";

/** Classic 9×9 needs none. @param {import("../../play/kinds.js").Kind} kind */
export function comingKind(kind) {
  if (isClassic(kind)) return null;
  // A race's clock runs from the start, however long its board takes to load.
  expectRules(sampleOf(kind).rules);
  if (kind.variant === "other" && navigator.onLine)
    import("../../board/decorations.js").then(({ fetchEveryFamily }) => fetchEveryFamily()).catch(console.warn);
  return h("p", { class: "site-coming-kind" }, kindNote(kind));
}
