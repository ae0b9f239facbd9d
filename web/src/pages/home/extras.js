// What Home has beyond a game and today's puzzle: other kinds and days, what to study, and the way back to one's games.
// They stand in the first two cards, except on a beginner's phone, whose first screen is for playing.

import { chosenOrder, isClassic } from "../../play/kinds.js";
import { action } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { text } from "../../words/home.js";
import { CALENDAR } from "./daily.js";
import { browseKinds } from "./new-game-card.js";
import { TILE, tileFace } from "./tile.js";

const NARROW = matchMedia("(max-width: 45.99em)");

/**
 * @param {HTMLElement} root It has the class `home-plain` while they stand further down.
 * @param {HTMLElement} card New game's.
 * @param {HTMLElement[]} lines
 * @param {AbortSignal} signal
 */
export function homeExtras(root, card, lines, signal) {
  const aside = h("div", { class: "home-aside" });
  const tile = { class: `${TILE.class} home-moved` };
  /** It holds for as long as the page does, so that nothing leaves from under a finger. */
  let hasChosen = false;

  function draw() {
    const order = chosenOrder();
    hasChosen ||= !isClassic(order) || !!order.level;
    const isPlain = root.classList.toggle("home-plain", NARROW.matches && !hasChosen);
    const place = isPlain ? aside : card;
    if (!place.contains(lines[0])) place.append(...lines);
  }

  NARROW.addEventListener("change", draw, { signal });
  const tiles = [
    action(tile, tileFace(ICONS.grid, text.kinds), browseKinds),
    h("a", { ...tile, href: "/daily" }, tileFace(CALENDAR, text.moreDailies)),
  ];
  return { aside, tiles, draw };
}
