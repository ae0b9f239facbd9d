// Gets a worksheet's puzzles one at a time, each with its answer and its QR code. What it has got, it keeps.

import { picture } from "../../board/picture.js";
import { request } from "../../net/api.js";
import { markOf, patiently, seriesOf } from "../../play/seeded.js";
import { qrCode } from "../../ui/handover.js";
import { playLink } from "./address.js";

/** @typedef {{board: SVGElement, answer: SVGElement, code: SVGElement, link: string, mark: string}} Drawn */

/** @param {import("../../play/kinds.js").Order} order @param {number} seed */
export function createSupply(order, seed) {
  const puzzleAt = seriesOf(order, seed);
  /** @type {Drawn[]} */
  const drawn = [];

  /** @param {import("../../play/seeded.js").Seeded} puzzle @param {AbortSignal} signal @returns {Promise<Drawn>} */
  async function draw(puzzle, signal) {
    const { givens, rules } = puzzle;
    const link = playLink(order, puzzle);
    const [{ solution }, code] = await Promise.all([
      patiently(() => request("POST", "/puzzles/solve", { puzzle: JSON.stringify({ givens, rules }) }), signal),
      patiently(() => qrCode(link), signal),
    ]);
    const [board, answer] = await Promise.all([givens, solution].map((values) => picture({ givens, values, rules })));
    return { board, answer, code, link, mark: markOf(puzzle) };
  }

  /**
   * It fails as a request does, and goes on from there when it is called again. Abort one call before the next.
   * @param {number} count @param {(sofar: Drawn[]) => void} onProgress @param {AbortSignal} signal
   * @returns {Promise<Drawn[]>} Fewer, if there are no more that differ.
   */
  return async (count, onProgress, signal) => {
    while (drawn.length < count) {
      onProgress(drawn);
      const puzzle = await puzzleAt(drawn.length, signal);
      if (!puzzle) break;
      const next = await draw(puzzle, signal);
      signal.throwIfAborted();
      drawn.push(next);
    }
    return drawn.slice(0, count);
  };
}
