// The words of the game's parts that are fetched when wanted: hints, menus, the ending, other people.

import { gameText } from "./game.js";

export const hintText = {
  whereToLook: "Where to look",
  thinking: "Looking for the next step…",
  /** @param {number} stage */
  stage: (stage) => `${stage} of 3`,
  explain: "Explain",
  apply: "Apply",
  takeBack: "Take it back",
  rewind: "Rewind",
  none: "There are no hints in this game now.",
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
  /** @param {import("../net/schema.js").Game} game */
  title: (game) => `${gameText.title(game)}${game.rating ? `, rated ${game.rating.toFixed(1)}` : ""}`,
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
  /** @type {[string[], string][]} */
  rows: [
    [["Arrows"], "Move"],
    [["Shift+Arrows"], "Extend the selection"],
    [["1–9"], "Enter, in the current mode"],
    [["Shift+1–9"], "Corner mark"],
    [["Ctrl+1–9"], "Note"],
    [["Z", "X", "C", "V"], "Digits, corner, notes or colour mode"],
    [["Space"], "Next mode"],
    [["N"], "Notes on or off"],
    [["Delete", "0"], "Erase"],
    [["Ctrl+Z", "Ctrl+Y"], "Undo, redo"],
    [["Ctrl+A", "Esc"], "Select all, or none"],
    [["Menu", "Shift+F10"], "The cell's menu"],
    [["H"], "Hint, and its next stage"],
    [["P"], "Pause or resume"],
    [["R", "L", "B"], "Read out the row, column or box"],
    [["?"], "This list"],
  ],
  footnote: "Letters and Space work while the board has the focus. On a Mac, use Cmd for Ctrl, except with digits.",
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
  here: "connected",
  away: "away",
  /** @param {string} name */
  joined: (name) => `${name} has joined.`,
  /** @param {number} count */
  watchers: (count) => `${count || "Nobody"} watching`,
};
