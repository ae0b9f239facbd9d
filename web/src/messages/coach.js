// The words of the coach, at the end of a game and on the statistics page.

import { count } from "./controls.js";

/** @import {Advice, Skill} from "../net/schema.js" */

export const adviceText = {
  /** @param {Advice} advice */
  title: ({ name, practisable }) => (practisable ? `Practise: ${name}` : `Learn: ${name}`),
  /** @type {Record<Advice["reason"], string>} */
  reasons: {
    hint: "A hint found it for you.",
    wait: "It was there during a long wait.",
    mistake: "It was there at a mistake.",
    missed: "You missed it in practice.",
    due: "It is due for practice.",
    hardest: "It was this puzzle’s hardest step.",
    new: "It comes next in the course.",
  },
};

export const debriefText = {
  /** @param {string} grade */
  first: (grade) => `Your first ${grade} time: the one to beat.`,
  /** @param {string} gain */
  newBest: (gain) => `New best, by ${gain}!`,
  narrowBest: "New best, by under a second!",
  tied: "As fast as your best.",
  /** @param {string} loss @param {string} grade @param {string} best */
  behind: (loss, grade, best) => `${loss} behind your ${grade} best of ${best}.`,
  /** @param {string} best */
  untimed: (best) => `This game sets no time. Your best is ${best}.`,
  needed: "It needed",
  hinted: "hint",
};

export const skillText = {
  title: "Techniques",
  lead: "One that gave you trouble comes back for practice, at growing intervals.",
  jump: "Your techniques",
  empty: "Solve a puzzle or try an exercise, and this shows the techniques that you find alone, and those to practise.",
  studying: "The coach is still studying your games…",
  away: "The coach did not answer. Your techniques will show when it does.",
  toLessons: "See the lessons",
  weak: "To practise",
  others: "The others",
  noneWeak: "Nothing is due for practice",
  /** @param {number} alone @param {number} helped */
  found(alone, helped) {
    if (!alone) return helped ? `Found with help in ${count(helped, "game")}, and not yet alone.` : "";
    return `Found alone in ${count(alone, "game")}${helped ? `, and with help in ${helped}` : ""}.`;
  },
  /** @param {Skill["practice"]} practice */
  results: ({ right, missed }) =>
    right + missed ? `Practice: ${right} of ${right + missed} right at the first try.` : "",
  /** @param {Skill} skill */
  troubles: ({ hints, mistakes, waits }) =>
    [hints && count(hints, "hint"), mistakes && count(mistakes, "mistake"), waits && count(waits, "long wait")]
      .filter(Boolean)
      .join(" · "),
  dueNow: "Due now",
  /** @param {number} days Of the calendar. */
  dueIn: (days) => (days < 1 ? "Due later today" : days === 1 ? "Due tomorrow" : `Due in ${days} days`),
  practise: "Practise",
  practiseOwn: "Where you got stuck",
  /** @param {string} action @param {string} name */
  named: (action, name) => `${action}: ${name}`,
};
