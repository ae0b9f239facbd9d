// The page for an address that leads nowhere.

import { text } from "../../words/site.js";
import { deadEnd } from "../site/frame.js";

/** @param {HTMLElement} root */
export function mount(root) {
  deadEnd(root, text.missing);
}
