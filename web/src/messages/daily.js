// The words of the daily puzzles' page, and of the ending of such a game.

import { common } from "./common.js";
import { count } from "./controls.js";
import { kindText } from "./kinds.js";

/** @typedef {"solved" | "begun" | "untouched"} Progress */

/** A date names the same day in every time zone. @param {string} date @param {Intl.DateTimeFormatOptions} parts */
const worded = (date, parts) => new Date(date).toLocaleDateString("en", { ...parts, timeZone: "UTC" });

const CLASSIC = { solved: "Classic solved.", begun: "Classic begun.", untouched: "" };
const VARIANT = { solved: "Variant solved.", begun: "Variant begun.", untouched: "" };

export const dailyText = {
  title: "Daily puzzles",

  calendar: "Calendar",
  earlier: "Previous month",
  later: "Next month",
  toToday: "Today",
  /** As `Date` numbers it: weeks begin on Monday. */
  firstWeekday: 1,
  /** @param {string} date */
  month: (date) => worded(date, { month: "long", year: "numeric" }),
  /** @param {string} date @param {"short" | "long"} weekday */
  weekday: (date, weekday) => worded(date, { weekday }),
  /** @param {string} date */
  day: (date) => worded(date, { weekday: "long", month: "long", day: "numeric" }),
  /** @param {string} date @param {{classic: Progress, variant: Progress}} [progress] Unless it is not known. */
  dayName: (date, progress) =>
    progress
      ? `${dailyText.day(date)}. ${`${CLASSIC[progress.classic]} ${VARIANT[progress.variant]}`.trim() || "Not begun."}`
      : dailyText.day(date),
  keys: "Arrow keys choose a day, and Page Up and Page Down a month. Enter goes on to its puzzles.",
  legend: { solved: "Solved", begun: "Begun", variant: "Variant" },

  variant: "Variant",
  /** @param {string} difficulty */
  variantAt: (difficulty) => `Variant · ${difficulty}`,
  play: "Play",
  resume: "Continue",
  /** @param {string} time */
  solvedIn: (time) => `Solved in ${time}`,
  streakRule: {
    today: "Any one classic puzzle keeps your streak. The variant does not count for it.",
    past: "A classic puzzle that you solve late counts for its own date, so catching up mends a streak.",
  },

  times: { today: "Today’s times", yesterday: "Yesterday’s times" },
  columns: { place: "Place", name: "Name", time: "Time" },
  you: "You",
  /** Tells apart those of one name. @param {number} number */
  namesake: (number) => `(${number})`,
  penalty: "Times include 30 seconds for each mistake.",
  noTimes: "Nobody is in the table yet.",
  visitor: "The table shows once you have begun a game.",
  /** @param {string} time */
  hidden: (time) => `Your time of ${time} is not shown to anyone.`,
  /** @param {string} time */
  beyond: (time) => `Your time is ${time}. The table lists the fastest 50.`,
  leftOut: {
    shared: "Your solve was on a shared board, so it is not in the table.",
    hints: "Your solve had a hint, so it is not in the table.",
    not_comparable: "Your solve is not in the table, which takes only first tries that were timed from the start.",
  },
  fairness: "Which times count",
  fairnessDetail: [
    "Only your first try at a puzzle, solved alone and with no hint. Beginning it again, or seeing it on a friend’s board before you have solved it, ends that try.",
    "If the server saw the game run much longer than your clock did, as it may after playing offline, its count stands.",
  ],
  choice: {
    label: "Show my times",
    detail: "Anyone who uses this server can then see your name, with your times of the last few days.",
  },
  joining: {
    title: "Show your times?",
    detail:
      "Anyone who uses this server will see this name beside your times of the last few days. You can take them out again at any moment.",
    action: "Show my times",
  },
  withdrawn: "Your times are out of the table.",

  share: "Share",
  shareTitle: "Share your result",
  result: "Your result",
  givesNothingAway: "It gives nothing of the puzzle away.",
  /** @param {import("../net/schema.js").Game} game @param {{ms: number, mistakes: number, hints: number}} figures */
  shared: (game, { ms, mistakes, hints }) =>
    [
      `Ninefold daily puzzle, ${worded(game.daily ?? "", { dateStyle: "long" })}`,
      `${kindText.fullName(game)} · ${common.difficulty(game.difficulty)}`,
      game.shared ? `Solved together in ${common.clock(ms)}` : dailyText.solvedIn(common.clock(ms)),
      `${mistakes ? count(mistakes, "mistake") : "No mistakes"} · ${hints ? count(hints, "hint") : "No hints"}`,
    ].join("\n"),
};
