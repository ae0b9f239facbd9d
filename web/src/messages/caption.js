// The words of the line that a variant has beside its board.

import { cellName, count } from "./controls.js";

export const captionText = {
  rules: "Rules",
  noMistakes: "Mistakes are not counted, and any full board with no conflict wins.",
  mistakes: "Mistakes count, against the setter’s own solution.",

  /** @param {string} name A rule's. @param {number} others */
  broken: (name, others) => `Broken: ${name}${others ? `, and ${others} more` : ""}.`,
  /** @param {number} cell */
  brokenAt: (cell) => `At ${cellName(cell)}.`,
  /** @param {number} digit */
  repeats: (digit) => `It has ${digit} twice.`,
  /** @param {number} found @param {number} sum */
  addsUp: (found, sum) => `It adds up to ${found}, not ${sum}.`,
  /** @param {number} sum */
  cannotReach: (sum) => `With these digits it cannot make ${sum}.`,

  full: "The board is full.",
  checking: "The server is checking it…",
  waits: "It waits for the server, which alone can judge these rules.",
  breaksSome: "Some digits break a rule.",
  notTheSetters: "It breaks a rule that is only in the setter’s words.",

  /** @param {number} sum @param {number} cells */
  cage: (sum, cells) => `${sum} in ${count(cells, "cell")}:`,
  noCombination: "no combination fits",
  cageTitle: "Combinations",
  /** @param {number[][]} sets */
  spokenSets: (sets) => sets.map((set) => set.join(" ")).join(", or "),
  leftOut: "Only those with the digits that are in the cage already.",

  /** @param {number} sum */
  sum: (sum) => `Sum ${sum}`,
  /** @param {number} total */
  total: (total) => `Total ${total}`,
  /** @param {number} sum @param {number} left */
  entered: (sum, left) => `${sum} entered, ${left} left`,
  /** @param {number} cells */
  empty: (cells) => `${cells} empty`,
  nothing: "No cage or sum here.",
};
