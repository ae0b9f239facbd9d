// This device's reading of a game's clock. It counts the time played here, which the server cannot see: a command may
// reach it long after it was given.

/** @import {Game} from "../net/schema.js" */

/** As on the server, so that a game left open adds no more than this. */
const IDLE_LIMIT_MS = 15 * 60_000;
/** A reading that is behind by less than this was merely slow to arrive. */
export const LAG_MS = 2000;

/** Starts the id of an automatic pause, so that any device can tell it from one that was asked for. */
export const AUTOMATIC = "away-";

/** @param {Game} game */
export const pausedAutomatically = (game) => game.status === "paused" && !!game.pause_id?.startsWith(AUTOMATIC);

/** Whether the clock is this player's own to stop. @param {Game} game */
export const isAlone = ({ racing, players, you }) =>
  !racing && players.every(({ id, role }) => (id === you.id) !== (role === "spectator"));

export class Clock {
  #ms = 0;
  #since = performance.now();
  #running = false;
  /** A race has no idle limit. */
  #racing = false;
  /** Where it stops, unless something happens in the game before. */
  #limit = IDLE_LIMIT_MS;

  get ms() {
    const ms = this.#ms + (this.#running ? performance.now() - this.#since : 0);
    return Math.round(this.#racing ? ms : Math.min(ms, Math.max(this.#ms, this.#limit)));
  }

  /** Something has happened in the game: counts afresh from now. @param {number} ms */
  set(ms) {
    this.#show(ms);
    this.#limit = ms + IDLE_LIMIT_MS;
  }

  /** @param {Game | undefined} game As it is drawn. @param {boolean} idle Whether the player is not looking at the board. */
  run(game, idle) {
    const running = game?.status === "playing" && !(idle && isAlone(game));
    if (running !== this.#running) this.set(this.ms);
    this.#running = running;
    this.#racing = !!game?.racing;
  }

  /**
   * Takes from the server's reading what it knows better.
   * @param {Game} game
   * @param {object} news
   * @param {boolean} news.elsewhere Someone has played since, and not through this outbox.
   * @param {boolean} news.missed This device did not see that happen, so its own count may be too high.
   * @param {boolean} news.waiting Commands that still wait carry time that the server has not heard of.
   * @param {boolean} [news.raced] The game was racing until this reading.
   */
  hear(game, { elsewhere, missed, waiting, raced }) {
    const [theirs, ours] = [game.elapsed_ms, this.ms];
    if (raced && !game.racing) this.set(theirs);
    else if (waiting && game.status !== "solved") {
      if (elsewhere) this.set(Math.max(theirs, ours));
    } else if (game.status !== "playing" && !pausedAutomatically(game)) this.set(theirs);
    else if (game.racing) this.set(theirs < ours - LAG_MS ? theirs : Math.max(theirs, ours));
    else if (elsewhere) this.set(missed ? theirs : Math.max(theirs, ours));
    // A teammate may have been thinking while this page was closed.
    else if (!isAlone(game) && theirs > ours) this.#show(theirs);
  }

  /** @param {number} ms */
  #show(ms) {
    this.#ms = ms;
    this.#since = performance.now();
  }
}
