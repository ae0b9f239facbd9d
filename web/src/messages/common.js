// The message table is this folder: a part for each page, which loads with it. This part is for all of them.

/** @import {Difficulty} from "../net/schema.js" */

export const common = {
  offline: "The server cannot be reached.",
  signedOut: "This device is signed out.",
  /** @type {(wanted: Difficulty, ready: Difficulty[]) => string} */
  noneReady: (wanted, ready) =>
    `The server cannot be reached, and no ${common.difficulty(wanted)} puzzle is ready on this device.${
      ready.length
        ? ` You can start ${new Intl.ListFormat("en", { type: "disjunction" }).format(ready.map(common.difficulty))}.`
        : ""
    }`,
  retry: "Try again",
  close: "Close",
  cancel: "Cancel",
  difficulties: { easy: "Easy", medium: "Medium", hard: "Hard", diabolical: "Diabolical" },
  /** @param {Difficulty | null} level */
  difficulty: (level) => (level && common.difficulties[level]) || "Unrated",
  /** @param {string | null} name */
  name: (name) => name || "Guest",
  /** As 4:05 or 1:04:05. @param {number} ms */
  clock: (ms) =>
    (ms < 3_600_000 ? "" : `${Math.floor(ms / 3_600_000)}:`) +
    new Date(ms).toISOString().slice(ms < 600_000 ? 15 : 14, 19),
};
