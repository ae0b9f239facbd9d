// The list of racers: names in the lobby, then progress bars, then standings.

import { player } from "../../state/player.js";
import { h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { asClock, playerName } from "../../wording/common.js";
import { text } from "../../words/race.js";
import { mistakesShown, progress, result } from "./standings.js";
import { listedIn } from "./views.js";

/** @import {Race, Racer} from "../../net/schema.js" */
/** @import {View} from "./views.js" */

/** @param {Racer} racer */
const nameOf = ({ id, label }) => (id === player.id ? text.you({ name: playerName(label) }) : playerName(label));

/** Where a name is cut short, the number that tells it from its equal stays. @param {Racer} racer */
function nameCell(racer) {
  const { id, name, label } = racer;
  if (!name || name === label || id === player.id) return h("span", { class: "grow" }, nameOf(racer));
  return h("span", { class: "grow race-twin" }, h("span", {}, playerName(name)), label.slice(name.length));
}

/** @param {Racer} racer */
const initialOf = ({ label }) =>
  playerName(label)
    .match(/\P{Cf}/u)?.[0]
    .toUpperCase();

/** @param {Race} race @param {Racer} racer */
const lobbyRow = (race, racer) =>
  h(
    "li",
    {},
    h("span", { class: "race-place", "aria-hidden": true }, initialOf(racer)),
    nameCell(racer),
    racer.id === race.host.id && h("span", { class: "chip" }, text.host),
  );

/** A racer with none keeps its room, so that all the bars are of one length. @param {Race} race @param {Racer} racer */
function replayLink({ replay_games }, racer) {
  if (Object.keys(replay_games).length === 0) return false;
  const game = replay_games[racer.id];
  const link = game && { href: `/games/${game}/replay`, "aria-label": text.replayNamed({ name: nameOf(racer) }) };
  return h("a", { class: "button quiet race-replay", ...link }, icon(ICONS.play), h("span", {}, text.replayShort));
}

/** @param {Race} race @param {Racer} racer @param {View} view */
function standingRow(race, racer, view) {
  const { place, filled } = racer;
  const open = view === "everyone" || (view === "leaders" && racer.id === player.id);
  const mistakes = open ? mistakesShown(race, racer) : 0;
  const bar = h("div", {
    class: "meter",
    role: "progressbar",
    "aria-label": nameOf(racer),
    "aria-valuemax": race.blanks,
    "aria-valuenow": filled,
    "--part": progress(race, racer),
  });
  const count = h("span", { class: "race-mistakes" }, text.mistakes({ mistakes }));
  const penalty =
    mistakes > 0 &&
    h("small", {}, count, " ", h("span", { class: "risky" }, `+${asClock(mistakes * race.penalty_ms)}`));
  const line = h(
    "div",
    { class: "race-line" },
    h("div", {}, nameCell(racer), penalty),
    h("strong", {}, result(race, racer)),
  );
  const placeless = race.left.includes(racer) ? text.left : "–";
  return h(
    "li",
    { class: place ? "race-done" : null },
    h("span", { class: place === 1 ? "race-place first" : "race-place" }, place ? text.place({ place }) : placeless),
    h("div", { class: "grow" }, line, bar),
    view === "everyone" && replayLink(race, racer),
  );
}

/** @param {Race} race @param {View} view */
export function racerList(race, view) {
  const listed = listedIn(race, view);
  if (race.racers.length === 0 && listed.length === 0) return h("p", { class: "muted" }, text.nobodyYet);
  if (race.status === "waiting")
    return h(
      "ol",
      { class: "list race-racers" },
      listed.map((racer) => lobbyRow(race, racer)),
    );
  const rows = listed.map((racer) => standingRow(race, racer, view));
  if (rows.length === 0) return h("p", { class: "muted" }, text.noLeaders[race.status]);
  return h("ol", { class: "list race-racers", "aria-label": view === "projector" ? text.leaders : null }, rows);
}

/** How many there are, or where only the leaders show, how many have finished. @param {Race} race @param {View} view */
export function headcount({ status, racers }, view) {
  if (status === "waiting" || view === "everyone") return text.racers({ racers: racers.length });
  return text.finishedOf({ finished: racers.filter(({ place }) => place).length, racers: racers.length });
}
