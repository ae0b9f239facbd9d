// The words of the home page.

import { count } from "./controls.js";
import { invite } from "./invite.js";

export const home = {
  headline: "Sudoku that explains itself.",
  lead: "No sign-up, every move saved, and hints that teach.",
  /** @param {string} name */
  welcomeBack: (name) => (name ? `Welcome back, ${name}.` : "Welcome back."),
  showcase: { name: "Hidden single", text: "Box 1 needs a 7, and column 3 has one." },
  newGame: "New game",
  difficulties: {
    easy: "A calm start, one box at a time.",
    medium: "Rows and columns come into play.",
    hard: "Bring your notes: pairs and wings.",
    diabolical: "Patterns and chains, never a guess.",
  },
  /** For any other size or rule, whose steps have other names. */
  otherDifficulties: {
    easy: "A calm start, with no need for notes.",
    medium: "Each step takes a closer look.",
    hard: "Bring your notes.",
    diabolical: "Long reasoning, but never a guess.",
  },
  kinds: { label: "Kinds and sizes", detail: "4×4, Killer and more" },
  /** @param {string} order */
  play: (order) => `Play ${order}`,
  newcomer: "New to Sudoku?",
  howToPlay: "How to play",
  due: "Due for practice:",
  /** @param {string} first @param {number} others */
  dueNames: (first, others) => (others ? `${first} and ${others} more` : first),
  backToClassic: "Back to classic",
  nowClassic: "New game is classic 9×9 again.",

  /** @param {string} difficulty */
  dailyClassic: (difficulty) => `Classic · ${difficulty}`,
  daily: "Today’s puzzle",
  moreDailies: "More dailies",
  /** @param {string} difficulty */
  dailyDetail: (difficulty) => `${difficulty}, the same for everyone`,
  /** @param {string} difficulty */
  dailyStarted: (difficulty) => `${difficulty}, in progress`,
  /** @param {string} difficulty @param {string} time */
  dailySolved: (difficulty, time) => `${difficulty}, solved in ${time}`,
  /** @param {number} days */
  streak: (days) => `${days}-day streak`,
  /** @param {Date} date */
  month: (date) => date.toLocaleDateString("en", { month: "short" }),

  continue: "Continue",
  shelf: "Which games",
  shelves: { unfinished: "In progress", solved: "Solved" },
  yourGames: "Your games",
  noneUnfinished: "Nothing in progress. A fresh grid is one tap away.",
  noOthers: "Nothing else is in progress.",
  unsaved: "Not saved yet",
  damaged: { title: "Damaged", detail: "The server cannot read this game." },
  noneSolved: "The games that you solve are kept here, each with its replay.",
  showMore: "Show more",
  offline: "The server cannot be reached. You can still play the games that you have opened on this device.",
  /** @param {number} left */
  cellsLeft: (left) => `${count(left, "cell")} left`,
  /** @param {number} mistakes */
  mistakes: (mistakes) => (mistakes ? count(mistakes, "mistake") : "No mistakes"),
  tags: { daily: "Daily", race: "Race", shared: "Shared", spectator: "Watching" },
  /** @param {string} date */
  dailyOf: (date) =>
    `Daily · ${new Date(date).toLocaleDateString("en", { month: "short", day: "numeric", timeZone: "UTC" })}`,
  /** @param {string} game */
  deleteNamed: (game) => `Delete: ${game}`,
  /** @param {string} game */
  leaveNamed: (game) => `Leave: ${game}`,
  deleting: {
    title: "Delete this game?",
    detail:
      "Its board and its replay are deleted for good, also for anyone you invited. A solve stays in your statistics and your streak.",
    action: "Delete",
    done: "Game deleted.",
  },
  forfeit: "If its race is still on, you leave that too, and cannot join it again.",
  leaving: { ...invite.leaving, done: "You left the game." },

  /** @param {string} order */
  race: (order) => `Your race · ${order}`,
  raceStatus: { waiting: "Waiting to start", running: "Under way", finished: "Finished" },
  pastRaces: "Past races",

  more: "More ways to play",
  ways: {
    race: { label: "Race", detail: "One puzzle, against friends or a class" },
    import: { label: "Import", detail: "Paste, open or type in any puzzle" },
    code: { label: "Enter a code", detail: "From a race, a friend or your other device" },
    pair: { label: "Continue on another device", detail: "Take your games along" },
    worksheets: { label: "Worksheets", detail: "Pages of puzzles to print, with answers" },
  },
};
