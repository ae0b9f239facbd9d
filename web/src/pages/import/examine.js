// Asks the server how many solutions a draft has, and how hard it is. No DOM here.

import { Problem, request } from "../../net/api.js";
import { isBusy } from "../../net/busy.js";
import { sleep } from "../../net/sleep.js";
import { text } from "../../words/puzzle.js";
import { withoutNulls } from "../site/read.js";
import { textOf } from "./model/draft.js";

/** @import {Draft} from "./model/draft.js" */
/** @import {Rated, Solved} from "../../net/schema.js" */
/** `puzzle` is the text that was solved, and that a game starts from. @typedef {Solved & {puzzle: string, rated?: Rated}} Examined */

/** A hard search takes ten seconds, and may wait behind another. */
const PATIENCE_MS = 60_000;
const LONGEST_WAIT_S = 3;
/** Two, so that one slow search does not hold up the verdict on the next change. */
const LANES = 2;

/** @param {string} route @param {string} puzzle @param {() => boolean} isWanted @returns {Promise<any>} */
async function ask(route, puzzle, isWanted, tries = 2) {
  try {
    return await request("POST", `/puzzles/${route}`, { puzzle }, { patienceMs: PATIENCE_MS });
  } catch (error) {
    // It was read before, or drawn here, so it is past a limit.
    if (error instanceof Problem && error.code === "unreadable_puzzle")
      throw new Problem(422, { detail: text.unfit({ fault: error.message.replaceAll("`", "") }) });
    if (!isBusy(error)) throw error;
    const waitS = error.retryAfter || 1;
    if (tries > 1 && waitS <= LONGEST_WAIT_S) {
      await sleep(1000 * waitS);
      if (isWanted()) return ask(route, puzzle, isWanted, tries - 1);
    }
    throw new Problem(error.status, { detail: error.status === 429 ? text.tooOften : text.busy });
  }
}

/** @param {Pick<Draft, "givens" | "rules">} puzzle */
const essenceOf = ({ givens, rules }) => JSON.stringify([givens, rules?.title, withoutNulls(rules?.rules ?? [])]);

/** A source that was cut from a longer text counts only if it turns out to hold this puzzle. @param {Draft} draft @returns {Promise<Examined>} */
export async function solve(draft, isWanted = () => true) {
  if (draft.source) {
    const solved = await ask("solve", draft.source, isWanted).catch((error) => {
      if (!(error instanceof Problem && [413, 422].includes(error.status))) throw error;
    });
    if (solved && essenceOf(solved) === essenceOf(draft)) return { ...solved, puzzle: draft.source };
  }
  const puzzle = textOf(draft);
  return { ...(await ask("solve", puzzle, isWanted)), puzzle };
}

/** @param {Draft} draft @param {() => boolean} isWanted @returns {Promise<Examined | undefined>} */
async function solveAndRate(draft, isWanted) {
  const found = await solve(draft, isWanted);
  if (found.solutions !== "one" || found.rules.rule_in_words) return found;
  if (!isWanted()) return;
  try {
    return { ...found, rated: await ask("rate", found.puzzle, isWanted) };
  } catch (error) {
    if (error instanceof Problem && error.code === "too_hard") return found;
    throw error;
  }
}

/** @type {Set<Promise<unknown>>} */
const running = new Set();

/** It waits its turn, and gives nothing if it is no longer wanted by then. @param {Draft} draft @param {() => boolean} isWanted */
export async function examine(draft, isWanted) {
  while (running.size >= LANES && isWanted()) await Promise.race(running);
  if (!isWanted()) return;
  const examining = solveAndRate(draft, isWanted);
  const free = () => running.delete(lane);
  /** @type {Promise<unknown>} */
  const lane = examining.then(free, free);
  running.add(lane);
  return examining;
}
