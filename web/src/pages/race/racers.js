// The list of racers: names in the lobby, then progress bars, then standings.

import { common } from "../../messages/common.js";
import { race as text } from "../../messages/race.js";
import { player } from "../../state/player.js";
import { h } from "../../ui/dom.js";
import { mistakesShown, progress, ranked, result } from "./standings.js";

/** @import {Race, Racer} from "../../net/schema.js" */

/** @param {Racer} racer */
const nameOf = ({ id, name }) => (id === player.id ? text.you(common.name(name)) : common.name(name));

/** @param {Racer} racer */
const initialOf = ({ name }) =>
  common
    .name(name)
    .match(/\P{Cf}/u)?.[0]
    .toUpperCase();

/** @param {Race} race @param {Racer} racer */
const lobbyRow = (race, racer) =>
  h(
    "li",
    {},
    h("span", { class: "race-place", "aria-hidden": true }, initialOf(racer)),
    h("span", { class: "grow" }, nameOf(racer)),
    racer.id === race.host.id && h("span", { class: "chip" }, text.host),
  );

/** @param {Race} race @param {Racer} racer */
function standingRow(race, racer) {
  const { place, filled } = racer;
  const mistakes = mistakesShown(race, racer);
  const bar = h("div", {
    class: "meter",
    role: "progressbar",
    "aria-label": nameOf(racer),
    "aria-valuemax": race.blanks,
    "aria-valuenow": filled,
    "--part": progress(race, racer),
  });
  const count = h("span", { class: "race-mistakes" }, text.mistakes(mistakes));
  const penalty =
    mistakes > 0 && h("small", {}, count, " ", h("span", { class: "risky" }, text.added(mistakes, race.penalty_ms)));
  const line = h(
    "div",
    { class: "race-line" },
    h("div", {}, h("span", { class: "grow" }, nameOf(racer)), penalty),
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
