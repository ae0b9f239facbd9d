// Practice. With no id it starts an exercise, whose address then takes its place, so that Back and a reload make none.

import { Problem } from "../../net/api.js";
import { player } from "../../state/player.js";
import { fill, h } from "../../ui/dom.js";
import { navigate } from "../../ui/navigation.js";
import { useStyles } from "../../ui/styles.js";
import { text as learnText } from "../../words/learn.js";
import { text } from "../../words/practice.js";
import { gameLeft } from "../course/back-link.js";
import { fetchCourse, leadToLessons, offerRetry } from "../course/course.js";
import { frame, showFailure } from "../site/frame.js";
import { practicePath } from "../site/study-paths.js";
import { fetchAttempt, startExercise } from "./exercises.js";
import { showExercise } from "./screen.js";

useStyles("pages/practice/practice.css");

/** @param {HTMLElement} root @param {unknown} error */
function didNotLoad(root, error) {
  offerRetry(root, text.notStarted, error, h("a", { class: "button", href: "/learn" }, learnText.allLessons));
}

/** @param {HTMLElement} root */
async function start(root) {
  const query = new URLSearchParams(location.search);
  const technique = query.get("technique") || undefined;
  const own = query.has("own") ? query.get("own") === "true" : undefined;
  fill(root, h("h1", { class: "unseen" }, text.title), h("p", { class: "notice muted" }, text.finding));
  try {
    const path = await startExercise({ technique, own });
    if (root.isConnected && !root.inert) navigate(path, { replace: true });
  } catch (error) {
    if (!root.isConnected) return;
    if (!(error instanceof Problem) || error.passing || error.status === 401) return didNotLoad(root, error);
    if (!own || error.status !== 404) return leadToLessons(root, text.unknown);
    const href = technique ? practicePath(technique) : "/practice";
    leadToLessons(root, text.noneOwn, h("a", { class: "button primary", href }, text.fresh));
  }
}

/** @param {HTMLElement} root @param {Record<string, string>} params */
export async function mount(root, { id, from }) {
  frame(root, text.title, id && "practice");
  const game = gameLeft(from);
  if (!id) return void start(root);
  try {
    const attempt = await fetchAttempt(id);
    // The ways on from a finished exercise come from it.
    fetchCourse().catch(() => {});
    return root.isConnected ? showExercise(root, attempt, game) : undefined;
  } catch (error) {
    if (!root.isConnected) return;
    if (!(error instanceof Problem) || error.passing) didNotLoad(root, error);
    else if (error.status === 401 && player.id) showFailure(root, error);
    else leadToLessons(root, text.missing);
  }
}
