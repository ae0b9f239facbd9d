// A finished exercise: its step, part by part, and the ways on.

import { createReasoning } from "../../board/reasoning.js";
import { practiceText as text } from "../../messages/practice.js";
import { action } from "../../ui/controls.js";
import { h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { navigate } from "../../ui/navigation.js";
import { fetchCourse } from "../course/course.js";
import { startGame } from "../site/new-game.js";
import { startNext } from "./exercises.js";

/** @import {Exercise} from "../../net/schema.js" */

/** The course says whether there are whole puzzles for the technique. @param {Exercise} exercise */
function waysOn({ lesson, technique }) {
  const ways = h(
    "div",
    { class: "practice-ways" },
    h("a", { class: "button quiet", href: `/learn/${lesson}` }, text.lesson),
  );
  fetchCourse().then(({ lessons }) => {
    const covered = lessons.flatMap(({ techniques }) => techniques).find((each) => each.technique === technique);
    if (covered?.puzzles) ways.append(action({ class: "quiet" }, text.puzzle, () => startGame({ technique })));
  }, console.warn);
  return ways;
}

/** @param {import("./exercises.js").Attempt} attempt @param {import("../../board/overlay.js").Overlay} overlay It has the step. */
export function outcomeOf({ exercise }, overlay) {
  const isRight = exercise.status === "right";
  const reasoning = createReasoning(overlay, { everyPart: !isRight });
  // Whoever found it sees the whole at once, and can turn back.
  reasoning.show(exercise.step, isRight ? Infinity : 0);
  const title = isRight ? [icon(ICONS.check), text.verdicts.right] : text.verdicts.revealed;
  const next = action({ class: "primary" }, text.next, async () => {
    const path = await startNext(exercise);
    if (next.isConnected) navigate(path);
  });
  const controls = h("div", { class: "practice-controls practice-onward" }, reasoning.pager, next);
  const heading = h("h2", { class: exercise.status, tabindex: -1, onkeydown: reasoning.onkeydown }, title);
  const top = h("div", { class: "practice-verdict" }, heading, waysOn(exercise));
  return [h("div", { class: "practice-words" }, top, reasoning.element), controls];
}
