// A finished exercise: its step, part by part, and the ways on.

import { createReasoning, pagesOf } from "../../board/reasoning.js";
import { action } from "../../ui/controls.js";
import { fill, h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { navigate } from "../../ui/navigation.js";
import { sentences } from "../../wording/lists.js";
import { text } from "../../words/practice.js";
import { fetchCourse } from "../course/course.js";
import { startGame } from "../site/new-game.js";
import { startNext } from "./exercises.js";

/** @import {Exercise} from "../../net/schema.js" */
/** @import {Overlay} from "../../board/overlay.js" */
/** @import {Attempt} from "./exercises.js" */

/** The course says what comes next, and whether there are whole puzzles for the technique. @param {Exercise} exercise */
function waysOn({ lesson, technique, status }) {
  const read = h("a", { class: "button quiet", href: `/learn/${lesson}` }, text.lesson);
  const ways = h("div", { class: "practice-ways" });
  fetchCourse().then(
    ({ lessons }) => {
      const covered = lessons.flatMap(({ techniques }) => techniques).find((each) => each.technique === technique);
      const next = status === "right" && lessons[lessons.findIndex(({ id }) => id === lesson) + 1];
      fill(
        ways,
        next ? h("a", { class: "button quiet", href: `/learn/${next.id}` }, text.nextLesson) : read,
        covered?.has_puzzles && action({ class: "quiet" }, text.puzzle, () => startGame({ technique })),
      );
    },
    () => fill(ways, read),
  );
  return ways;
}

/** Whoever found it sees the whole drawing first, since a long step's last part makes no sense alone. @param {Attempt} attempt @param {Overlay} overlay */
function reasoningOf({ exercise: { step, status }, judged }, overlay) {
  const isRight = status === "right";
  if (!step || !isRight || pagesOf(step).length === 1) {
    const reasoning = createReasoning(overlay);
    reasoning.show(step);
    return reasoning;
  }
  const words = sentences(judged?.verdict === "right" && judged.text, text.follow);
  const showPart = (part = 0) => overlay.showPart(part ? part - 1 : undefined);
  const reasoning = createReasoning({ light: overlay.light, showPart }, { everyPart: true });
  reasoning.show({ ...step, parts: [{ text: words, cells: [], candidates: [], links: [] }, ...step.parts] });
  return reasoning;
}

/** @param {Attempt} attempt @param {Overlay} overlay It has the step. */
export function outcomeOf(attempt, overlay) {
  const { exercise } = attempt;
  const isRight = exercise.status === "right";
  const reasoning = reasoningOf(attempt, overlay);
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
