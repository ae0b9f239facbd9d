// Exercises on the server, and this tab's attempts at them, which outlast a reload and an outage.

import { Problem, request } from "../../net/api.js";
import { loadForTab, saveForTab } from "../../state/tab.js";
import { LANGUAGE } from "../../words/language.js";
import { asPlayer } from "../account/as-player.js";
import { NO_MARKS } from "./marks.js";

/** @import {Exercise, Judged} from "../../net/schema.js" */
/**
 * @typedef {object} Attempt
 * @property {Exercise} exercise
 * @property {import("./marks.js").Marks} marks
 * @property {Omit<Judged, "exercise">} [judged] The latest answer's verdict.
 * @property {object} [answered] That answer.
 */

const KEPT = 10;
const BY_COACH = "?by=coach";

/** The exercise that was just made, which need not be asked for again. */
let justMade = "";

/** @returns {(Attempt & {language: string})[]} */
const attempts = () => loadForTab("practice.v1") ?? [];

/** @param {Attempt} attempt */
export function keep(attempt) {
  const others = attempts().filter(({ exercise }) => exercise.id !== attempt.exercise.id);
  saveForTab("practice.v1", [{ ...attempt, language: LANGUAGE }, ...others].slice(0, KEPT));
}

/** @param {string} path @param {object} [body] */
const post = (path, body) => asPlayer(() => request("POST", `/exercises${path}`, body));

/** Without a technique, the coach chooses. @param {{technique?: string, own?: boolean}} wish @returns Its address. */
export async function startExercise(wish) {
  /** @type {Exercise} */
  const exercise = await post("", wish);
  keep({ exercise, marks: NO_MARKS });
  justMade = exercise.id;
  return `/practice/${exercise.id}${wish.technique ? "" : BY_COACH}`;
}

/** Another like the one on show. @param {Exercise} exercise */
export const startNext = ({ technique }) => startExercise(location.search === BY_COACH ? {} : { technique });

/** @param {string} id @returns {Promise<Attempt>} */
export async function fetchAttempt(id) {
  const kept = attempts().find(({ exercise }) => exercise.id === id);
  const isFresh = justMade === id;
  justMade = "";
  if (kept && isFresh) return kept;
  try {
    const exercise = await request("GET", `/exercises/${id}`, undefined, kept && { patienceMs: 2500 });
    const judged = kept?.language === LANGUAGE ? kept.judged : undefined;
    return { marks: NO_MARKS, ...kept, exercise, judged };
  } catch (error) {
    if (kept && error instanceof Problem && error.passing) return kept;
    throw error;
  }
}

/** @param {Exercise} exercise @param {object} answer @returns {Promise<Judged>} */
export const sendAnswer = ({ id }, answer) => post(`/${id}/answer`, answer);

/** @param {Exercise} exercise @returns {Promise<Exercise>} */
export const reveal = ({ id }) => post(`/${id}/reveal`);
