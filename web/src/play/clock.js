// The page's own copy of a game's clock, which runs between the server's readings and while offline.

/** As on the server, so that a sleeping device adds no more than this. */
const IDLE_LIMIT_MS = 15 * 60_000;
/** A reading that is behind by less than this was merely slow to arrive. */
const LAG_MS = 2000;

export class Clock {
  #ms = 0;
  #since = performance.now();
  #running = false;
  #limit = IDLE_LIMIT_MS;

  get ms() {
    return Math.round(this.#ms + (this.#running ? Math.min(performance.now() - this.#since, this.#limit) : 0));
  }

  /** Counts afresh from now. @param {number} ms */
  set(ms) {
    this.#ms = ms;
    this.#since = performance.now();
  }

  /** Takes the server's reading, without a step back for the network's delay. @param {number} ms */
  follow(ms) {
    this.set(ms > this.ms || ms < this.ms - LAG_MS ? ms : this.ms);
  }

  /** @param {boolean} running @param {boolean} racing A race has no idle limit. */
  run(running, racing) {
    if (running !== this.#running) this.set(this.ms);
    this.#running = running;
    this.#limit = racing ? Infinity : IDLE_LIMIT_MS;
  }
}
