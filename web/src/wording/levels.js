// The names of several levels together.

import { text } from "../words/levels.js";
import { inRow } from "./lists.js";

/** @param {number[]} levels */
export const levelNames = (levels) => inRow(levels.map((level) => text.name({ level })));

/** As "Level 5: Pairs", or "Levels 1–2: First steps, Scanning". @param {number[]} levels */
export const levelRange = (levels) =>
  text.range({ count: levels.length, first: levels[0], last: Math.max(...levels), names: levelNames(levels) });
