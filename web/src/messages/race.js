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
  withdrawn:
    "Whoever runs this site has withdrawn this code, so only those who have played here can join by it. To let in newcomers, make a new race.",
  goTo: "Go to",
  typeCode: "Type the code",
  replays: "After the race, its host can replay your game, move by move.",
  /** @param {string} name */
  knownAs: (name) => `In this race you are ${name}.`,
  /** @param {string} name */
  renamedTo: (name) => `The host has named you ${name} in this race.`,
  /** @param {number} racers */
  racers: (racers) => count(racers, "racer"),
  /** @param {number} finished @param {number} racers */
  finishedOf: (finished, racers) => `${finished} of ${racers} finished`,
  leaders: "Leaders",
  noLeaders: { running: "The leaders will show here.", finished: "Nobody entered a right digit." },
  nobodyYet: "Nobody has joined yet.",
  /** @param {string} name */
  you: (name) => `${name} (you)`,
  youShort: "You",
  host: "Host",
  left: "Left",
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
  stepOut: "Step out of racing",
  steppingOut: {
    title: "Step out of racing?",
    detail: "You go on hosting, but get no place, and cannot step in again.",
    action: "Step out",
  },
  stepIn: "Race too",
  projector: "Projector view",
  showEveryone: "Show everyone",
  revealing: {
    title: "Show everyone’s results?",
    detail: "The full table shows who is last, and each racer’s mistakes. Can the class see this screen?",
    action: "Show the full table",
  },
  download: "Download CSV",
  replayShort: "Replay",
  /** @param {string} name */
  replayNamed: (name) => `Replay: ${name}`,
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
  removed: {
    title: "The host has removed you from this race",
    detail: "You cannot join it again. A board that you had begun is still among your games.",
  },
  out: {
    title: "You are no longer in this race",
    detail: "Its host has removed you, or you have left it on another page.",
  },
  outPlayOn: "You are no longer in the race. You can play on.",
  boardOut: "This board is no longer in a race.",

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

  past: {
    title: "Past races",
    none: "The races that you host or race in are kept here, once they are finished.",
    /** @param {string} time */
    when: (time) => new Date(time).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" }),
    /** @param {string} order @param {number} racers */
    about: (order, racers) => `${order} · ${race.racers(racers)}`,
    hosted: "Hosted",
    more: "Show more",
  },
};
