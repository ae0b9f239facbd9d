// What the coach says of a solved game: its time against the player's best, the techniques that it needed, and one thing
// to practise.

import { Problem, request } from "../../../net/api.js";
import { fill, h, icon } from "../../../ui/dom.js";
import { announce } from "../../../ui/notify.js";
import { asClock, difficultyName } from "../../../wording/common.js";
import { text as adviceText } from "../../../words/advice.js";
import { text as common } from "../../../words/common.js";
import { text } from "../../../words/debrief.js";
import { adviceLink } from "../../site/advice.js";
import { createNeeded } from "./needed.js";

/** @import {Report} from "../../../net/schema.js" */

const RETRY_MS = 5000;
const STAR = "m12 3 2.7 5.9 6.3.7-4.7 4.3 1.3 6.3-5.6-3.2-5.6 3.2 1.3-6.3L3 9.6l6.3-.7z";

/** @param {Report} report @param {string} grade The level that a best is of, or else the difficulty. */
function bestLine({ timed, elapsed_ms, best_ms }, grade) {
  /** @param {string} words */
  const line = (words) => h("p", { class: "ending-best" }, words);
  if (best_ms === null) return timed && line(text.first({ grade }));
  if (!timed || elapsed_ms === null) return line(text.untimed({ best: asClock(best_ms) }));
  // In whole seconds, so that it adds up with the two times as they are shown.
  const gap = Math.abs(Math.floor(elapsed_ms / 1000) - Math.floor(best_ms / 1000)) * 1000;
  if (elapsed_ms >= best_ms)
    return line(gap ? text.behind({ loss: asClock(gap), grade, best: asClock(best_ms) }) : text.tied);
  return h(
    "p",
    { class: "ending-best beaten" },
    icon(STAR),
    gap ? text.newBest({ gain: asClock(gap) }) : text.narrowBest,
  );
}

/** @param {import("../controls.js").Controls} controls @param {boolean} witnessed Whether it was solved while this page was open. */
export function createDebrief(controls, witnessed) {
  const { session } = controls;
  const element = h("div", { class: "debrief" });
  let askedAt = -1;
  /** @type {ReturnType<typeof createNeeded> | undefined} */
  let needed;

  /** @param {Report} report */
  function show(report) {
    const { techniques } = report;
    const { you, level, difficulty } = controls.game;
    const played = you.role !== "spectator";
    const best = played && bestLine(report, level ? common.level({ level }) : difficultyName(difficulty));
    const advice = played && report.advice;
    if (techniques.length) needed = createNeeded(techniques);
    fill(element, best, needed?.element, advice && adviceLink(advice));
    needed?.fit();
    if (witnessed && best) announce(`${best.textContent}`);
    if (witnessed && advice)
      announce(adviceText.title[advice.has_exercises ? "practise" : "learn"]({ name: advice.name }));
  }

  /** It asks once the server has the win. The ending is whole without an answer, so a failure is worth no message. */
  async function draw() {
    if (session.sign !== "saved" || askedAt === session.version || element.hasChildNodes()) return;
    askedAt = session.version;
    try {
      const report = await request("GET", `/games/${session.id}/coach`);
      if (element.isConnected) show(report);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (error.passing || error.status === 401) setTimeout(askAgain, Math.max(RETRY_MS, error.retryAfter * 1000));
    }
  }

  function askAgain() {
    askedAt = -1;
    if (element.isConnected) draw();
  }

  return { element, draw, fit: () => needed?.fit() };
}
