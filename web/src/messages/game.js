// The words of the game's first screen.

import { common } from "./common.js";

export const gameText = {
  /** @param {import("../net/schema.js").Game} game */
  title: ({ race, daily, difficulty }) =>
    `${race ? "Race · " : daily ? "Daily · " : ""}${common.difficulty(difficulty)}`,
  home: "Home",
  menu: "Menu",
  time: "Time",
  mistakes: "Mistakes",
  /** @param {number} count */
  atLeast: (count) => `${count}+`,
  pause: "Pause",
  resume: "Resume",
  paused: "Paused",
  carryOn: "Back to the game",
  signs: {
    saved: "Saved",
    saving: "Saving",
    connecting: "Connecting",
    offline: "Offline",
    full: "Not saved",
    signedOut: "Signed out",
  },
  boardHelp: "Arrow keys move, digits enter, and the question mark lists every key.",

  undo: "Undo",
  redo: "Redo",
  erase: "Erase",
  hint: "Hint",
  tools: "Tools",
  modes: { value: "Digits", corner: "Corner", note: "Notes", colour: "Colour", palette: "More" },
  /** @param {number} count */
  left: (count) => `${count} left`,
  pairs: "Pairs",

  /** @param {number} count */
  litCells: (count) => `${count} ${count === 1 ? "cell" : "cells"} highlighted`,
  /** @param {number} count */
  cellsChanged: (count) => `${count} cells changed`,
  /** @param {"row" | "column" | "box"} kind @param {number} number @param {number[]} values */
  house: (kind, number, values) =>
    `${{ row: "Row", column: "Column", box: "Box" }[kind]} ${number}: ${values.map((value) => value || "blank").join(", ")}`,
  teammate: "A teammate",
  /** @param {string} name @param {string} what */
  by: (name, what) => `${name}: ${what}`,
  /** @param {string} place */
  wrongAt: (place) => `${place} is wrong.`,
  /** @param {number} count */
  mistakesNow: (count) => `Mistakes: ${count}.`,
  /** Why nothing happened. @type {Record<string, string>} */
  ignored: {
    no_selection: "Select a cell first.",
    given: "A given cannot be changed.",
    filled: "A filled cell takes no pencil marks.",
    nothing_to_undo: "Nothing to undo.",
    nothing_to_redo: "Nothing to redo.",
  },
  /** Reasons in a reply that the page could not foresee. @type {Record<string, string>} */
  surprises: {
    superseded: "A teammate has changed that since, so their work was left alone.",
    not_next: "The game had moved on elsewhere, so that was skipped.",
  },
  needsServer: "That needs a connection.",
  travelWaits: "That will show when the connection is back.",
  /** @param {string} why */
  refused: (why) => `One move was not saved. ${common.sentence(why)}`,
  crossed: "This game was also played elsewhere meanwhile. Your moves from here went on top.",
  solvedMeanwhile: "This game was solved elsewhere before your last moves got there.",
  restored: "The server was restored from a backup, so this game has gone back to an earlier point.",
  movesWait: "Your moves wait on this device.",
  signIn: "Sign in",
  why: "Why?",
  atRisk: "This browser cannot store your moves. Keep the page open until it says Saved.",
};
