// The course by chapter, under where to begin.

import { fetchEveryFamily } from "../../board/decorations.js";
import { playerKnown } from "../../state/player.js";
import { fill, h } from "../../ui/dom.js";
import { useStyles } from "../../ui/styles.js";
import { text } from "../../words/learn.js";
import { text as site } from "../../words/site.js";
import { backToGame } from "../course/back-link.js";
import { fetchCourse, offerRetry } from "../course/course.js";
import { followCoach } from "../site/coach.js";
import { emblem } from "../site/emblem.js";
import { frame, heading } from "../site/frame.js";
import { advice, beginning, caughtUp, standing } from "./progress.js";
import { thumbnail } from "./thumbnail.js";

/** @import {Course, Lesson} from "../../net/schema.js" */
/** @import {Coaching} from "../site/coach.js" */

useStyles("pages/learn/learn.css");

/** @param {Lesson} lesson */
const tile = ({ id, title, summary, variant, example }) =>
  h(
    "a",
    { class: "learn-tile", href: `/learn/${id}` },
    variant ? emblem({ variant, size: 9 }) : thumbnail(example.step),
    h("span", { class: "grow" }, h("strong", {}, title), " ", h("small", { class: "fine" }, summary)),
  );

/** @param {HTMLElement} root @param {Course} course @param {HTMLElement | false} back @returns {(coaching: Coaching) => void} Draws where the player stands. */
function show(root, course, back) {
  const { chapters, lessons } = course;
  const tiles = lessons.map(tile);
  // It holds its place unseen until the coach has answered, so that no button changes under a finger.
  const start = h("section", { class: "card learn-start waiting" }, beginning(course));
  const contents = chapters.map(({ id, title }) => h("a", { class: "button", href: `#${id}` }, title));
  const sections = chapters.map(({ id, title }) => {
    const own = tiles.filter((_, index) => lessons[index].chapter === id).map((link) => h("li", {}, link));
    return h("section", { class: "learn-chapter", id }, h("h2", {}, title), h("ol", {}, own));
  });
  const jumps = h("nav", { class: "learn-contents", "aria-label": text.chapters }, contents);
  fill(root, back, heading(text.title, text.lead), start, jumps, sections);
  const standings = tiles.map(() => h("span"));
  for (const [index, link] of tiles.entries()) link.querySelector("strong")?.after(standings[index]);
  let drawn = "";

  return ({ techniques, advice: next }) => {
    start.classList.remove("waiting");
    const now = JSON.stringify([techniques, next]);
    // The lessons open without the coach, so a failure says nothing.
    if (techniques.length === 0 || now === drawn) return;
    drawn = now;
    fill(start, next ? advice(next, techniques) : caughtUp());
    for (const [index, { id }] of lessons.entries())
      fill(standings[index], standing(techniques.filter(({ lesson }) => lesson === id)));
  };
}

/** @param {HTMLElement} root @param {Record<string, string>} params */
export async function mount(root, { from }) {
  frame(root, text.title, "learn");
  const back = backToGame(from);
  /** @type {((coaching: Coaching) => void) | undefined} */
  let drawProgress;
  const draw = () => drawProgress?.(coach.known());
  const coach = followCoach(root, draw);
  const answered = playerKnown().then(coach.refresh);
  try {
    const course = await fetchCourse();
    if (!root.isConnected) return;
    drawProgress = show(root, course, back);
    answered.then(draw);
  } catch (error) {
    if (root.isConnected) offerRetry(root, site.failed, error, back);
    return;
  }
  // The list is long, so it opens at the lesson that was just read.
  const left = [...root.querySelectorAll("a")].find((link) => link.matches(".learn-tile") && link.pathname === from);
  left?.focus({ preventScroll: true });
  if (left) left.scrollIntoView({ block: "center" });
  else document.getElementById(location.hash.slice(1))?.scrollIntoView();
  // Without a service worker, what is not fetched now could not be had once the network is gone.
  if (navigator.onLine) Promise.allSettled([import("../lesson/page.js"), fetchEveryFamily()]);
}
