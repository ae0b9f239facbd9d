// The player's races that are waiting or under way, live from their stream, and the way to the past ones.

import { request } from "../../net/api.js";
import { fill, h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { kindText } from "../../wording/kinds.js";
import { text } from "../../words/home.js";
import { TILE, tileFace } from "./tile.js";

/** @import {Races, RaceSummary} from "../../net/schema.js" */

/** @param {RaceSummary} race */
function raceLink({ id, status, ...order }) {
  const words = { label: text.race({ order: kindText.label(order) }), detail: text.raceStatus[status] };
  return h("a", { ...TILE, href: `/races/${id}` }, tileFace(ICONS.flag, words), icon(ICONS.forward));
}

/**
 * @param {ReturnType<typeof import("./saved-games.js").savedGames>} games A race that starts deals its racers one.
 * @param {AbortSignal} signal
 */
export function openRaces(games, signal) {
  const element = h("div", { class: "home-ways", hidden: true });
  const past = h(
    "a",
    { class: "button quiet site-line", href: "/races", hidden: true },
    text.pastRaces,
    icon(ICONS.forward),
  );
  let drawn = "";
  let news = 0;

  /** @param {Races} open */
  function draw({ races }) {
    const before = drawn;
    drawn = JSON.stringify(races);
    if (drawn === before) return;
    const focused = element.querySelector(":focus")?.getAttribute("href");
    fill(element, races.map(raceLink)).hidden = races.length === 0;
    for (const link of element.querySelectorAll("a")) if (link.getAttribute("href") === focused) link.focus();
    games.followRaces(races.flatMap(({ id, status }) => (status === "running" ? id : [])));
    if (!before) return;
    games.refresh();
    offerPast();
  }

  /** Only someone who has a past race is offered the list. */
  async function offerPast() {
    if (!past.hidden) return;
    const last = await request("GET", "/races?status=finished&rules=any&limit=1").catch(() => null);
    if (last?.races?.length) past.hidden = false;
  }

  async function refresh() {
    offerPast();
    const turn = ++news;
    const open = await request("GET", "/races?rules=any").catch(() => null);
    if (open?.races && turn === news) draw(open);
  }

  /** @param {Event} event */
  function hear(event) {
    news++;
    draw(/** @type {CustomEvent} */ (event).detail);
  }

  addEventListener("races", hear, { signal });
  return { element, past, refresh };
}
