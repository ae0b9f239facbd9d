// Each technique that the player has met: found alone or with help, how its practice went, and when that is due.

import { serverNow } from "../../net/api.js";
import { h } from "../../ui/dom.js";
import { LANGUAGE } from "../../words/language.js";
import { text } from "../../words/skills.js";
import { lessonPath, practicePath } from "../site/study-paths.js";

/** @import {Skill} from "../../net/schema.js" */

const DAY_MS = 86_400_000;

/** @param {number | string} time */
const midnightBefore = (time) => new Date(time).setHours(0, 0, 0, 0);

/** @param {Skill} skill */
function dueChip({ due, due_at }) {
  if (!due_at) return;
  const days = Math.round((midnightBefore(due_at) - midnightBefore(serverNow())) / DAY_MS);
  return h(
    "span",
    { class: due ? "chip stats-due" : "chip" },
    due ? text.dueNow : text.dueIn({ days: Math.max(0, days) }),
  );
}

/** @param {Skill} skill */
function ways({ technique, name, has_exercises, has_position }) {
  /** @type {(label: string, href: string) => HTMLElement} */
  const way = (label, href) =>
    h("a", { class: "button", href, "aria-label": text.named({ action: label, name }) }, label);
  const path = practicePath(technique);
  // Without `own`, the position where they stuck would come first here too.
  const fresh = way(text.practise, has_position ? `${path}&own=false` : path);
  return has_exercises && h("div", { class: "row" }, fresh, has_position && way(text.practiseOwn, `${path}&own=true`));
}

/** @param {number} part Of the games in which it was found. */
const shareAlone = (part) =>
  h(
    "div",
    { class: "stats-share" },
    h("div", { class: "meter", "--part": part }),
    text.shareAlone({ share: part.toLocaleString(LANGUAGE, { style: "percent" }) }),
  );

/** @param {Skill} skill */
function skillRow(skill) {
  const { alone, helped } = skill;
  const lines = [alone + helped > 0 && text.found({ alone, helped }), troublesOf(skill), resultsOf(skill.exercises)];
  return h(
    "li",
    {},
    h(
      "div",
      { class: "grow" },
      h("div", { class: "row" }, h("h4", {}, h("a", { href: lessonPath(skill.lesson) }, skill.name)), dueChip(skill)),
      alone + helped > 0 && shareAlone(alone / (alone + helped)),
      lines.map((line) => line && h("p", { class: "fine" }, line)),
    ),
    ways(skill),
  );
}

/** @param {string} title @param {Skill[]} skills */
const skillList = (title, skills) =>
  skills.length > 0 && h("div", { class: "card stats-skills" }, h("h3", {}, title), h("ul", {}, skills.map(skillRow)));

/**
 * The weak ones first: the coach's choice, the others that are due in the course's order, and then by their dates.
 * @param {import("../site/coach.js").Coaching} coaching
 */
export function skillSection({ techniques: skills, advice, complete, failed }) {
  const wait = !complete && (failed ? text.away : text.studying);
  const weak = skills.filter(({ due_at }) => due_at);
  const turn = (/** @type {Skill} */ { technique, due, due_at }) =>
    technique === advice?.technique ? -1 : due ? 0 : Date.parse(due_at ?? "");
  weak.sort((a, b) => turn(a) - turn(b));
  const others = skills.filter(({ due_at }) => !due_at);
  const lessons = h("a", { class: "button", href: "/learn" }, text.toLessons);
  return h(
    "section",
    { class: "stack", id: "techniques", "aria-label": text.title },
    h("div", {}, h("h2", {}, text.title), skills.length > 0 && h("p", { class: "fine" }, text.lead)),
    wait && h("p", { class: "card muted" }, wait),
    skillList(text.weak, weak),
    skillList(weak.length > 0 ? text.others : text.noneWeak, others),
    complete &&
      skills.length === 0 &&
      h("div", { class: "card stats-none" }, h("p", { class: "muted" }, text.empty), lessons),
  );
}

/** @param {Skill} skill */
const troublesOf = (skill) =>
  /** @type {const} */ (["hints", "mistakes", "waits"])
    .filter((trouble) => skill[trouble])
    .map((trouble) => text.troubles[trouble]({ count: skill[trouble] }))
    .join(" · ");

/** @param {Skill["exercises"]} exercises */
const resultsOf = ({ right, missed }) => right + missed > 0 && text.results({ right, tried: right + missed });
