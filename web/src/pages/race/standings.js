// The order of a race, and what is news in it. No DOM here.

import { player, settings } from "../../state/player.js";
import { asClock, playerName } from "../../wording/common.js";
import { text } from "../../words/race.js";

/** @import {Race, Racer} from "../../net/schema.js" */

/** @param {Race} race */
export const youIn = ({ racers }) => racers.find(({ id }) => id === player.id);

/** Those who have solved it by place, then the others by how far they are. @param {Race} race */
export const ranked = ({ racers }) =>
  [...racers].sort(
    (a, b) =>
      (a.place ?? racers.length + 1) - (b.place ?? racers.length + 1) || b.filled - a.filled || a.mistakes - b.mistakes,
  );

/** From 0 to 1. @param {Race} race @param {Racer} racer */
export const progress = ({ blanks }, { filled }) => (blanks ? filled / blanks : 0);

/** Their time, or how far they are. @param {Race} race @param {Racer} racer */
export const result = ({ blanks }, { filled, time_ms }) =>
  time_ms === null ? text.filled({ filled, blanks: blanks ?? 0 }) : asClock(time_ms);

/** A racer who has turned the mistake counter off is not told their own until their race is over. @param {Race} race @param {Racer} racer */
export const mistakesShown = ({ status }, { id, mistakes, time_ms }) =>
  id === player.id && !settings.showMistakes && status === "running" && time_ms === null ? 0 : mistakes;

/** Tells a racer whom the others know by another name than their own. @param {Race} race */
export function yourName(race) {
  const you = youIn(race);
  if (!you || you.label === player.name) return "";
  return (you.name === player.name ? text.knownAs : text.renamedTo)({ name: playerName(you.label) });
}

/** What a screen reader should hear of a change. @param {Race} before @param {Race} after @param {Racer[]} shown Those whose results may be told. */
export function news(before, after, shown) {
  return after.racers.flatMap((racer) => {
    const { id, label, time_ms } = racer;
    const earlier = before.racers.find((other) => other.id === id);
    if (!earlier) return [text.joined({ name: playerName(label) })];
    if (earlier.time_ms === null && time_ms !== null && shown.includes(racer))
      return [text.finishedIn({ name: playerName(label), time: asClock(time_ms) })];
    return [];
  });
}
