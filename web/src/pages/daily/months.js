// What the server has said of each month that was looked at: its variants, and how far the player is with its puzzles.

import { request } from "../../net/api.js";
import { isClassic } from "../../play/kinds.js";
import { player } from "../../state/player.js";
import { today } from "../../state/today.js";

/** @import {Calendar, DailyRecord, PlayedDaily} from "../../net/schema.js" */
/** @typedef {Calendar & DailyRecord} Month */

/** @type {DailyRecord} */
const UNPLAYED = { show_times: false, streak: 0, puzzles: [] };

/** @param {PlayedDaily[]} puzzles @returns {"solved" | "begun" | "untouched"} */
const furthest = (puzzles) =>
  puzzles.some(({ solved }) => solved) ? "solved" : puzzles.length ? "begun" : "untouched";

/** @param {Month} month @param {string} date */
export function progressOn({ puzzles }, date) {
  const played = puzzles.filter((puzzle) => puzzle.date === date);
  return { classic: furthest(played.filter(isClassic)), variant: furthest(played.filter((each) => !isClassic(each))) };
}

export class Months {
  /** @type {Map<string, Month & {turn: number, player: string}>} */
  #heard = new Map();
  #turns = 0;
  /** The newest word on what is the same for every month. */
  latest = { first: "", last: "", streak: 0, turn: 0 };

  /** @param {string} month @returns {Month | undefined} */
  get(month) {
    const heard = this.#heard.get(month);
    return heard?.player === player.id ? heard : undefined;
  }

  /** @param {string} month @param {number} [patienceMs] */
  async fetch(month, patienceMs) {
    const asked = { turn: ++this.#turns, player: player.id };
    /** @param {string} path */
    const get = (path) => request("GET", path, undefined, { patienceMs });
    const [calendar, record] = await Promise.all([
      get(`/dailies?month=${month}`),
      player.id ? get(`/players/me/dailies?month=${month}&today=${today()}&rules=any`) : UNPLAYED,
    ]);
    const heard = { ...calendar, ...record, ...asked };
    if (asked.turn > (this.#heard.get(month)?.turn ?? 0)) this.#heard.set(month, heard);
    if (asked.turn > this.latest.turn) this.latest = heard;
  }
}
