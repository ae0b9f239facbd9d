// The board of a race that is under way. It takes the place of the game to continue, and has no bin.

import { h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { text } from "../../words/home.js";

/** @param {import("./shelves.js").Listed} game */
export const raceCard = ({ id }) =>
  h(
    "li",
    { class: "home-racing" },
    h("span", { class: "site-badge" }, icon(ICONS.flag)),
    h("div", {}, h("h2", {}, text.raceOn.title), h("p", {}, text.raceOn.detail)),
    h("a", { class: "button primary", href: `/games/${id}` }, text.raceOn.action),
  );
