// One exercise, from its task to its verdict.

import { withCellNames } from "../../board/cell-names.js";
import { linkedName } from "../../board/reasoning.js";
import { callout, explain } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { setTitle } from "../../ui/navigation.js";
import { text } from "../../words/practice.js";
import { backLink } from "../course/back-link.js";
import { createExerciseBoard } from "./board.js";
import { keep, reveal, sendAnswer } from "./exercises.js";
import { listen } from "./input.js";
import { answerOf, cleared } from "./marks.js";
import { outcomeOf } from "./outcome.js";
import { createPad } from "./pad.js";
import { takesPaint } from "./paints.js";

/** @import {Attempt} from "./exercises.js" */

/** @param {HTMLElement} root @param {Attempt} attempt @param {import("../course/back-link.js").Left} [game] */
export function showExercise(root, attempt, game) {
  const { board, overlay, draw: drawBoard } = createExerciseBoard();
  const open = new AbortController();
  const remark = h("div", { role: "status" });
  const panel = h("div", { class: "practice-panel" });
  let asking = false;

  /** @type {import("./input.js").Desk} */
  const desk = {
    get exercise() {
      return attempt.exercise;
    },
    get marks() {
      return attempt.marks;
    },
    mark(marks) {
      update({ marks });
      if (!attempt.judged && answerOf(marks, attempt.exercise)) fill(remark);
    },
    clear() {
      update({ marks: cleared(attempt.marks), judged: undefined });
      fill(remark);
    },
    check() {
      const answer = answerOf(attempt.marks, attempt.exercise);
      if (!answer)
        return say(callout("plain", text.markFirst[attempt.exercise.takes_pattern ? "pattern" : "candidates"]));
      return ask(async () => {
        const { exercise, ...judged } = await sendAnswer(attempt.exercise, answer);
        return { exercise, judged, answered: answer, marks: { ...attempt.marks, blamed: judged.cells } };
      });
    },
    reveal: () => ask(async () => ({ exercise: await reveal(attempt.exercise), judged: undefined })),
  };
  const pad = createPad(desk);

  /** @param {Partial<Attempt>} change */
  function update(change) {
    attempt = { ...attempt, ...change };
    keep(attempt);
    drawBoard(attempt);
    pad.draw();
    ageVerdict();
  }

  /** Its advice is still of use to the next try, which must not look judged already. */
  function ageVerdict() {
    const isChanged = JSON.stringify(attempt.answered) !== JSON.stringify(answerOf(attempt.marks, attempt.exercise));
    remark.querySelector(".practice-miss")?.classList.toggle("past", isChanged);
  }

  /** Where not all of them fit the screen, the task gives way first, and the remark last. @param {HTMLElement} words */
  function say(words) {
    for (const part of [task, board.element, fill(remark, words)]) part.scrollIntoView({ block: "nearest" });
  }

  /** One at a time, whichever button or key asks. @param {() => Promise<Partial<Attempt>>} work */
  async function ask(work) {
    if (asking) return;
    asking = true;
    try {
      update(await work());
      tell(true);
    } catch (error) {
      say(callout("bad", text.kept({ reason: explain(error) })));
    } finally {
      asking = false;
    }
  }

  /** @param {boolean} isNews */
  function tell(isNews) {
    const { exercise, judged } = attempt;
    if (exercise.step) {
      open.abort();
      fill(panel, outcomeOf(attempt, overlay));
      if (isNews) panel.querySelector("h2")?.focus();
    } else if (judged) {
      const reason = withCellNames(judged.text, overlay.light);
      reason.prepend(h("strong", {}, text.verdicts[judged.verdict]), " ");
      const miss = callout(judged.verdict === "near" ? "plain" : "bad", reason);
      miss.classList.add("practice-miss");
      say(miss);
      ageVerdict();
    }
  }

  const { exercise } = attempt;
  const own = exercise.own && h("p", { class: "practice-own" }, text.own);
  const task = withCellNames(exercise.task, overlay.light);
  const back = game ? backLink(game, text.game) : backLink({ path: "/learn" }, text.lessons);
  setTitle(text.titleOf({ name: exercise.name }));
  fill(
    panel,
    h("div", { class: "practice-words" }, remark, own, task),
    pad.element,
    h("p", { class: "fine practice-help" }, text.keys, takesPaint(exercise) && ` ${text.colourKey}`),
  );
  fill(root, h("div", { class: "practice-bar" }, back, h("h1", {}, linkedName(exercise))), board.element, panel);
  listen(board, desk, open.signal);
  update({});
  tell(false);
  return () => open.abort();
}
