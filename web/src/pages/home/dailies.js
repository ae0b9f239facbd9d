// How far the player is with today's classic puzzles, and their streak. The server's last word is kept in the browser, and what
// has been played here since goes on top, so that it holds with no network too.

import { request } from "../../net/api.js";
import { isClassic } from "../../play/kinds.js";
import { player } from "../../state/player.js";
import { KEYS, load, save } from "../../state/storage.js";
import { today } from "../../state/today.js";
import { playedSince } from "./shelves.js";

/** @import {Stats} from "../../net/schema.js" */
/** @typedef {Stats["daily"][number]} Daily */
/** @typedef {{daily: Daily[], streak: number}} Dailies */
/** `at` is when it was asked for. @typedef {Dailies & {player: string, date: string, at: number}} Heard */

const DAY_MS = 86_400_000;

/** For a browser that stores nothing. @type {Heard | null} */
let unstored = null;
let turns = 0;

/** @param {Daily[]} daily */
const anySolved = (daily) => daily.some(({ solved }) => solved);

/** @param {number} [patienceMs] */
export async function fetchDailies(patienceMs) {
  const turn = ++turns;
  const asked = { player: player.id, date: today(), at: Date.now() };
  /** @type {Stats} */
  const { daily, daily_streak } = await request("GET", `/players/me/stats?today=${asked.date}`, undefined, {
    patienceMs,
  });
  const heard = { ...asked, daily, streak: daily_streak };
  if (turn === turns) unstored = save(KEYS.dailies, heard) ? null : heard;
}

/** What the server's last word means today. @returns {Dailies & {at: number}} */
function lastHeard() {
  /** @type {Heard | null} */
  const heard = unstored ?? load(KEYS.dailies);
  if (heard?.player !== player.id) return { daily: [], streak: 0, at: 0 };
  if (heard.date === today()) return heard;
  const unbroken = Date.parse(today()) - Date.parse(heard.date) === DAY_MS && anySolved(heard.daily);
  return { daily: [], streak: unbroken ? heard.streak : 0, at: heard.at };
}

/** @returns {Dailies} */
export function recallDailies() {
  const heard = lastHeard();
  const byDifficulty = new Map(heard.daily.map((each) => [each.difficulty, each]));
  const played = playedSince(heard.at).filter(isClassic);
  for (const { id, daily, difficulty, status, elapsed_ms, role, shared, unsaved } of played) {
    if (daily !== today() || !difficulty || role === "spectator" || byDifficulty.get(difficulty)?.solved) continue;
    const solved = status === "solved";
    // Only the server knows whether they had a hand in it.
    if (solved && shared && !unsaved) continue;
    byDifficulty.set(difficulty, { difficulty, solved, elapsed_ms: solved ? elapsed_ms : null, game: id });
  }
  const daily = [...byDifficulty.values()];
  return { daily, streak: heard.streak + Number(anySolved(daily) && !anySolved(heard.daily)) };
}
