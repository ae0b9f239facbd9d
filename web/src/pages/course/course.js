// The course, which the list of lessons, a lesson and an exercise all read. It is fetched once in a visit.

import { request } from "../../net/api.js";
import { explain } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { navigate } from "../../ui/navigation.js";
import { text as common } from "../../words/common.js";
import { text } from "../../words/learn.js";
import { prompt } from "../site/frame.js";

/** @import {Course} from "../../net/schema.js" */

/** @type {Course | undefined} */
let course;

export async function fetchCourse() {
  course ??= /** @type {Course} */ (await request("GET", "/lessons"));
  return course;
}

/** @param {HTMLElement} root @param {{title: string, detail: string}} words @param {HTMLElement} [way] Another way on. */
export function leadToLessons(root, { title, detail }, way) {
  const lessons = h("a", { class: way ? "button" : "button primary", href: "/learn" }, text.allLessons);
  prompt(root, ICONS.alert, title, h("p", { class: "muted" }, detail), way, lessons);
}

/**
 * Trying again loads no page, which over plain http would need the server.
 * @param {HTMLElement} root @param {string} title @param {unknown} error @param {HTMLElement | false} [way] Another way on.
 */
export function offerRetry(root, title, error, way) {
  const again = () => navigate(location.pathname + location.search, { replace: true });
  const retry = h("button", { class: "primary", onclick: again }, common.retry);
  prompt(root, ICONS.alert, title, h("p", { class: "muted" }, explain(error)), retry, way);
}
