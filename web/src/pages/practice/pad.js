// The controls of an open exercise: a pad that marks or highlights, and the buttons that answer.

import { DIGITS } from "../../board/grid.js";
import { action } from "../../ui/controls.js";
import { h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { isSecondTap } from "../../ui/second-tap.js";
import { text } from "../../words/practice.js";
import { press } from "./input.js";
import { answerOf, isMarked, padLights, targetsOf, withLight } from "./marks.js";
import { takesPaint, withPainting } from "./paints.js";

/** @import {Desk} from "./input.js" */

const SUN =
  "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M19 5l-1.4 1.4M5 19l1.4-1.4M19 19l-1.4-1.4";
const EYE = "M2 12s3.5-7 10-7 10 7 10 7-3.5 7-10 7S2 12 2 12zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z";
const DROP = "M12 3c3 4 6.5 7.5 6.5 11.5a6.5 6.5 0 0 1-13 0C5.5 10.5 9 7 12 3z";
const PAIR =
  "M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM9 9h.5v.5H9zM14.5 14.5h.5v.5h-.5z";

/** @param {Desk} desk */
function captionOf({ marks, exercise: { goal, takes_pattern } }) {
  if (marks.painting) return text.padPaints({ digit: Number(marks.light) || 0 });
  if (marks.cells.length === 0) return text.padDoes[takes_pattern ? "lightOrPattern" : "lightFirst"];
  if (marks.lighting) return text.padDoes.light;
  if (!takes_pattern || marks.candidates.length) return text.padDoes[goal];
  return text.padDoes[goal === "place" ? "patternOrPlace" : "patternOrEliminate"];
}

/** @param {Desk} desk */
function sizeOfAnswer({ marks, exercise }) {
  const answer = answerOf(marks, exercise);
  if (!answer) return "";
  return answer.cells
    ? text.marked.cells({ count: answer.cells.length })
    : text.marked[exercise.goal]({ count: answer.candidates.length });
}

/** @param {Desk} desk */
export function createPad(desk) {
  /** @type {(label: string, drawing: string, use: () => unknown) => HTMLElement} */
  const tool = (label, drawing, use) =>
    h("button", { class: "quiet", onclick: (event) => isSecondTap(event) || use() }, icon(drawing), label);
  const keys = DIGITS.map((digit) =>
    h("button", { onclick: (event) => isSecondTap(event) || press(desk, digit) }, digit),
  );
  const caption = h("p", { class: "fine", id: "practice-caption" });
  const pad = h("div", { class: "practice-keys", role: "group", "aria-labelledby": caption.id }, keys);
  // There is room for one of the two, and the pad highlights under either.
  const paints = takesPaint(desk.exercise);
  const mode = paints
    ? tool(text.colour, DROP, () => desk.mark(withPainting(desk.marks)))
    : tool(text.highlight, SUN, () => desk.mark({ ...desk.marks, lighting: !padLights(desk.marks) }));
  const pairs =
    desk.exercise.needs_candidates && tool(text.pairs, PAIR, () => desk.mark(withLight(desk.marks, "pairs")));
  const size = h("small", { id: "practice-size", "aria-hidden": true });
  const check = action({ class: "primary", "aria-describedby": size.id }, [text.check, size], desk.check);
  const reveal = action({ class: "quiet", "aria-label": text.revealInFull }, [icon(EYE), text.reveal], desk.reveal);
  const tools = h(
    "div",
    { class: "practice-tools" },
    reveal,
    mode,
    pairs,
    tool(text.clear, ICONS.erase, desk.clear),
    check,
  );

  function draw() {
    const { marks, exercise } = desk;
    const lights = padLights(marks);
    pad.dataset.does = lights ? "light" : exercise.goal;
    caption.textContent = captionOf(desk);
    size.textContent = sizeOfAnswer(desk);
    mode.setAttribute("aria-pressed", `${paints ? marks.painting : lights}`);
    if (pairs) pairs.setAttribute("aria-pressed", `${marks.light === "pairs"}`);
    for (const digit of DIGITS) {
      keys[digit - 1].setAttribute(
        "aria-pressed",
        `${lights ? marks.light === digit : isMarked(marks, digit, exercise)}`,
      );
      keys[digit - 1].setAttribute("aria-disabled", `${!lights && !targetsOf(marks, digit, exercise).length}`);
    }
  }

  return { element: h("div", { class: "practice-controls" }, caption, pad, tools), draw };
}
