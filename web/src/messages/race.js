// The words of races.

import { common } from "./common.js";
import { count } from "./controls.js";

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string>} */
const SUFFIXES = { one: "st", two: "nd", few: "rd", other: "th" };

/** For where no race is at hand to say so. */
const USUAL_PENALTY_MS = 30_000;

/** @param {number} ms */
const seconds = (ms) => count(ms / 1000, "second");

export const race = {
  newRace: "New race",
  rules: () => `Everyone gets the same puzzle at the same moment. ${race.rulesAt.waiting()}`,
  /** @type {Record<import("../net/schema.js").RaceStatus, (penaltyMs?: number) => string>} */
  rulesAt: {
    waiting: (ms = USUAL_PENALTY_MS) => `There are no hints and no pause, and a mistake adds ${seconds(ms)}.`,
    running: (ms = USUAL_PENALTY_MS) => `A mistake adds ${seconds(ms)}, so the first to finish may not win.`,
    finished: (ms = USUAL_PENALTY_MS) => `Times include ${seconds(ms)} for each mistake.`,
  },
  racing: { label: "I am racing too", detail: "Turn this off to run a race for a class" },
  ownPuzzle: { label: "Use my own puzzle", detail: "Nobody sees it before the start" },
  puzzle: "Puzzle",
  ruleInWords:
    "One of this puzzle’s rules stands only in its text, and the link has no solution, so nobody could be judged the winner. You can still import it, and solve it together.",
  readInPart: "Correct the text, or open the lobby with the puzzle that could be read.",
  create: "Open the lobby",

  titles: { waiting: "Race lobby", running: "The race is on", finished: "Final standings" },
  /** @param {string} order @param {string} host */
  about: (order, host) => `${order} · hosted by ${host}`,
  inviteTitle: "Invite racers",
  lateTitle: "Latecomers can still join",
  link: "Invitation link",
  code: "Or “Enter a code” on the home page:",
  /** @param {number} racers */
  racers: (racers) => count(racers, "racer"),
  nobodyYet: "Nobody has joined yet.",
  /** @param {string} name */
  you: (name) => `${name} (you)`,
  youShort: "You",
  host: "Host",
  start: "Start the race",
  /** @param {string} host */
  waitingFor: (host) => `Waiting for ${host} to start. Your board will open by itself.`,
  toBoard: "Go to your board",
  replay: "Replay your game",
  finish: "Finish the race",
  finishing: {
    title: "Finish the race?",
    detail: "The standings become final. Anyone still solving can go on, but gets no place.",
    action: "Finish",
  },
  cancel: "Cancel the race",
  cancelling: { title: "Cancel the race?", detail: "Its link stops working for everyone.", action: "Cancel the race" },
  leave: "Leave the race",
  leaving: { title: "Leave the race?", detail: "The others race on without you.", action: "Leave" },
  forfeiting: { title: "Leave the race?", detail: "You get no place, and cannot join it again.", action: "Leave" },
  rematch: "Rematch",
  toRematch: "Go to the rematch",
  joinRematch: "Join the rematch",
  /** @param {string} host */
  rematchOffered: (host) => `${host} has opened a rematch.`,
  reconnecting: "Reconnecting. What you see may be out of date.",
  offline: "Offline",
  gone: {
    title: "This race is not here",
    detail: "It was cancelled, or you are not in it. Ask its host for the link.",
  },

  /** @param {number} place */
  place: (place) => `${place}${SUFFIXES[ORDINALS.select(place)]}`,
  /** @param {number} filled @param {number} blanks */
  filled: (filled, blanks) => `${filled} of ${blanks}`,
  /** @param {number} mistakes @param {number} penaltyMs */
  added: (mistakes, penaltyMs) => `+${common.clock(mistakes * penaltyMs)}`,
  /** @param {number} mistakes */
  mistakes: (mistakes) => count(mistakes, "mistake"),
  /** @param {number} mistakes @param {number} penaltyMs */
  penalised: (mistakes, penaltyMs) =>
    `${mistakes === 1 ? "A mistake adds" : `${mistakes} mistakes add`} ${seconds(mistakes * penaltyMs)}.`,
  /** @param {string} name */
  joined: (name) => `${name} joined.`,
  /** @param {string} name @param {string} time */
  finishedIn: (name, time) => `${name} finished in ${time}.`,
  strip: "Race standings:",
  over: "Race over.",
  /** @param {number} place @param {string} time */
  came: (place, time) => `You came ${race.place(place)} in ${time}.`,
  standings: "Standings",
  tooLate: "Too late for a place.",
  playOn: "Race over. You can play on.",
  rematchOpen: "A rematch is open.",
};
