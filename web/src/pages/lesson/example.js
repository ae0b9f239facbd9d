// A lesson's position, with its step drawn one part at a time.

import { createExhibit } from "../../board/exhibit.js";
import { createReasoning } from "../../board/reasoning.js";
import { h } from "../../ui/dom.js";
import { text } from "../../words/learn.js";

/** @param {import("../../net/schema.js").Example} example */
export function exampleOf({ rules, givens, values, candidates, needs_candidates, step }) {
  const board = createExhibit({ numbered: true });
  const reasoning = createReasoning(board, { everyPart: true });
  // It opens on where to look, so that the reader can try before being told.
  const told = { ...step, parts: [{ text: step.look, cells: [], candidates: [], links: [] }, ...step.parts] };
  const struck = candidates.map((mask) => ~mask);
  board.draw({ rules, givens, values }, told, struck, needs_candidates);
  reasoning.show(told);
  return h("section", { class: "lesson-example" }, h("h2", {}, text.example), board.element, reasoning.element);
}
