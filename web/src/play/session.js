// One game as this tab knows it: the last state that the server confirmed, plus the commands still on their way.
// It touches no element, and outlives its page for as long as it has something to send.

import { Problem, request } from "../net/api.js";
import { player } from "../state/player.js";
import { KEYS, onStored } from "../state/storage.js";
import { Clock, LAG_MS } from "./clock.js";
import { loadCopy, pruneCopies, saveClock, saveCopy } from "./copies.js";
import { Courier } from "./courier.js";
import { Echo } from "./echo.js";
import { hasGaps, reconcile, UNKNOWN_HISTORY } from "./history.js";
import { newId, Outbox } from "./outbox.js";
import { predict, predictAll } from "./predict.js";
import { settle } from "./settle.js";
import { forgetGame, setFull, setStranded, whyFull } from "./unsent.js";

/** @import {Game, Verdict} from "../net/schema.js" */
/** @import {History} from "./history.js" */
/** @import {Given, Pending} from "./outbox.js" */
/** @import {Prediction, State} from "./predict.js" */

/**
 * @typedef {object} News
 * @property {boolean} [own] Any change to the board is this player's doing.
 * @property {boolean} [restored] The server has gone back to an older version.
 * @property {boolean} [crossed] Moves that had waited have met a board that was played elsewhere meanwhile.
 * @property {Verdict[]} [results]
 * @property {Problem} [refusal]
 */

/** Whether the clock is this player's own to stop. @param {Game} game */
export const isAlone = ({ racing, players, you }) =>
  !racing && players.every(({ id, role }) => (id === you.id) !== (role === "spectator"));

