// The order of a race, and what is news in it. No DOM here.

import { common } from "../../messages/common.js";
import { race as text } from "../../messages/race.js";
import { player, settings } from "../../state/player.js";

/** @import {Race, Racer} from "../../net/schema.js" */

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
  time_ms === null ? text.filled(filled, blanks ?? 0) : common.clock(time_ms);

/** A racer who has turned the mistake counter off is not told their own until their race is over. @param {Race} race @param {Racer} racer */
export const mistakesShown = ({ status }, { id, mistakes, time_ms }) =>
  id === player.id && !settings.showMistakes && status === "running" && time_ms === null ? 0 : mistakes;

/** What a screen reader should hear of a change. @param {Race} before @param {Race} after */
export function news(before, after) {
  return after.racers.flatMap(({ id, name, time_ms }) => {
    const earlier = before.racers.find((racer) => racer.id === id);
    if (!earlier) return [text.joined(common.name(name))];
    if (earlier.time_ms === null && time_ms !== null)
      return [text.finishedIn(common.name(name), common.clock(time_ms))];
    return [];
  });
}
