// A tile on the home page.

import { h, icon } from "../../ui/dom.js";

export const TILE = { class: "button home-way" };

/** @param {string} drawing @param {{label: string, detail: string}} words */
export const tileFace = (drawing, { label, detail }) => [
  h("span", { class: "site-badge" }, icon(drawing)),
  h("span", { class: "grow" }, label, " ", h("small", { class: "fine" }, detail)),
];
