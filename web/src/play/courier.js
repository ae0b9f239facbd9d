// Carries an outbox to the server: in order, one request at a time, until each command is answered or refused.

import { Problem, request, sendLast } from "../net/api.js";
import { player } from "../state/player.js";

/** @import {Game, Verdict} from "../net/schema.js" */
/** @import {Outbox, Pending} from "./outbox.js" */

/**
 * @typedef {object} Sender
 * @property {string} id The game's.
 * @property {Outbox} outbox
 * @property {import("./echo.js").Echo} echo
 * @property {import("./replica.js").Replica} replica
 * @property {(game: Game, seen: number, commands: Pending[], results: Verdict[]) => void} answered
 * @property {(command: Pending, problem: Problem) => boolean} refused Tells whether it gave the command up.
 * @property {(problem: Problem) => void} failed
 */

const BATCH = 100;
const PATIENCE_MS = 10_000;
/** About as long as it takes to go from a cell to its digit. */
const LINGER_MS = 1500;
const RETRY_MS = [300, 1000, 2000, 4000];

/** @param {Pending[]} commands */
const batchOf = (commands) => ({ commands: commands.map(({ step, ...command }) => command) });

export class Courier {
  #busy = false;
  #delivery = Promise.resolve();
  #failures = 0;
  #timer = 0;
  #notBefore = 0;
  #batch = BATCH;
  #stopped = false;
  /** Whether a selection is waiting for a move to travel with. */
  #lingering = false;

  /** @param {Sender} sender */
  constructor(sender) {
    this.sender = sender;
    this.path = `/games/${sender.id}/apply-batch`;
  }

  get failing() {
    return this.#failures > 0 && this.sender.outbox.commands.length > 0;
  }

  /** Sends what waits, unless the server asked for patience. It resolves once all is sent, or a try has failed. */
  flush() {
    if (!this.#busy) this.#delivery = this.#deliver();
    return this.#delivery;
  }

  /** @param {number} ms */
  flushIn(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), ms);
  }

  /** Follows each new command. On a board that nobody else plays, a selection waits a while for a move to travel with. */
  sendSoon() {
    const { outbox, replica } = this.sender;
    const unseen = replica.state?.game.players.length === 1 && !replica.accompanied;
    if (unseen && outbox.commands.every(({ type }) => type === "select")) {
      this.#lingering = !this.#busy;
      this.flushIn(LINGER_MS);
    }
    // After this turn, so that commands given together travel together.
    else queueMicrotask(() => this.flush());
  }

  /** A newer game cannot be shown until the outbox is empty, so a selection waits no longer. @param {Game} game */
  makeWayFor(game) {
    if (!this.#lingering) return;
    const { outbox, replica } = this.sender;
    // Elsewhere a cell has been selected and played in since, and the next digit there must not land in this one.
    const overtaken =
      game.version > replica.version + 1 && `${game.you.selection}` !== `${replica.confirmed?.game.you.selection}`;
    if (overtaken) outbox.dropSelections();
    this.flush();
  }

  /** The page may be closing, so this cannot wait its turn. It repeats what is under way, which keeps the order. */
  lastCall() {
    const { commands, unstarted } = this.sender.outbox;
    if (commands.length && !unstarted && !this.#stopped) sendLast(this.path, batchOf(commands.slice(0, BATCH)));
  }

  /** For good. What waits stays in the outbox. */
  stop() {
    this.#stopped = true;
  }

  async #deliver() {
    const { outbox } = this.sender;
    clearTimeout(this.#timer);
    this.#lingering = false;
    if (performance.now() < this.#notBefore) return this.flushIn(this.#notBefore - performance.now());
    this.#busy = true;
    try {
      while (outbox.commands.length && !this.#stopped && !player.signedOut) {
        const commands = outbox.commands.slice(0, outbox.unstarted ? 1 : this.#batch);
        const problem = await this.#post(commands);
        if (!problem || this.#drop(commands, problem)) continue;
        this.#notBefore = performance.now() + problem.retryAfter * 1000;
        this.flushIn(RETRY_MS[this.#failures++] ?? 4000);
        return this.sender.failed(problem);
      }
    } finally {
      this.#busy = false;
    }
  }

  /** @param {Pending[]} commands @returns {Promise<Problem | undefined>} */
  async #post(commands) {
    const { id } = this.sender;
    const { version } = this.sender.replica;
    const [first] = commands;
    try {
      const { game, results } =
        first.type === "start"
          ? { game: await this.#start(first) }
          : await this.sender.echo.apply(batchOf(commands), PATIENCE_MS);
      // Moves leave the outbox only for an answer about their game.
      if (game?.id !== id) return new Problem(0);
      this.#failures = 0;
      this.#batch = BATCH;
      this.sender.answered(game, version, commands, results ?? []);
    } catch (error) {
      if (error instanceof Problem) return error;
      throw error;
    }
  }

  /** @param {import("./outbox.js").Start} start */
  #start({ puzzle, owner }) {
    // To another player it does not exist, as if it were stored already.
    if (owner !== player.id) throw new Problem(404, { code: "not_found" });
    const { id, clock } = this.sender.replica;
    // The server takes no time above the game's age, so that must also cover this request's own delay.
    return request("POST", "/games", { id, puzzle, elapsed_ms: clock.ms + PATIENCE_MS }, { patienceMs: PATIENCE_MS });
  }

  /** Deals with a refusal that waiting would not cure. @param {Pending[]} commands @param {Problem} problem */
  #drop(commands, problem) {
    const { index = commands.length === 1 ? 0 : -1 } = problem;
    if (problem.passing || [401, 404].includes(problem.status)) return false;
    if (commands[index]) return this.sender.refused(commands[index], problem);
    if (commands.length === 1) return false;
    this.#batch = 1;
    return true;
  }
}
