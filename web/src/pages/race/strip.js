// A race in one line, for a racer's game page: the leaders and oneself while it runs, and then its end and its rematch.

import { request } from "../../net/api.js";
import { followStream } from "../../net/stream.js";
import { onPlayerChange, player, settings } from "../../state/player.js";
import { action } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { announce, toast } from "../../ui/notify.js";
import { useStyles } from "../../ui/styles.js";
import { asClock, playerName } from "../../wording/common.js";
import { text } from "../../words/race.js";
import { goToRematch, rematchIsOpen } from "./rematch.js";
import { mistakesShown, news, progress, result, youIn, yourName } from "./standings.js";
import { shownIn, viewOf } from "./views.js";

/** @import {Race, Racer} from "../../net/schema.js" */

useStyles("pages/race/strip.css");

const LANES = 4;

/** @param {Race} race */
function lanes(race) {
  const you = youIn(race);
  const leaders = shownIn(race, viewOf(race)).slice(0, LANES);
  if (you && !leaders.includes(you)) leaders[LANES - 1] = you;
  const mistakes = you ? mistakesShown(race, you) : 0;
  /** @param {Racer} racer */
  const lane = (racer) =>
    h(
      "span",
      { class: racer === you ? "race-lane you" : "race-lane", "--part": progress(race, racer) },
      racer.place && h("b", {}, text.place({ place: racer.place }), " "),
      racer === you ? text.youShort : playerName(racer.label),
      racer === you && mistakes > 0 && h("span", { class: "risky" }, " ", `+${asClock(mistakes * race.penalty_ms)}`),
      h("span", { class: "unseen" }, result(race, racer)),
    );
  return [h("span", { class: "unseen" }, text.strip), ...leaders.map(lane)];
}

/** @param {Race} race @param {boolean} solved */
function outcome(race, solved) {
  const you = youIn(race);
  const fate = you?.place ? text.came({ place: you.place, time: result(race, you) }) : solved && text.tooLate;
  // The way to a rematch needs the room.
  const came = fate && !rematchIsOpen(race) ? ` ${fate}` : null;
  return [h("span", { class: "race-over" }, h("b", {}, text.over), came), " ", h("u", {}, text.standings)];
}

/** @param {Race} before @param {Race} race @param {boolean} solved */
function tell(before, race, solved) {
  for (const line of news(before, race, shownIn(race, viewOf(race)))) announce(line);
  const you = youIn(race);
  if (you && you.label !== youIn(before)?.label) toast(yourName(race) || text.knownAs({ name: playerName(you.label) }));
  const slips = (you?.mistakes ?? 0) - (youIn(before)?.mistakes ?? 0);
  // With both turned off, nothing may tell that a digit is wrong.
  if (slips > 0 && (settings.showMistakes || settings.showWrong))
    toast(text.penalised({ mistakes: slips, seconds: (slips * race.penalty_ms) / 1000 }));
  if (before.status !== race.status) {
    if (you?.place) announce(text.over);
    else if (solved) announce(`${text.over} ${text.tooLate}`);
    else toast(text.playOn);
  }
  if (rematchIsOpen(race) && !rematchIsOpen(before)) toast(text.rematchOpen);
}

/** @param {HTMLElement} element @param {string} raceId @param {(race: Race | null) => void} onRace Null once the player is out of it. */
export function mountRaceStrip(element, raceId, onRace) {
  /** @type {Race | undefined} */
  let shown;
  let solved = false;
  let closed = false;
  const link = h("a", { href: `/races/${raceId}` });
  const rematch = action({ class: "primary" }, "", () => shown && goToRematch(shown));
  const offline = h("span", { class: "risky", hidden: true }, text.offline);
  const strip = h("div", { class: "race-strip" }, link, offline, rematch);

  function draw() {
    if (!shown) return;
    fill(link, shown.status === "finished" ? outcome(shown, solved) : lanes(shown));
    fill(rematch, shown.host.id === player.id ? text.toRematch : text.joinRematch).hidden = !rematchIsOpen(shown);
  }

  /** @param {Race} race */
  function update(race) {
    if (shown) tell(shown, race, solved);
    else fill(element, strip);
    shown = race;
    draw();
    onRace(race);
  }

  /** They were removed, or have left. Their board goes on as an ordinary game. */
  async function leave() {
    const interrupted = shown?.status === "running" && !solved;
    shown = undefined;
    onRace(null);
    // A stream's refusal does not say which.
    const { reason } = await request("GET", `/races/${raceId}`).catch((problem) => problem);
    if (closed) return;
    const removed = reason === "removed-from-race";
    if (interrupted && removed) announce(text.boardRemoved);
    if (interrupted) toast(text.outPlayOn);
    fill(element, fill(strip, h("span", { class: "race-over" }, removed ? text.boardRemoved : text.boardOut)));
  }

  const stopDrawing = onPlayerChange(draw);
  const stop = followStream(`/races/${raceId}/events?changes=true`, {
    onEvent: (name, race) => name === "race" && update(race),
    onLive: (live) => offline.toggleAttribute("hidden", live),
    onGone: leave,
  });
  return {
    /** @param {boolean} now Whether the board on show is solved, which the race may never hear of. */
    setSolved(now) {
      if (now === solved) return;
      solved = now;
      draw();
    },
    close() {
      closed = true;
      stop();
      stopDrawing();
      strip.remove();
    },
  };
}
