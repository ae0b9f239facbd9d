// One game as this tab knows it: the last state that the server confirmed, plus the commands still on their way.
// It touches no element, and outlives its page for as long as it has something to send.

import { Problem, request } from "../net/api.js";
import { KEYS, onStored } from "../state/storage.js";
import { Clock } from "./clock.js";
import { dropCopy, loadCopy, pruneCopies, saveClock, saveCopy } from "./copies.js";
import { Courier } from "./courier.js";
import { reconcile, UNKNOWN_HISTORY } from "./history.js";
import { newId, Outbox } from "./outbox.js";
import { predict } from "./predict.js";

/** @import {Command, Game, Result} from "../net/schema.js" */
/** @import {Pending} from "./outbox.js" */
/** @import {Prediction, State} from "./predict.js" */

/**
 * @typedef {object} News
 * @property {boolean} [own] Any change to the board is this player's doing.
 * @property {boolean} [heard] The server has just spoken.
 * @property {boolean} [restored] It has gone back to an older version.
 * @property {Result[]} [results]
 * @property {Problem} [refusal]
 */

/** @type {Map<string, Session>} */
const sessions = new Map();

/** @param {string} id */
export function sessionOf(id) {
  const known = sessions.get(id);
  const session = known && known.problem?.code !== "not_found" ? known : new Session(id);
  sessions.set(id, session);
  return session;
}

export class Session {
  /** What to draw. @type {State | null} */
  state = null;
  /** @type {State | null} */
  #confirmed = null;
  /** An event that may already include pending commands, and so waits for their reply. @type {Game | null} */
  #held = null;
  /** @type {Map<string, (result?: Result) => void>} */
  #askers = new Map();
  /** @type {Set<(news: News) => void>} */
  listeners = new Set();
  /** Why the server is out of reach: null when it is not, undefined before the first try. @type {Problem | null | undefined} */
  problem;
  #away = true;
  clock = new Clock();

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.path = `/games/${id}`;
    this.outbox = new Outbox(id);
    this.courier = new Courier(this);
    this.#readStorage();
    pruneCopies();
    for (const prefix of [KEYS.copy, KEYS.outbox]) onStored(prefix + id, () => this.#readStorage());
    addEventListener("online", () => this.courier.flush());
    addEventListener("beforeunload", (event) => this.outbox.atRisk && event.preventDefault());
  }

  get version() {
    return this.#confirmed?.game.version ?? -1;
  }

  /** Whether the clock is this player's own to stop. */
  get alone() {
    const game = this.state?.game;
    return (
      !!game && !game.race && game.players.every(({ id, role }) => (id === game.you.id) !== (role === "spectator"))
    );
  }

  get unattended() {
    return this.#away && this.alone && this.state?.game.status === "playing";
  }

  get sign() {
    if (this.problem?.status === 401) return "signedOut";
    if (this.problem || this.courier.failing) return "offline";
    if (this.outbox.commands.some(({ type }) => type !== "select")) return "saving";
    return this.problem === null ? "saved" : "connecting";
  }

