// Carries an outbox to the server: in order, one request at a time, until each command is answered or refused.

import { Problem, request } from "../net/api.js";
import { newId } from "./outbox.js";

/** @import {Game, Result} from "../net/schema.js" */
/** @import {Outbox, Pending} from "./outbox.js" */

/**
 * @typedef {object} Sender
 * @property {string} path The game's.
 * @property {Outbox} outbox
 * @property {number} version The newest seen.
 * @property {boolean} unattended Whether the game should be left paused.
 * @property {(game: Game, seen: number, commands: Pending[], results: Result[]) => void} answered
 * @property {(command: Pending, problem: Problem) => void} refused
 * @property {(problem: Problem) => void} failed
 */

/** Starts the id of an automatic pause, so that another device can tell it from one that was asked for. */
export const AUTOMATIC = "away-";
const BATCH = 100;
const RETRY_MS = [300, 1000, 2000, 4000];

export class Courier {
  #busy = false;
  #failures = 0;
  #timer = 0;
  #notBefore = 0;
  #batch = BATCH;

  /** @param {Sender} sender */
  constructor(sender) {
    this.sender = sender;
  }

  get failing() {
    return this.#failures > 0 && this.sender.outbox.commands.length > 0;
  }

  /** Sends what waits, unless a request is under way or the server asked for patience. */
  async flush() {
    if (this.#busy) return;
    clearTimeout(this.#timer);
    if (performance.now() < this.#notBefore) return this.flushIn(this.#notBefore - performance.now());
    const commands = this.sender.outbox.commands.slice(0, this.#batch);
    if (!commands.length) return;
    this.#busy = true;
    const problem = await this.#post(commands).finally(() => {
      this.#busy = false;
    });
    if (problem && !this.#drop(commands, problem)) {
      this.#notBefore = performance.now() + problem.retryAfter * 1000;
      this.flushIn(RETRY_MS[this.#failures++] ?? 4000);
      this.sender.failed(problem);
    } else this.flush();
  }

  /** @param {number} ms */
  flushIn(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), ms);
  }

  /** The page may be closing, so this cannot wait its turn. It repeats what is under way, which keeps the order. */
  lastCall() {
    const commands = this.sender.outbox.commands.slice(0, BATCH);
    if (commands.length || this.sender.unattended) this.#post(commands, true);
  }

  /** @param {Pending[]} waiting @param {boolean} [keepalive] @returns {Promise<Problem | undefined>} */
  async #post(waiting, keepalive) {
    const { path, version, unattended } = this.sender;
    // An automatic pause rides along, and is never stored: sent late, it would stop a game that is being played.
    const commands = unattended ? [...waiting, { type: "pause", id: AUTOMATIC + newId() }] : waiting;
    try {
      const options = { keepalive, signal: AbortSignal.timeout(10_000) };
      const { game, results } = await request("POST", `${path}/apply-batch`, { commands }, options);
      // Such as the sign-in page of a hotel's network.
      if (!game) return new Problem(0);
      this.#failures = 0;
      this.#batch = BATCH;
      this.sender.answered(game, version, commands, results);
    } catch (error) {
      if (error instanceof Problem) return error;
      throw error;
    }
  }

  /** Deals with a refusal that waiting would not cure. @param {Pending[]} commands @param {Problem} problem */
  #drop(commands, problem) {
    const { status, code, index = commands.length === 1 ? 0 : -1 } = problem;
    // Without a code, the answer is a proxy's and not the server's.
    if (!code || status >= 500 || [401, 404, 408, 429].includes(status)) return false;
    if (commands[index]) this.sender.refused(commands[index], problem);
    else if (commands.length === 1) return false;
    else this.#batch = 1;
    return true;
  }
}
