// Says why the server takes no more of a game's moves, and what to do about it.

import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { asSentence } from "../../wording/common.js";
import { text } from "../../words/no-room.js";

/** @param {string} why The server's words. */
export function openNoRoom(why) {
  if (document.querySelector("dialog[open]") || !document.querySelector(".game")) return;
  const home = h("a", { class: "button", href: "/" }, text.toGames);
  const stay = h("button", { class: "primary", onclick: () => dialog.close() }, text.playOn);
  const dialog = openDialog(
    text.title,
    h("p", {}, asSentence(why)),
    h("p", { class: "muted" }, text.kept),
    h("div", { class: "row end" }, home, stay),
  );
}
