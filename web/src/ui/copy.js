// Copying text, also over plain http, where there is no clipboard API.

import { text } from "../words/controls.js";
import { field } from "./controls.js";
import { h, icon } from "./dom.js";
import { ICONS } from "./icons.js";
import { toast } from "./notify.js";

/** @param {HTMLElement} source */
async function copy(source) {
  const isBox = source instanceof HTMLInputElement || source instanceof HTMLTextAreaElement;
  try {
    await navigator.clipboard.writeText(isBox ? source.value : (source.textContent ?? ""));
    return true;
  } catch {
    if (isBox) {
      source.focus();
      source.select();
    } else getSelection()?.selectAllChildren(source);
    return document.execCommand("copy");
  }
}

/** @param {string} what For screen readers, which may meet several of these buttons. @param {HTMLElement} source */
export function copyButton(what, source) {
  const onclick = async () => toast((await copy(source)) ? text.copied : text.copyByHand);
  return h("button", { type: "button", "aria-label": text.copyNamed({ what }), onclick }, icon(ICONS.copy), text.copy);
}

/** @param {string} label @param {string} value */
export function copyField(label, value) {
  const box = h("input", {
    type: "text",
    class: "input",
    readonly: true,
    value,
    onfocus: (event) => event.target.select(),
  });
  return h("div", { class: "row fields" }, field(label, box), copyButton(label, box));
}
