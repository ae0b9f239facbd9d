// The words of the practice page. The task and the reasons for a verdict come from the server.

/** @param {number} count @param {string} one @param {string} many */
const counted = (count, one, many) => `${count} ${count === 1 ? one : many}`;

export const practiceText = {
  title: "Practice",
  /** @param {string} name */
  titleOf: (name) => `Practice: ${name}`,
  finding: "Finding a position…",
  notStarted: "The exercise did not load",
  missing: { title: "No such exercise", detail: "An exercise opens only for its own player, who keeps the latest 50." },
  unknown: { title: "No practice for this", detail: "The lessons offer every technique that can be practised." },
  noneOwn: { title: "No position of yours", detail: "None of your games has left a position for this technique." },
  fresh: "Practise on a new position",
  own: "You were stuck here in a game of your own.",
  lessons: "Lessons",
  game: "Game",

  pad: "Digits",
  /** What the pad does now. */
  padDoes: {
    lightFirst: "Select a cell, or highlight a digit",
    lightOrPattern: "Select cells, or highlight a digit",
    light: "Highlight a digit",
    /** @param {number} digit The highlighted one, or 0. */
    paint: (digit) => (digit ? `Colour the ${digit}s, or whole cells` : "Colour cells, or choose a digit to colour"),
    place: "Press the digit that goes there",
    eliminate: "Press a candidate to remove it",
    patternOrPlace: "Check these cells, or press a digit to place it",
    patternOrEliminate: "Check these cells, or press a digit to remove it",
  },
  highlight: "Highlight",
  pairs: "Pairs",
  colour: "Colour",
  clear: "Clear",
  reveal: "Answer",
  revealInFull: "Show the answer",
  check: "Check",
  /** What Check would send. */
  marked: {
    /** @param {number} count */
    cells: (count) => counted(count, "cell", "cells"),
    /** @param {number} count */
    eliminate: (count) => counted(count, "removal", "removals"),
    /** @param {number} count */
    place: (count) => counted(count, "digit", "digits"),
  },
  /** @param {number[]} digits */
  toRemove: (digits) => `marked to remove ${digits.join(" ")}`,
  markFirst: {
    pattern: "Select the pattern’s cells first, or a cell and then a digit.",
    candidates: "Select a cell and press a digit first.",
  },
  keys: "Arrows move, Space selects, 1–9 marks, Shift with 1–9 highlights, and Enter checks. A right click marks a candidate.",
  colourKey: "C colours.",

  verdicts: { right: "Right!", near: "Nearly.", wrong: "Not quite.", revealed: "The answer" },
  /** @param {string} reason */
  kept: (reason) => `${reason} Your marks are kept.`,
  follow: "The arrows go through it step by step.",
  next: "Next exercise",
  lesson: "Lesson",
  nextLesson: "Next lesson",
  puzzle: "Whole puzzle",
};
