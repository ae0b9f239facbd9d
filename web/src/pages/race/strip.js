// A race in one line, for a racer's game page: the leaders and oneself. It links to the full standings.

import { common } from "../../messages/common.js";
import { race as text } from "../../messages/race.js";
import { followStream } from "../../net/stream.js";
import { player } from "../../state/player.js";
import { fill, h } from "../../ui/dom.js";
import { announce } from "../../ui/notify.js";
import { useStyles } from "../../ui/styles.js";
import { news, progress, ranked, result } from "./standings.js";

/** @import {Race, Racer} from "../../net/schema.js" */

useStyles("pages/race/strip.css");

const LANES = 4;

/** @param {HTMLElement} element @param {string} raceId @returns {() => void} Cleans up. */
export function mountRaceStrip(element, raceId) {
  const link = h("a", { class: "race-strip", href: `/races/${raceId}` });
  const offline = h("span", { class: "race-strip-offline", hidden: true }, text.offline);
  /** @type {Race | undefined} */
  let shown;

  /** @param {Race} race */
  function draw(race) {
    const order = ranked(race);
    const you = order.find((racer) => racer.id === player.id);
    const lanes = order.slice(0, LANES);
    if (you && !lanes.includes(you)) lanes[LANES - 1] = you;
    /** @param {Racer} racer */
    const lane = (racer) =>
      h(
        "span",
        { class: racer === you ? "race-lane you" : "race-lane", "--part": progress(race, racer) },
        racer.place && h("b", {}, text.place(racer.place), " "),
        racer === you ? text.youShort : common.name(racer.name),
        h("span", { class: "unseen" }, result(race, racer)),
      );
    fill(link, h("span", { class: "unseen" }, text.strip), lanes.map(lane), offline);
    if (shown) for (const line of news(shown, race)) announce(line);
    else fill(element, link);
    shown = race;
  }

  const stop = followStream(`/races/${raceId}/events`, {
    onEvent: (name, race) => name === "race" && draw(race),
    onLive: (live) => offline.toggleAttribute("hidden", live),
    onGone: () => link.remove(),
  });
  return () => {
    stop();
    link.remove();
  };
}
