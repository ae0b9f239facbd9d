// The words of the game's parts that are fetched when wanted: hints, menus, the ending, other people.

import { common } from "./common.js";
import { count } from "./controls.js";

export const hintText = {
  whereToLook: "Where to look",
  thinking: "Looking for the next step…",
  explain: "Explain",
  apply: "Apply",
  another: "Show another",
  previousStep: "Previous step",
  /** @param {number} number @param {number} total */
  stepOf: (number, total) => `Step ${number} of ${total}`,
  noOther: "No other step was found in this position.",
  done: "Done",
  takeBack: "Take it back",
  rewind: "Rewind",
  stillThinking: "This is a hard one. Still looking…",
  /** Why there is none. */
  none: {
    now: "There are no hints in this game now.",
    racing: "There are no hints during a race.",
    inWords: "This puzzle has no hints, since one of its rules stands only in the setter’s words.",
    ambiguous: "This puzzle has no hints, since it is not known to have just one solution.",
    tooHard: "No hint was found in time. Try again after another digit or two.",
    changed: "The board has changed since this hint was asked for.",
    busy: "The server is too busy for a hint. Try again in a moment.",
  },
  more: "More",
  checkNotes: "Check your notes",
  /** @param {string} warning */
  warning: (warning) => `${warning} That is fine if they are only meant to be partial.`,
  complete: "Complete them",
  goOn: "Go on",
  fromNotes: "Candidates that your notes have ruled out are left off the board for now.",
};

export const cellMenuText = {
  /** @param {number} count */
  label: (count) => (count === 1 ? "This cell" : `These ${count} cells`),
  set: "Set",
  disqualify: "Disqualify",
  /** @param {number} digit */
  plural: (digit) => `${digit}s`,
};

export const menuText = {
  /** @param {string} name The game's. @param {{level: number | null, rating: number | null}} game */
  title: (name, { level, rating }) =>
    `${name}${level ? ` · ${common.level(level)}` : ""}${rating ? `, rated ${rating.toFixed(1)}` : ""}`,
  next: "New game",
  invite: "Invite",
  members: "Players",
  pair: "Continue on another device",
  share: "Share or print",
  mute: "Stop announcing teammates",
  unmute: "Announce teammates",
  standings: "Standings",
  replay: "Replay",
  rewind: "Rewind to before the mistake",
  restart: "Restart",
  restartTitle: "Restart for everyone?",
  restartWarning: "This clears your teammates' digits and marks as well as your own.",
  settings: "Settings",
  keys: "Keyboard shortcuts",
};

export const keyText = {
  /** @type {(size: number) => [string[], string][]} */
  rows: (size) => [
    [["Arrows"], "Move"],
    [["Shift+Arrows"], "Extend the selection"],
    [[`1–${size}`], "Enter, in the current mode"],
    [[`Shift+1–${size}`], "Corner mark; in the palette, the digit to colour"],
    [[`Ctrl+1–${size}`], "Note"],
    [["Z", "X", "C", "V"], "Digits, corner, notes or colour mode"],
    [["M"], "The palette; there, the next digit to colour"],
    [["Space"], "Next mode"],
    [["N"], "Notes on or off"],
    [["Delete", "0"], "Erase"],
    [["Ctrl+Z", "Ctrl+Y"], "Undo, redo"],
    [["Ctrl+A", "Esc"], "Select all, or none"],
    [["Menu", "Shift+F10"], "The cell's menu"],
    [["H", "Shift+H"], "Hint and its next part, or back a part"],
    [["A", "Shift+A"], "In a hint, another step, or the one before"],
    [["P"], "Pause or resume"],
    [["R", "L", "B"], "Read out the row, column or box"],
    [["?"], "This list"],
  ],
  /** @type {[string[], string][]} */
  variantRows: [
    [["I"], "The rules"],
    [["S"], "Read out the cage, the sum or the broken rule"],
  ],
  footnote: "Letters and Space work while the board has the focus. On a Mac, use Cmd for Ctrl, except with digits.",
};

export const singlesText = {
  finish: "Finish the singles",
  cost: "Counts as a hint",
  /** @param {string} sign Such as "Offline". */
  costWhile: (sign) => `${sign} · 1 hint`,
  offered: "Only singles are left. Finish the singles is in the top bar.",
  sharedTitle: "Finish for everyone?",
  /** @param {number} cells */
  sharedWarning: (cells) => `This fills the last ${count(cells, "cell")}, ends the game and counts as a hint.`,
  agree: "Finish",
  more: "Singles alone do not solve this board.",
};

export const endingText = {
  solved: "Solved!",
  solvedTogether: "Solved together!",
  hints: "Hints",
  next: "Next game",
  unsaved: "Not saved yet: these figures are provisional.",
  racePenalty: "In the standings, mistakes add to this time.",
  raceUnsaved: "Not saved yet: the race’s clock runs until the server has your moves.",
  /** @param {string} time */
  raceClock: (time) => `You finished at ${time} here, but a race goes by when the server hears of it.`,
};

export const noRoomText = {
  title: "No room on the server",
  kept: "Your moves wait on this device. If the server gets room for them, they are saved by themselves.",
  toGames: "Your games",
  playOn: "Play on",
};

export const companyText = {
  label: "Also on this board",
  watching: "You are watching. The board changes as it is played.",
  /** @param {string} name */
  hintOf: (name) => `${name}’s hint:`,
  dismiss: "Dismiss the hint",
  here: "connected",
  away: "away",
  /** @param {string} name */
  joined: (name) => `${name} has joined.`,
  /** @param {number} count */
  watchers: (count) => `${count || "Nobody"} watching`,
};
