// The preferences, over a game, so that their effect shows at once.

import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { text } from "../../words/settings.js";
import { preferences } from "./preferences.js";

export function openSettings() {
  const { elements, stop } = preferences();
  const dialog = openDialog(text.title, elements, h("a", { class: "button", href: "/settings" }, text.allSettings));
  dialog.addEventListener("close", stop);
  return dialog;
}
