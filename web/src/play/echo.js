// A game's stream tells what each command did, so while it is open the reply need only say which version to look for.

import { request } from "../net/api.js";

/** @import {Game, Verdict} from "../net/schema.js" */

/** The event leaves the server before the reply does. */
const PATIENCE_MS = 1000;

export class Echo {
  /** Whether the stream can be relied on. */
  #live = false;
  /** What it has brought since the request left. @type {Game[] | null} */
  #heard = null;
  #wake = () => {};

  /** @param {string} path The game's. */
  constructor(path) {
    this.path = path;
  }

  /** @param {Game} game From the stream. */
  hear(game) {
    this.#live = true;
    this.#heard?.push(game);
    this.#wake();
  }

  /** The stream is closed or broken. Replies are whole until it is heard again. */
  lose() {
    this.#live = false;
    this.#wake();
  }

  /**
   * Applies commands, one batch at a time. The game that it gives has them all, and may have a teammate's later ones.
   * @param {object} batch @param {number} patienceMs @returns {Promise<{game: Game, results: Verdict[]}>}
   */
  async apply(batch, patienceMs) {
    const headers = this.#live ? { Prefer: "return=minimal" } : undefined;
    this.#heard = [];
    try {
      /** @type {{game: Game, results: Verdict[], version?: number}} */
      const reply = await request("POST", `${this.path}/apply-batch`, batch, { patienceMs, headers });
      if (reply.version === undefined) return reply;
      // Only a command that is applied makes an event.
      const echoed = reply.results.some(({ outcome }) => outcome === "applied") && (await this.#gameAt(reply.version));
      return { ...reply, game: echoed || (await request("GET", this.path, undefined, { patienceMs })) };
    } finally {
      this.#heard = null;
    }
  }

  /** @param {number} version */
  async #gameAt(version) {
    const found = () => this.#heard?.find((game) => game.version >= version);
    const timer = setTimeout(() => this.lose(), PATIENCE_MS);
    while (this.#live && !found()) await new Promise((resolve) => (this.#wake = () => resolve(null)));
    clearTimeout(timer);
    return found();
  }
}