  /** Says whether the game is out of sight. @param {boolean} away */
  setAway(away) {
    const leaving = away && !this.#away;
    // Out of sight there was no stream, so the connection has to prove itself again.
    if (this.#away && !away) this.problem ||= undefined;
    this.#away = away;
    this.#tell({});
    if (!leaving) return;
    saveClock(this.id, this.clock.ms);
    this.courier.lastCall();
  }

  /**
   * Shows a command at once and queues it, unless it would be ignored.
   * @param {Command} given @returns {Partial<Prediction> & {result?: Promise<Result | undefined>}}
   */
  send(given) {
    if (!this.state) return {};
    const command = { ...given, id: newId(), elapsed_ms: this.clock.ms };
    const prediction = predict(this.state, command);
    if (prediction.ignored) return prediction;
    this.state = prediction;
    this.clock.set(command.elapsed_ms);
    this.outbox.add(command);
    this.#tell({ own: true });
    // After this turn, so that commands given together travel together.
    queueMicrotask(() => this.courier.flush());
    if (given.type !== "hint") return prediction;
    return { ...prediction, result: new Promise((resolve) => this.#askers.set(command.id, resolve)) };
  }

  /** Asks the server for the game. */
  async refresh() {
    this.courier.flush();
    const seen = this.version;
    try {
      const game = await request("GET", this.path);
      if (game.id !== this.id) this.failed(new Problem(0));
      else if (game.version < seen && !this.outbox.commands.length) this.answered(game, seen, [], []);
      else this.#offer(game);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.failed(error);
    }
  }

  /** Takes a game from the stream. An older one is late or else restored, which only a fresh request can tell. @param {Game} game */
  streamed(game) {
    if (game.version < this.version && !this.outbox.commands.length) this.refresh();
    else this.#offer(game);
  }

  /** @param {Game} game @param {number} seen The newest version when the request left. @param {Pending[]} commands @param {Result[]} results */
  answered(game, seen, commands, results) {
    const restored = game.version < seen && game.version < this.version;
    const ids = commands.map(({ id }) => id);
    let state = this.#confirmed;
    let own = false;
    for (const command of this.outbox.commands.filter(({ id }) => ids.includes(id))) {
      const prediction = state && predict(state, command);
      own ||= !!prediction?.blind;
      state = prediction;
    }
    if (restored) this.#held = null;
    if (restored || game.version >= this.version) this.#confirm(game, state?.history, ids);
    for (const [index, id] of ids.entries()) this.#askers.get(id)?.(results[index]);
    this.outbox.remove(ids);
    this.problem = null;
    this.#predict({ own, heard: true, restored, results });
  }

  /** @param {Pending} command @param {Problem} refusal */
  refused({ id }, refusal) {
    this.outbox.remove([id]);
    this.#predict({ refusal });
  }

  /** @param {Problem} problem */
  failed(problem) {
    if (this.problem?.code === "not_found") return;
    this.problem = problem;
    if (problem.code === "not_found") {
      this.outbox.remove(this.outbox.commands.map(({ id }) => id));
      dropCopy(this.id);
      this.#confirmed = this.#held = this.state = null;
    }
    this.#tell({});
  }

  /** @param {Game} game */
  #offer(game) {
    this.problem = null;
    if (game.version >= (this.#held?.version ?? 0)) this.#held = game;
    this.#predict({ heard: !this.outbox.commands.length });
  }

  /** @param {Game} game @param {State["history"] | undefined} history @param {string[]} answered */
  #confirm(game, history = UNKNOWN_HISTORY, answered) {
    this.#confirmed = { game, history: reconcile(history, game.you) };
    saveCopy(this.#confirmed, answered);
    // Commands that still wait carry time that the server has not heard of.
    const waiting = this.outbox.commands.some(({ id }) => !answered.includes(id));
    if (game.status === "solved") this.clock.set(game.elapsed_ms);
    else if (!waiting || game.elapsed_ms > this.clock.ms) this.clock.follow(game.elapsed_ms);
  }

  /** Takes in what an earlier visit or another tab has left. */
  #readStorage() {
    const copy = loadCopy(this.id);
    this.outbox.read();
    if (copy && copy.game.version > this.version) this.#confirmed = copy;
    if (copy) this.outbox.remove(copy.answered);
    const times = [this.#confirmed?.game, ...this.outbox.commands].map((each) => each?.elapsed_ms ?? 0);
    this.clock.set(Math.max(this.clock.ms, copy?.clock_ms ?? 0, ...times));
    this.#predict({ own: true });
    // The tab that queued a command gets the first chance to send it.
    this.courier.flushIn(2000);
  }

  /** @param {News} news */
  #predict(news) {
    const pending = this.outbox.commands;
    if (this.#held && !pending.length) {
      if (this.#held.version >= this.version) this.#confirm(this.#held, this.#confirmed?.history, []);
      this.#held = null;
    }
    for (const [id, resolve] of this.#askers) {
      if (!pending.some((command) => command.id === id) && this.#askers.delete(id)) resolve();
    }
    this.state = this.#confirmed && pending.reduce((state, command) => predict(state, command), this.#confirmed);
    this.#tell(news);
  }

  /** @param {News} news */
  #tell(news) {
    const game = this.state?.game;
    this.clock.run(game?.status === "playing" && !this.unattended, !!game?.race);
    for (const listener of this.listeners) listener(news);
  }
}
