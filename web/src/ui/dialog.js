// Modal dialogs, on the browser's own <dialog>, which holds the focus and gives it back.

import { text as common } from "../words/common.js";
import { h, icon } from "./dom.js";
import { ICONS } from "./icons.js";

/**
 * @param {string} title
 * @param {...(import("./dom.js").Child | import("./dom.js").Child[])} content
 * @returns {HTMLDialogElement} It leaves the page when closed. A tap beside it closes it, unless it has `data-precious`.
 */
export function openDialog(title, ...content) {
  const close = () => dialog.close();
  /** @param {MouseEvent} event */
  const onmousedown = (event) => event.target === dialog && !dialog.hasAttribute("data-precious") && close();
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove(), onmousedown },
    h(
      "div",
      { class: "dialog-title" },
      h("h2", { tabindex: -1 }, title),
      h("button", { class: "quiet", "aria-label": common.close, onclick: close }, icon(ICONS.close)),
    ),
    h("div", { class: "stack" }, ...content),
    h("div", { class: "unseen", "aria-live": "polite" }),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks before something that cannot be taken back.
 * @param {string} title @param {string} text @param {string} action The label of the button that agrees.
 * @returns {Promise<boolean>}
 */
export function confirmDialog(title, text, action) {
  const buttons = h(
    "form",
    { method: "dialog", class: "row end" },
    h("button", { autofocus: true }, common.cancel),
    h("button", { class: "danger", value: "yes" }, action),
  );
  const dialog = openDialog(title, h("p", {}, text), buttons);
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));
}
