// Who is shown how much of a race. No DOM here.

import { player } from "../../state/player.js";
import { ranked } from "./standings.js";

/** @import {Race} from "../../net/schema.js" */
/** `projector` is for a whole room to see, and `everyone` is the full table. @typedef {"projector" | "leaders" | "everyone"} View */

const MOST_LEADERS = 5;

/** A host who does not race runs it for a class. @param {Race} race */
const isClass = ({ host, racers }) => !racers.some(({ id }) => id === host.id);

/** @param {Race} race */
export const isHosting = ({ host }) => host.id === player.id;

/** A teacher's own screen may be the projector, so their table has to be asked for. @param {Race} race @param {string | null} [asked] @returns {View} */
export function viewOf(race, asked) {
  if (!isHosting(race)) return isClass(race) ? "leaders" : "everyone";
  if (asked === "projector" || (asked === "everyone" && race.status !== "waiting")) return asked;
  return isClass(race) ? "projector" : "everyone";
}

/** @param {Race} race @param {View} view */
export const addressOf = (race, view) => `/races/${race.id}${view === viewOf(race) ? "" : `?view=${view}`}`;

/**
 * No more than half of the racers, so that in a race of three nobody is the one left out. Someone who has no digit
 * yet leads nothing.
 * @param {Race} race
 */
function leadersOf(race) {
  const most = Math.min(MOST_LEADERS, Math.max(1, Math.floor(race.racers.length / 2)));
  return ranked(race)
    .slice(0, most)
    .filter(({ filled }) => filled > 0);
}

/** The racers whose progress shows, in order. A pupil sees their own too. @param {Race} race @param {View} view */
export function shownIn(race, view) {
  if (view === "everyone") return ranked(race);
  const leaders = leadersOf(race);
  return ranked(race).filter((racer) => leaders.includes(racer) || (view === "leaders" && racer.id === player.id));
}

/** Those who have a row on the race's page. Only the host's full table has those who gave up. @param {Race} race @param {View} view */
export function listedIn(race, view) {
  if (race.status === "waiting") return race.racers;
  return [...shownIn(race, view), ...(view === "everyone" && isHosting(race) ? race.left : [])];
}

/** Those whom the host can rename and remove. @param {Race} race */
export const guestsOf = ({ host, racers, left }) => [...racers, ...left].filter(({ id }) => id !== host.id);
