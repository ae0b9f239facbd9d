// The list of racers: names in the lobby, then progress bars, then standings.

import { common } from "../../messages/common.js";
import { race as text } from "../../messages/race.js";
import { player } from "../../state/player.js";
import { h } from "../../ui/dom.js";
import { progress, ranked, result } from "./standings.js";

/** @import {Race, Racer} from "../../net/schema.js" */

/** @param {Racer} racer */
const nameOf = ({ id, name }) => (id === player.id ? text.you(common.name(name)) : common.name(name));

/** @param {Race} race @param {Racer} racer */
const lobbyRow = (race, racer) =>
  h(
    "li",
    {},
    h("span", { class: "race-place", "aria-hidden": true }, [...common.name(racer.name)][0].toUpperCase()),
    h("span", { class: "grow" }, nameOf(racer)),
    racer.id === race.host.id && h("span", { class: "chip" }, text.host),
  );

/** @param {Race} race @param {Racer} racer */
function standingRow(race, racer) {
  const { place, filled, mistakes } = racer;
  const bar = h("div", {
    class: "meter",
    role: "progressbar",
    "aria-label": nameOf(racer),
    "aria-valuemax": race.blanks,
    "aria-valuenow": filled,
    "--part": progress(race, racer),
  });
  const line = h(
    "div",
    { class: "race-line" },
    h("span", { class: "grow" }, nameOf(racer)),
    mistakes > 0 && h("small", {}, text.penalty(mistakes)),
    h("strong", {}, result(race, racer)),
  );
  return h(
    "li",
    { class: place ? "race-done" : null },
    h("span", { class: place === 1 ? "race-place first" : "race-place" }, place ? text.place(place) : "–"),
    h("div", { class: "grow" }, line, bar),
  );
}

/** @param {Race} race */
export function racerList(race) {
  if (race.racers.length === 0) return h("p", { class: "muted" }, text.nobodyYet);
  const rows =
    race.status === "waiting"
      ? race.racers.map((racer) => lobbyRow(race, racer))
      : ranked(race).map((racer) => standingRow(race, racer));
  return h("ol", { class: "list race-racers" }, rows);
}
