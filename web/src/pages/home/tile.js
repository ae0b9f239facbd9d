// The face of a tile on the home page.

import { h, icon } from "../../ui/dom.js";

/** @param {string} drawing @param {{label: string, detail: string}} words */
export const tileFace = (drawing, { label, detail }) => [
  h("span", { class: "site-badge" }, icon(drawing)),
  h("span", { class: "grow" }, label, " ", h("small", { class: "fine" }, detail)),
];
