// Keeps a game's replica in step with the server, and tells its page what has happened and how the connection stands.
// It touches no element, and outlives its page for as long as it has something to send.

import { Problem, request } from "../net/api.js";
import { player } from "../state/player.js";
import { KEYS, onStored } from "../state/storage.js";
import { LAG_MS } from "./clock.js";
import { pruneCopies, saveClock } from "./copies.js";
import { Courier } from "./courier.js";
import { Echo } from "./echo.js";
import { hasGaps } from "./history.js";
import { Outbox } from "./outbox.js";
import { Replica } from "./replica.js";
import { forgetGame, setFull, setStranded, whyFull } from "./unsent.js";

/** @import {Game, Verdict} from "../net/schema.js" */
/** @import {Given, Pending} from "./outbox.js" */

/**
 * @typedef {object} News
 * @property {boolean} [own] Any change to the board is this player's doing.
 * @property {boolean} [restored] The server has gone back to an older version.
 * @property {boolean} [crossed] Moves that had waited have met a board that was played elsewhere meanwhile.
 * @property {string[]} [answered] The ids of the commands that `results` are of.
 * @property {Verdict[]} [results]
 * @property {Problem} [refusal]
 */

export class Session {
  /** @type {Set<(news: News) => void>} */
  listeners = new Set();
  /** Why the server is out of reach: null when it is not, undefined before the first try. @type {Problem | null | undefined} */
  problem;
  /** What the server said when it had no room for the commands that wait. @type {string | null} */
  #full;
  #clockHeld = false;
  #events = 0;
  #life = new AbortController();
  /** Most games have no gap in their history, and never fetch it. @type {Promise<() => void> | undefined} */
  #gapFiller;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.path = `/games/${id}`;
    this.outbox = new Outbox(id);
    this.replica = new Replica(id, this.outbox);
    this.clock = this.replica.clock;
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

  /** What to draw. */
  get state() {
    return this.replica.state;
  }

  get version() {
    return this.replica.version;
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
    this.replica.confirm(game, undefined, [], true);
    if (puzzle) this.outbox.add({ type: "start", id: "start", puzzle, owner: game.you.id });
    this.#predict({});
  }

  /** Says whether the game is out of sight. @param {boolean} away */
  setAway(away) {
    if (away === this.replica.away) return;
    // Out of sight there was no stream, so the connection has to prove itself again.
    this.problem ||= undefined;
    this.replica.inTouch = false;
    this.replica.away = away;
    if (away) this.echo.lose();
    this.#tell({});
    if (away && !this.ended) saveClock(this.id, this.clock.ms);
  }

  /** Stops the clock of a game that is played alone, with no pause that the server would hear of. @param {boolean} held */
  holdClock(held) {
    this.#clockHeld = held;
    this.#runClock();
  }

  /** Shows a command at once and queues it. @param {Given} given @returns {string | undefined} Why it is ignored instead. */
  send(given) {
    const ignored = this.replica.play(given);
    if (ignored) return ignored;
    this.#tell({ own: true });
    this.courier.sendSoon();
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

  /** Takes a game from the stream. @param {Game} game */
  streamed(game) {
    this.#events++;
    this.echo.hear(game);
    this.take(game);
  }

  /** Takes a game that came by any other way than the outbox. An older one is late or else restored, which only a fresh request can tell. @param {Game} game */
  take(game) {
    this.courier.makeWayFor(game);
    if (game.version < this.version && !this.outbox.commands.length) this.refresh();
    else this.#offer(game);
  }

  /** @param {Game} game @param {number} seen The newest version when the request left. @param {Pending[]} commands @param {Verdict[]} results */
  answered(game, seen, commands, results) {
    if (this.ended) return;
    const { behind } = this;
    const answered = commands.map(({ id }) => id);
    const news = this.replica.answer(game, seen, answered, results);
    this.problem = null;
    setStranded(this.id, false);
    this.#setFull(null);
    this.#predict({ ...news, crossed: news.crossed && behind, answered, results });
    if (!this.outbox.commands.length) dispatchEvent(new Event("delivered"));
  }

  /**
   * A command is given up only where the player is there to hear of it, and never a move for want of room, which they
   * can make.
   * @param {Pending} command @param {Problem} refusal
   */
  refused({ id, type }, refusal) {
    const { away } = this.replica;
    if (refusal.code === "full" && (!away || this.outbox.moves)) {
      this.#setFull(refusal.message);
      return false;
    }
    if (type === "start" || (away && this.outbox.moves)) {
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
    this.replica.inTouch = false;
    // Sent later, a hint would be counted with nobody to read it.
    this.outbox.remove(this.outbox.commands.filter(({ type }) => type === "hint").map(({ id }) => id));
    this.#predict({});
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
    this.replica.clear();
    this.#tell({});
  }

  /** @param {Game} game */
  #offer(game) {
    if (this.ended) return;
    this.problem = null;
    this.replica.offer(game);
    this.#predict({});
  }

  #fillGaps() {
    const { replica } = this;
    // Only once the server has answered, as a browser remembers a failed import.
    const wanted = () => !replica.away && this.problem === null && !!replica.confirmed && hasGaps(replica.confirmed);
    if (!wanted()) return;
    this.#gapFiller ??= import("./gaps.js").then(({ createGapFiller }) =>
      createGapFiller(this.path, wanted, (history) => replica.takeHistory(history) && this.#predict({})),
    );
    this.#gapFiller.then((ask) => ask(), console.warn);
  }

  #readStorage() {
    this.replica.readStorage();
    this.#predict({ own: true });
    // The tab that queued a command gets the first chance to send it.
    this.courier.flushIn(2000);
  }

  /** @param {News} news */
  #predict(news) {
    this.replica.predict();
    this.#tell(news);
    this.#fillGaps();
  }

  /** @param {News} news */
  #tell(news) {
    this.#runClock();
    for (const listener of this.listeners) listener(news);
  }

  #runClock() {
    this.clock.run(this.state?.game, this.replica.away || this.#clockHeld);
  }
}
