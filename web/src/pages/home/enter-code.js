// "Enter a code": one box for a pairing code, an invitation's code, or the link of either.

import { home as text } from "../../messages/home.js";
import { field, form, VERBATIM } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { navigate } from "../../ui/navigation.js";

const PAIRING_CODE_LENGTH = 8;

/** The page on this server that takes the code, whichever host a link names. @param {string} typed */
function pageFor(typed) {
  const link = typed.match(/\/(pair|join)\/[\w-]+/);
  if (link) return link[0];
  const letters = typed.replace(/[\s-]/g, "");
  if (letters.length === PAIRING_CODE_LENGTH) return `/pair/${encodeURIComponent(letters)}`;
  return `/join/${encodeURIComponent(letters.toLowerCase())}`;
}

export function openEnterCode() {
  const input = h("input", { type: "text", class: "input mono", required: true, autofocus: true, ...VERBATIM });
  openDialog(
    text.ways.code.label,
    form(
      () => navigate(pageFor(input.value)),
      h("p", { class: "muted" }, text.codeHelp),
      field(text.code, input),
      h("button", { class: "primary" }, text.codeGo),
    ),
  );
}
