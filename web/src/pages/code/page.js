// "Enter a code", as the page whose address a projector shows.

import { askForCode } from "../site/code-form.js";

/** @param {HTMLElement} root */
export const mount = (root) => askForCode(root);
