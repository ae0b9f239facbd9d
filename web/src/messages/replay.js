// The words of the replay page.

import { cellName, count } from "./controls.js";

/** @param {number[]} cells */
const where = (cells) => (cells.length === 1 ? cellName(cells[0]) : count(cells.length, "cell"));

export const replay = {
  title: "Replay",
  /** @param {string} puzzle @param {string} time @param {boolean} solved */
  about: (puzzle, time, solved) => (solved ? `${puzzle}, solved in ${time}` : `${puzzle}, ${time} so far`),
  rules: "Rules",
  /** @param {string} name */
  titleOf: (name) => `Replay: ${name}`,
  toRace: "Back to the race",
  toGame: "Open the game",
  slider: "Move",
  /** @param {number} number @param {number} total */
  moveOf: (number, total) => `Move ${number} of ${total}`,
  start: "The puzzle, before the first move.",
  noMoves: "No moves yet. The replay fills as the game is played.",
  you: "You",
  formerPlayer: "A former player",

  /** What follows a player's name. @type {Record<string, (cells: number[], digit: number) => string>} */
  did: {
    value: (cells, digit) => `entered ${digit} in ${where(cells)}.`,
    unvalue: (cells, digit) => `took ${digit} out of ${where(cells)}.`,
    pencil: (cells, digit) => `changed the pencil mark ${digit} in ${where(cells)}.`,
    erase: (cells) => `erased ${where(cells)}.`,
    disqualify: (cells, digit) => `disqualified ${digit} in ${where(cells)}.`,
    strike: (cells) => `struck candidates in ${where(cells)}.`,
    restore: (cells, digit) => `restored the candidate ${digit} in ${where(cells)}.`,
    mark: (cells) => `changed the marker of ${where(cells)}.`,
    add_marker: (cells) => `changed the markers of ${where(cells)}.`,
    mark_candidate: (cells, digit) => `changed the colour of the ${digit} in ${where(cells)}.`,
    clear_markers: () => "cleared the markers.",
    fill_notes: () => "filled in the notes.",
    set_position: () => "brought in the position as it stood.",
    restart: () => "restarted the puzzle.",
    undo: () => "undid a move.",
    redo: () => "redid a move.",
    rewind: () => "rewound to before the first mistake.",
    take_hint: (cells) => `applied a hint to ${where(cells)}.`,
    finish_singles: (cells) => `finished the singles, in ${where(cells)}.`,
    other: (cells) => `changed ${where(cells)}.`,
  },
  mistake: "Mistake",
  hint: "Hint",
  showStep: "What was there to find?",
  showMove: "Show the move",
  /** The technique's name follows. */
  thereWas: "There to be found:",
  setAside: "The wrong digits that were on the board are left off.",
  stepWithheld: "That would give away part of the solution. Solve the puzzle first, then come back.",

  mistakes: "Mistakes",
  hidden: "Your settings hide wrong digits.",
  reveal: "Show them anyway",
  /** @param {{cell: number, digit: number}[]} digits */
  wrongDigits: (digits) => `Wrong: ${digits.map(({ cell, digit }) => `${digit} in ${cellName(cell)}`).join("; ")}.`,
  noMistakes: "None. A clean game.",
  /** @param {number} more */
  andMore: (more) => `And ${more} more, marked along the slider.`,
  time: "Where the time went",
  /** @param {number} filled @param {string} time */
  chart: (filled, time) => `Chart of cells filled over time: ${filled} in ${time}`,
  chartCaption: "Cells filled, over time",
  /** @param {string} time */
  thought: (time) => `${time} without a new digit`,
  players: "Who did what",
  /** @param {{digits: number, mistakes: number, hints: number}} tally @param {boolean} withMistakes */
  tally: ({ digits, mistakes, hints }, withMistakes) =>
    [count(digits, "digit"), ...(withMistakes ? [count(mistakes, "mistake")] : []), count(hints, "hint")].join(" · "),
};
