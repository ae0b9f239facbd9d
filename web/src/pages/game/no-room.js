// Says why the server takes no more of a game's moves, and what to do about it.

import { common } from "../../messages/common.js";
import { noRoomText as text } from "../../messages/game-extras.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";

/** @param {string} why The server's words. */
export function openNoRoom(why) {
  if (document.querySelector("dialog[open]") || !document.querySelector(".game")) return;
  const home = h("a", { class: "button", href: "/" }, text.toGames);
  const stay = h("button", { class: "primary", onclick: () => dialog.close() }, text.playOn);
  const dialog = openDialog(
    text.title,
    h("p", {}, common.sentence(why)),
    h("p", { class: "muted" }, text.kept),
    h("div", { class: "row end" }, home, stay),
  );
}
