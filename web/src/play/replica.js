// One game as this tab knows it: the last state that the server confirmed, with the outbox predicted on top, and its
// clock. It keeps that in the browser's storage, and asks the server nothing.

import { Clock, isAlone, LAG_MS } from "./clock.js";
import { loadCopy, saveCopy } from "./copies.js";
import { hasGaps, reconcile, UNKNOWN_HISTORY } from "./history.js";
import { newId } from "./outbox.js";
import { predict, predictAll } from "./predict.js";
import { settle } from "./settle.js";

/** @import {Game, Verdict} from "../net/schema.js" */
/** @import {History} from "./history.js" */
/** @import {Given, Outbox} from "./outbox.js" */
/** @import {State} from "./predict.js" */

export class Replica {
  /** What to draw. @type {State | null} */
  state = null;
  /** @type {State | null} */
  confirmed = null;
  /** An event that may already include pending commands, and so waits for their reply. @type {Game | null} */
  #held = null;
  clock = new Clock();
  /** In a race that was won late by the server's clock, the time that this device counted. @type {number | undefined} */
  ownMs;
  /** Whether the game is out of sight. */
  away = true;
  /** Whether it has been in sight and connected since it last took a state. */
  inTouch = false;
  /** Whether another device or a script has played while this page looked on. */
  accompanied = false;

  /** @param {string} id @param {Outbox} outbox */
  constructor(id, outbox) {
    this.id = id;
    this.outbox = outbox;
  }

  get version() {
    return this.confirmed?.game.version ?? -1;
  }

  /** Plays a command and puts it in the outbox, unless it would be ignored. @param {Given} given @returns {string | undefined} Why, if so. */
  play(given) {
    if (!this.state || !this.confirmed) return "no_game";
    const { ms } = this.clock;
    // A race's clock has no idle limit. Claimed after the race has ended, its reading would stand.
    const command = { id: newId(), ...given, elapsed_ms: this.state.game.racing ? undefined : ms };
    const prediction = predict(this.state, command);
    if (prediction.ignored) return prediction.ignored;
    this.clock.set(ms);
    this.outbox.add(command);
    this.state = prediction.game.status === "solved" ? predictAll(this.confirmed, this.outbox.commands) : prediction;
  }

  /** Holds a game that answers no command, until the outbox is empty. @param {Game} game */
  offer(game) {
    if (game.version >= (this.#held?.version ?? 0)) this.#held = game;
  }

  /**
   * Takes the server's answer to some commands, which leave the outbox.
   * @param {Game} game @param {number} seen The newest version when the request left.
   * @param {string[]} ids @param {Verdict[]} results
   */
  answer(game, seen, ids, results) {
    const restored = game.version < seen && game.version < this.version;
    const ours = this.outbox.commands.filter(({ id }) => ids.includes(id));
    const state = this.confirmed && settle(this.confirmed, ours, ({ id }) => results[ids.indexOf(id)], game);
    const applied = results.filter(({ outcome }) => outcome !== "ignored").length;
    const elsewhere = restored || game.version > this.version + applied;
    // On a shared board that is no news, unless the game is over.
    const surprising = !restored && (isAlone(game) || game.status === "solved");
    const crossed = elsewhere && surprising && state?.game.values !== game.values;
    if (restored || game === this.#held) this.#held = null;
    if (restored || game.version >= this.version) this.confirm(game, state?.history, ids, elsewhere);
    this.outbox.remove(ids);
    return { own: state?.blind, restored, crossed };
  }

  /**
   * @param {Game} game @param {History | undefined} history @param {string[]} answered
   * @param {boolean} elsewhere Whether it has commands that did not come from this outbox.
   */
  confirm(game, history = UNKNOWN_HISTORY, answered, elsewhere) {
    const raced = this.confirmed?.game.racing;
    const late = raced && game.status === "solved" && game.elapsed_ms > this.clock.ms + LAG_MS;
    if (late && answered.length && this.state?.game.status === "solved") this.ownMs ??= this.clock.ms;
    const waiting = this.outbox.commands.some(({ id }) => !answered.includes(id));
    this.clock.hear(game, { elsewhere, missed: !this.inTouch && !answered.length, waiting, raced });
    this.accompanied ||= elsewhere && this.inTouch;
    this.inTouch = !this.away;
    this.#keep({ game, history: reconcile(history, game.you) }, answered);
  }

  /** @param {History} listed The server's. @returns {boolean} False if the game moved on while it was on its way. */
  takeHistory(listed) {
    const game = this.confirmed?.game;
    const state = game && { game, history: reconcile(listed, game.you) };
    if (!state || hasGaps(state)) return false;
    this.#keep(state, []);
    return true;
  }

  /** Takes in what an earlier visit or another tab has left. */
  readStorage() {
    const copy = loadCopy(this.id);
    const newer = !!copy && copy.game.version > this.version;
    this.outbox.read();
    if (copy) this.outbox.remove(copy.answered);
    const raceEnded = newer && this.confirmed?.game.racing && !copy.game.racing;
    if (newer) this.confirmed = copy;
    this.ownMs ??= copy?.own_ms;
    const claims = this.outbox.commands.map(({ elapsed_ms = 0 }) => elapsed_ms);
    const ms = Math.max(copy?.clock_ms ?? copy?.game.elapsed_ms ?? 0, ...claims);
    if (ms > this.clock.ms || raceEnded || (newer && (this.away || copy.game.status !== "playing"))) this.clock.set(ms);
  }

  /** Brings `state` up to date, after any change but `play`. */
  predict() {
    const pending = this.outbox.commands;
    if (this.#held && !pending.length) {
      const ahead = this.#held.version - this.version;
      if (ahead >= 0) this.confirm(this.#held, this.confirmed?.history, [], ahead > 0);
      this.#held = null;
    }
    this.state = this.confirmed && predictAll(this.confirmed, pending);
  }

  clear() {
    this.confirmed = this.#held = this.state = null;
  }

  /** @param {State} state @param {string[]} answered */
  #keep(state, answered) {
    this.confirmed = state;
    saveCopy(state, { answered, clock_ms: this.clock.ms, own_ms: this.ownMs });
  }
}
