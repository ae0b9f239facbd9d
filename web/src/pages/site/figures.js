// A row of numbers, each under its name.

import { h } from "../../ui/dom.js";

/** @param {[label: string, value: string | number][]} pairs */
export const figures = (pairs) =>
  h(
    "dl",
    { class: "site-figures" },
    pairs.map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value))),
  );
