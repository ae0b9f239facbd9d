// The nine levels: their names, what each asks for, and the words for choosing one or a technique.

import { common } from "./common.js";

const LEVELS = [
  ["First steps", "A first puzzle, mostly filled in."],
  ["Scanning", "Find a digit’s one place in a box."],
  ["Singles", "Rows, columns, and cells with one digit left."],
  ["Pointing", "Pointing and claiming, where a box meets a line."],
  ["Pairs", "Pairs, triples and the X-wing."],
  ["Wings", "Skyscrapers, wings and rectangles."],
  ["Patterns", "Larger patterns, and the first chains."],
  ["Chains", "More chains, and rare patterns."],
  ["Mastery", "Long chains, or forcing ones."],
];

export const levelText = {
  /** @param {number} level */
  name: (level) => LEVELS[level - 1][0],
  /** @param {number} level */
  asks: (level) => LEVELS[level - 1][1],
  /** As "Level 5: Pairs", or "Levels 1–2: First steps, Scanning". @param {number[]} levels @returns {string} */
  range: (levels) =>
    `${levels.length > 1 ? `Levels ${levels[0]}–${levels.at(-1)}` : common.level(levels[0])}: ${levels.map(levelText.name).join(", ")}`,
  way: { label: "Levels and techniques", detail: LEVELS.map(([name]) => name).join(", ") },

  title: "Levels",
  withTechniques: "Levels and techniques",
  by: "Choose by",
  lists: { levels: "Level", techniques: "Technique" },
  levelLead: "Play one, and New game keeps to it.",
  techniqueLead: "Play a whole puzzle that needs it.",
  loading: "Fetching the techniques…",
};