export class Session {
  /** What to draw. @type {State | null} */
  state = null;
  /** @type {State | null} */
  #confirmed = null;
  /** An event that may already include pending commands, and so waits for their reply. @type {Game | null} */
  #held = null;
  /** @type {Map<string, (result?: Verdict) => void>} */
  #askers = new Map();
  /** @type {Set<(news: News) => void>} */
  listeners = new Set();
  /** Why the server is out of reach: null when it is not, undefined before the first try. @type {Problem | null | undefined} */
  problem;
  /** What the server said when it had no room for the commands that wait. @type {string | null} */
  #full;
  #away = true;
  /** Whether it has been in sight and connected since it last took a state. */
  #inTouch = false;
  /** Whether another device or a script has played while this page looked on. */
  #accompanied = false;
  #events = 0;
  #life = new AbortController();
  /** Most games have no gap in their history, and never fetch it. @type {Promise<() => void> | undefined} */
  #learner;
  clock = new Clock();
  /** In a race that was won late by the server's clock, the time that this device counted. @type {number | undefined} */
  ownMs;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.path = `/games/${id}`;
    this.outbox = new Outbox(id);
    this.#full = whyFull(id);
    this.echo = new Echo(this.path);
    this.courier = new Courier(this);
    this.#readStorage();
    pruneCopies();
    const { signal } = this.#life;
    for (const prefix of [KEYS.copy, KEYS.outbox]) onStored(prefix + id, () => this.#readStorage(), signal);
    addEventListener("online", () => this.courier.flush(), { signal });
    addEventListener("beforeunload", (event) => this.outbox.atRisk && event.preventDefault(), { signal });
    addEventListener("forgotten", (event) => /** @type {CustomEvent} */ (event).detail === id && this.#end(), {
      signal,
    });
  }

  get version() {
    return this.#confirmed?.game.version ?? -1;
  }

  /** The game is gone or damaged, or is not this player's. */
  get ended() {
    return this.#life.signal.aborted;
  }

  get full() {
    return this.outbox.commands.length ? this.#full : null;
  }

  get sign() {
    if (player.signedOut) return "signedOut";
    if (this.full) return "full";
    if (this.problem || this.courier.failing) return "offline";
    if (this.outbox.commands.some(({ type }) => type !== "select")) return "saving";
    return this.problem === null ? "saved" : "connecting";
  }

  /** Whether it is known that the server will take no command now. */
  get cutOff() {
    return ["offline", "signedOut", "full"].includes(this.sign);
  }

  /** Whether moves have waited for longer than a working connection takes. */
  get behind() {
    return this.outbox.moves > 0 && (this.cutOff || this.outbox.waitedMs > LAG_MS);
  }

  /** Begins with a game that has just been made, or is yet to be. @param {Game} game @param {string} [puzzle] If so. */
  begin(game, puzzle) {
    this.#confirm(game, undefined, [], true);
    if (puzzle) this.outbox.add({ type: "start", id: "start", puzzle, owner: game.you.id });
    this.#predict({});
  }

  /** Says whether the game is out of sight. @param {boolean} away */
  setAway(away) {
    if (away === this.#away) return;
    // Out of sight there was no stream, so the connection has to prove itself again.
    this.problem ||= undefined;
    this.#inTouch = false;
    this.#away = away;
    if (away) this.echo.lose();
    this.#tell({});
    if (away && !this.ended) saveClock(this.id, this.clock.ms);
  }

  /**
   * Shows a command at once and queues it, unless it would be ignored.
   * @param {Given} given @returns {Partial<Prediction> & {result?: Promise<Verdict | undefined>}}
   */
  send(given) {
    if (!this.state || !this.#confirmed) return {};
    const { ms } = this.clock;
    // A race's clock has no idle limit. Claimed after the race has ended, its reading would stand.
    const command = { id: newId(), ...given, elapsed_ms: this.state.game.racing ? undefined : ms };
    const prediction = predict(this.state, command);
    if (prediction.ignored) return prediction;
    this.clock.set(ms);
    this.outbox.add(command);
    this.state = prediction.game.status === "solved" ? predictAll(this.#confirmed, this.outbox.commands) : prediction;
    this.#tell({ own: true });
    const unseen = given.type === "select" && prediction.game.players.length < 2 && !this.#accompanied;
    if (unseen && this.outbox.commands.length === 1) this.courier.linger();
    // After this turn, so that commands given together travel together.
    else queueMicrotask(() => this.courier.flush());
    if (given.type !== "hint") return prediction;
    return { ...prediction, result: new Promise((resolve) => this.#askers.set(command.id, resolve)) };
  }

  /** Asks the server for the game. */
  async refresh() {
    this.courier.flush();
    if (this.outbox.unstarted) return;
    const [seen, events] = [this.version, this.#events];
    try {
      const game = await request("GET", this.path);
      if (game.id !== this.id) this.failed(new Problem(0));
      else if (game.version < seen && !this.outbox.commands.length) this.answered(game, seen, [], []);
      // One version can have two views, as at the end of a race, and the stream's is the later.
      else if (events === this.#events || game.version > this.version) this.#offer(game);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.failed(error);
    }
  }

  /** Takes a game from the stream. An older one is late or else restored, which only a fresh request can tell. @param {Game} game */
  streamed(game) {
    this.#events++;
    this.echo.hear(game);
    if (this.courier.lingering) this.#stopLingering(game);
    if (game.version < this.version && !this.outbox.commands.length) this.refresh();
    else this.#offer(game);
  }

  /** @param {Game} game @param {number} seen The newest version when the request left. @param {Pending[]} commands @param {Verdict[]} results */
  answered(game, seen, commands, results) {
    if (this.ended) return;
    const restored = game.version < seen && game.version < this.version;
    const ids = commands.map(({ id }) => id);
    const ours = this.outbox.commands.filter(({ id }) => ids.includes(id));
    const state = this.#confirmed && settle(this.#confirmed, ours, ({ id }) => results[ids.indexOf(id)], game);
    const applied = results.filter(({ outcome }) => outcome !== "ignored").length;
    const elsewhere = restored || game.version > this.version + applied;
    // On a shared board that is no news, unless the game is over.
    const surprising = !restored && (isAlone(game) || game.status === "solved");
    const crossed = elsewhere && surprising && this.behind && state?.game.values !== game.values;
    if (restored || game === this.#held) this.#held = null;
    if (restored || game.version >= this.version) this.#confirm(game, state?.history, ids, elsewhere);
    for (const [index, id] of ids.entries()) this.#askers.get(id)?.(results[index]);
    this.outbox.remove(ids);
    this.problem = null;
    setStranded(this.id, false);
    this.#setFull(null);
    this.#predict({ own: state?.blind, restored, crossed, results });
    if (!this.outbox.commands.length) dispatchEvent(new Event("delivered"));
  }

  /**
   * A command is given up only where the player is there to hear of it, and never a move for want of room, which they
   * can make.
   * @param {Pending} command @param {Problem} refusal
   */
  refused({ id, type }, refusal) {
    if (refusal.code === "full" && (!this.#away || this.outbox.moves)) {
      this.#setFull(refusal.message);
      return false;
    }
    if (type === "start" || (this.#away && this.outbox.moves)) {
      this.#strand(refusal);
      return false;
    }
    this.outbox.remove([id]);
    this.#setFull(null);
    this.#predict({ refusal });
    return true;
  }

  /** @param {Problem} problem */
  failed(problem) {
    if (this.ended) return;
    const lost = ["not_found", "damaged_game"].includes(problem.code ?? "");
    if (lost || (problem.status === 401 && !player.id)) return this.#strand(problem);
    this.problem = problem;
    this.#inTouch = false;
    // Sent later, a hint would be counted with nobody to read it.
    this.outbox.remove(this.outbox.commands.filter(({ type }) => type === "hint").map(({ id }) => id));
    this.#predict({});
  }

  /** News cannot be shown until the outbox is empty. @param {Game} game */
  #stopLingering(game) {
    // Elsewhere a cell has been selected and played in since, and the next digit there must not land in this one.
    const overtaken =
      game.version > this.version + 1 && `${game.you.selection}` !== `${this.#confirmed?.game.you.selection}`;
    if (overtaken) this.outbox.dropSelections();
    this.courier.flush();
  }

  /** @param {string | null} words */
  #setFull(words) {
    this.#full = words;
    setFull(this.id, words);
  }

  /** The server will not take this outbox from this player. Any moves in it are kept. @param {Problem} problem */
  #strand(problem) {
    const keep = this.outbox.moves > 0;
    if (keep) setStranded(this.id, true);
    this.#end(problem);
    if (!keep) forgetGame(this.id);
  }

  #end(problem = new Problem(404, { code: "not_found" })) {
    this.#life.abort();
    this.courier.stop();
    this.problem = problem;
    this.#confirmed = this.#held = this.state = null;
    this.#tell({});
  }

  /** @param {Game} game */
  #offer(game) {
    if (this.ended) return;
    this.problem = null;
    if (game.version >= (this.#held?.version ?? 0)) this.#held = game;
    this.#predict({});
  }

  /**
   * @param {Game} game @param {History | undefined} history @param {string[]} answered
   * @param {boolean} elsewhere Whether it has commands that did not come from this outbox.
   */
  #confirm(game, history = UNKNOWN_HISTORY, answered, elsewhere) {
    const raced = this.#confirmed?.game.racing;
    const late = raced && game.status === "solved" && game.elapsed_ms > this.clock.ms + LAG_MS;
    if (late && answered.length && this.state?.game.status === "solved") this.ownMs ??= this.clock.ms;
    // Commands that still wait carry time that the server has not heard of.
    const waiting = this.outbox.commands.some(({ id }) => !answered.includes(id));
    const missed = !this.#inTouch && !answered.length;
    if (raced && !game.racing) this.clock.set(game.elapsed_ms);
    else if (!waiting || game.status === "solved") this.clock.hear(game, { elsewhere, missed, alone: isAlone(game) });
    else if (elsewhere) this.clock.set(Math.max(this.clock.ms, game.elapsed_ms));
    this.#accompanied ||= elsewhere && this.#inTouch;
    this.#inTouch = !this.#away;
    this.#confirmed = { game, history: reconcile(history, game.you) };
    this.#save(answered);
  }

  #learn() {
    // Only once the server has answered, as a browser remembers a failed import.
    const curious = () => !this.#away && this.problem === null && !!this.#confirmed && hasGaps(this.#confirmed);
    if (!curious()) return;
    this.#learner ??= import("./learner.js").then(({ createLearner }) =>
      createLearner(this.path, curious, (history) => this.#takeHistory(history)),
    );
    this.#learner.then((ask) => ask(), console.warn);
  }

  /** @param {History} listed */
  #takeHistory(listed) {
    if (!this.#confirmed) return;
    const { game } = this.#confirmed;
    const history = reconcile(listed, game.you);
    // The game has moved on while the list was on its way.
    if (hasGaps({ game, history })) return;
    this.#confirmed = { game, history };
    this.#save([]);
    this.#predict({});
  }

  /** @param {string[]} answered */
  #save(answered) {
    if (this.#confirmed) saveCopy(this.#confirmed, { answered, clock_ms: this.clock.ms, own_ms: this.ownMs });
  }

  /** Takes in what an earlier visit or another tab has left. */
  #readStorage() {
    const copy = loadCopy(this.id);
    const newer = !!copy && copy.game.version > this.version;
    this.outbox.read();
    if (copy) this.outbox.remove(copy.answered);
    const raceEnded = newer && this.#confirmed?.game.racing && !copy.game.racing;
    if (newer) this.#confirmed = copy;
    this.ownMs ??= copy?.own_ms;
    const claims = this.outbox.commands.map(({ elapsed_ms = 0 }) => elapsed_ms);
    const ms = Math.max(copy?.clock_ms ?? copy?.game.elapsed_ms ?? 0, ...claims);
    if (ms > this.clock.ms || raceEnded || (newer && (this.#away || copy.game.status !== "playing")))
      this.clock.set(ms);
    this.#predict({ own: true });
    // The tab that queued a command gets the first chance to send it.
    this.courier.flushIn(2000);
  }

  /** @param {News} news */
  #predict(news) {
    const pending = this.outbox.commands;
    if (this.#held && !pending.length) {
      const ahead = this.#held.version - this.version;
      if (ahead >= 0) this.#confirm(this.#held, this.#confirmed?.history, [], ahead > 0);
      this.#held = null;
    }
    for (const [id, resolve] of this.#askers) {
      if (!pending.some((command) => command.id === id) && this.#askers.delete(id)) resolve();
    }
    this.state = this.#confirmed && predictAll(this.#confirmed, pending);
    this.#tell(news);
    this.#learn();
  }

  /** @param {News} news */
  #tell(news) {
    const game = this.state?.game;
    this.clock.run(game?.status === "playing" && !(this.#away && isAlone(game)), !!game?.racing);
    for (const listener of this.listeners) listener(news);
  }
}
