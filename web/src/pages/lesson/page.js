// One lesson: the idea, its example, how to spot it, and the ways to try it.

import { fill, h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { useStyles } from "../../ui/styles.js";
import { text } from "../../words/learn.js";
import { text as site } from "../../words/site.js";
import { backLink, backToGame } from "../course/back-link.js";
import { fetchCourse, leadToLessons, offerRetry } from "../course/course.js";
import { frame } from "../site/frame.js";
import { exampleOf } from "./example.js";
import { housesPicture } from "./houses.js";
import { playAtOnce, yourTurn } from "./your-turn.js";

/** @import {Course, Lesson} from "../../net/schema.js" */

useStyles("pages/lesson/lesson.css");

/** @param {Lesson | undefined} lesson @param {"previous" | "next"} way */
const neighbour = (lesson, way) =>
  lesson &&
  h(
    "a",
    { class: `button ${way}`, href: `/learn/${lesson.id}` },
    h("span", { class: "grow" }, h("small", { class: "fine" }, text[way]), " ", lesson.title),
    icon(way === "next" ? ICONS.forward : ICONS.back),
  );

/** @param {Course} course @param {Lesson} lesson */
function headingOf({ chapters, lessons }, lesson) {
  const chapter = chapters.find(({ id }) => id === lesson.chapter)?.title ?? "";
  const own = lessons.filter((each) => each.chapter === lesson.chapter);
  const place = h("p", { class: "fine" }, text.place({ chapter, number: own.indexOf(lesson) + 1, total: own.length }));
  return h("div", {}, place, h("h1", {}, lesson.title), h("p", { class: "lesson-summary" }, lesson.summary));
}

/** @param {HTMLElement} root @param {Course} course @param {Lesson} lesson @param {HTMLElement | false} back */
function show(root, course, lesson, back) {
  const { lessons } = course;
  const index = lessons.indexOf(lesson);
  const [opening, ...rest] = lesson.idea.map((paragraph) => h("p", {}, paragraph));
  const tipTitle = lesson.variant || !lesson.techniques.length ? text.firstMoves : text.tip;
  frame(root, lesson.title, "lesson");
  fill(
    root,
    h("div", { class: "row lesson-ways" }, back, backLink({ path: "/learn" }, text.allLessons)),
    h(
      "div",
      { class: "lesson-body" },
      h(
        "div",
        { class: "stack" },
        headingOf(course, lesson),
        playAtOnce(lesson),
        opening,
        lesson.id === "how_to_play" && housesPicture(),
        rest,
      ),
      exampleOf(lesson.example),
      h(
        "div",
        { class: "stack" },
        h("section", { class: "lesson-tip" }, h("h2", {}, tipTitle), h("p", {}, lesson.tip)),
        yourTurn(lesson),
      ),
    ),
    h(
      "nav",
      { class: "lesson-neighbours", "aria-label": text.neighbours },
      neighbour(lessons[index - 1], "previous"),
      neighbour(lessons[index + 1], "next"),
    ),
  );
}

/** @param {HTMLElement} root @param {Record<string, string>} params */
export async function mount(root, { id, from }) {
  frame(root, text.title);
  const game = backToGame(from);
  const back = from.startsWith("/practice/") ? backLink({ path: from }, text.backToExercise, "tinted") : game;
  try {
    const course = await fetchCourse();
    if (!root.isConnected) return;
    // A technique's id leads to the lesson that covers it.
    const lesson =
      course.lessons.find((each) => each.id === id) ??
      course.lessons.find((each) => each.techniques.some(({ technique }) => technique === id));
    if (lesson) show(root, course, lesson, back);
    else leadToLessons(root, text.missing);
  } catch (error) {
    if (root.isConnected) offerRetry(root, site.failed, error, back);
  }
}
