// Where a player stands in the course: where to begin, what the coach advises, and what they have practised.

import { h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { text } from "../../words/learn.js";
import { studyPath } from "../site/study-paths.js";

/** @import {Advice, Course, Skill} from "../../net/schema.js" */

/** @param {string} href @param {string} label */
const link = (href, label, primary = false) => h("a", { class: primary ? "button primary" : "button", href }, label);

/** @param {string} title @param {string} detail */
const words = (title, detail) => h("div", {}, h("h2", {}, title), h("p", { class: "muted" }, detail));

/** @param {Course} course */
export function beginning({ lessons }) {
  const [first] = lessons;
  const further = lessons.find(({ chapter }) => chapter !== first.chapter) ?? first;
  const ways = [link(`/learn/${first.id}`, text.begin.first, true), link(`/learn/${further.id}`, text.begin.further)];
  return [words(text.begin.title, text.begin.detail), h("div", { class: "row" }, ways)];
}

/** What is new is to be read first, and the rest to be practised. @param {Advice} next @param {Skill[]} skills */
export function advice({ technique, name, lesson, has_exercises, reason }, skills) {
  const readFirst = reason === "new" || !has_exercises;
  const ways = [
    has_exercises && link("/practice", text.practise, !readFirst),
    link(`/learn/${lesson}`, text.read, readFirst),
  ];
  const due = skills
    .filter((skill) => skill.due && skill.technique !== technique)
    .map((skill) => link(studyPath(skill), skill.name));
  return [
    words(text.advised({ name }), text.reasons[reason]),
    h("div", { class: "row" }, readFirst ? ways.reverse() : ways),
    due.length > 0 && h("div", { class: "row learn-due" }, h("span", { class: "muted" }, text.alsoDue), due),
  ];
}

/** For a player who has found every technique, and has none due. */
export const caughtUp = () => [
  words(text.caughtUp.title, text.caughtUp.detail),
  h("div", { class: "row" }, link("/practice", text.practise, true)),
];

/** What follows a lesson's title. @param {Skill[]} skills Of its techniques. */
export function standing(skills) {
  const right = skills.reduce((sum, { exercises }) => sum + exercises.right, 0);
  const tried = skills.reduce((sum, { exercises }) => sum + exercises.missed, right);
  if (skills.some(({ due }) => due)) return [" ", h("span", { class: "chip due" }, text.due)];
  return tried
    ? [" ", h("span", { class: "chip" }, right > 0 && icon(ICONS.check), text.practised({ right, tried }))]
    : [];
}
