// What the coach knows of the player, asked for until it is all there.

import { Problem, request } from "../../net/api.js";
import { player } from "../../state/player.js";

/** @import {Coach} from "../../net/schema.js" */
/** With `failed`, the rest is the last answer, if there was one. @typedef {Coach & {failed?: boolean}} Coaching */

/** The coach studies a long history a part at a time. */
const MORE_MS = 1500;
const RETRY_MS = 5000;
/** @type {Coaching} */
const NOTHING = { techniques: [], advice: null, complete: false };

/** @param {HTMLElement} element It stops asking once this has left the page. @param {() => void} onAnswer */
export function followCoach(element, onAnswer) {
  let last = { of: "", coaching: NOTHING };
  let turns = 0;
  const known = () => (last.of === player.id ? last.coaching : NOTHING);

  /** @returns {Promise<[Coaching, number]>} With how long to wait before asking again, or 0. */
  async function ask() {
    if (!player.id) return [NOTHING, 0];
    try {
      const coach = await request("GET", "/players/me/coach");
      return [coach, coach.complete ? 0 : MORE_MS];
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      return [{ ...known(), failed: true }, error.passing ? Math.max(RETRY_MS, error.retryAfter * 1000) : 0];
    }
  }

  async function refresh() {
    const [turn, of] = [++turns, player.id];
    const [coaching, wait] = await ask();
    if (turn !== turns) return;
    last = { of, coaching };
    if (wait) setTimeout(() => turn === turns && element.isConnected && !document.hidden && refresh(), wait);
    onAnswer();
  }

  return { known, refresh };
}
