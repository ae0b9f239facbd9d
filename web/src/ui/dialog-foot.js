// The button that closes a long dialog. It stays in sight however far the rest scrolls.

import { h } from "./dom.js";
import { useStyles } from "./styles.js";

useStyles("ui/dialog-foot.css");

/** @param {string} label @param {string} [className] The button's. */
export const dialogFoot = (label, className) =>
  h("form", { method: "dialog", class: "dialog-foot" }, h("button", { class: className }, label));
