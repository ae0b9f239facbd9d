// What the player can do, however they ask for it, and the little state that is the page's own: mode, filter, cursor.
// Each action becomes a command with nothing left for the server to guess.

import { bit, CELLS, digitsOf } from "../../board/grid.js";
import { layoutOf } from "../../board/layout.js";
import { player, settings } from "../../state/player.js";
import { today } from "../../state/today.js";
import { announce, toast } from "../../ui/notify.js";
import { styled } from "../../ui/styles.js";
import { gameTitle } from "../../wording/game.js";
import { text } from "../../words/game.js";
import { askToSignIn } from "../account/ask-to-sign-in.js";

/** @import {Given} from "../../play/outbox.js" */
/** @typedef {"value" | "corner" | "note" | "colour" | "palette"} Mode */

/** In the order of their keys: Z, X, C, V. @type {Mode[]} */
export const MODES = ["value", "corner", "note", "colour"];

export class Controls {
  /** The server keeps notes mode; the others are this page's. @type {Mode | null} */
  #mode = null;
  /** A spectator's selection, which the server does not take. @type {number[]} */
  #looking = [];
  #cursor = 0;
  /** The mode of a modifier key that is down. @type {Mode | null} */
  held = null;
  /** @type {number | "pairs"} */
  filter = 0;
  /** In digit-first entry, the digit that the next cell gets. */
  armed = 0;
  /** Once it has been fetched. @type {import("./palette.js").Palette | undefined} */
  palette;
  /** A racer's race, once it has been heard from. Null when they are out of it. @type {import("../../net/schema.js").Race | null | undefined} */
  race;
  /** @param {import("../../net/schema.js").Game} game */
  titleOf = (game) => gameTitle(game, today());

  /** @param {import("../../play/session.js").Session} session @param {() => void} redraw */
  constructor(session, redraw) {
    this.session = session;
    this.redraw = redraw;
  }

  get state() {
    return /** @type {import("../../play/predict.js").State} */ (this.session.state);
  }

  get game() {
    return this.state.game;
  }

  get inRace() {
    return !!this.game.race && this.race !== null;
  }

  get title() {
    return this.titleOf(this.inRace ? this.game : { ...this.game, race: null });
  }

  get layout() {
    return layoutOf(this.game.rules);
  }

  get watching() {
    return this.game.you.role === "spectator";
  }

  get editable() {
    return !this.watching && this.game.status === "playing";
  }

  get canHint() {
    return this.editable && !this.game.racing && this.game.gives_hints;
  }

  get canPause() {
    return !this.watching && !this.game.racing && this.game.status !== "solved";
  }

  get selection() {
    return this.watching ? this.#looking : this.game.you.selection;
  }

  /** The selected cell that the arrow keys move from. */
  get cursor() {
    return this.selection.includes(this.#cursor) ? this.#cursor : (this.selection[0] ?? this.#cursor);
  }

  get mode() {
    return this.#mode ?? (this.game.you.notes_mode ? "note" : "value");
  }

  /** The cells that the filter lights, if one is on. */
  get lit() {
    const { filter } = this;
    const passes = (/** @type {number} */ mask) =>
      filter === "pairs" ? digitsOf(mask).length === 2 : mask & bit(filter);
    return filter ? CELLS.filter((cell) => passes(this.game.candidates[cell])) : undefined;
  }

  /** @param {number[]} cells @param {number} [cursor] */
  select(cells, cursor = this.cursor) {
    if (this.game.status === "paused") return;
    this.#cursor = cursor;
    if (this.watching) this.#looking = cells;
    else this.session.send({ type: "select", cells: [...new Set(cells)] });
    this.redraw();
  }

  /** @param {Mode} mode */
  setMode(mode) {
    if (!this.editable) return;
    this.#mode = mode === "value" || mode === "note" ? null : mode;
    this.session.send({ type: "notes_mode", on: mode === "note" });
    announce(text.modes[mode]);
    this.redraw();
  }

  /** @param {Mode} mode */
  toggleMode(mode) {
    this.setMode(this.mode === mode ? "value" : mode);
  }

  /** @param {number | "pairs"} filter */
  toggleFilter(filter) {
    this.filter = this.filter === filter ? 0 : filter;
    if (this.lit) announce(text.litCells({ count: this.lit.length }));
    this.redraw();
  }

  /** A key of the pad. @param {number} digit */
  press(digit) {
    if (!settings.digitFirst || this.selection.length > 1) return this.enter(digit, this.held ?? this.mode);
    this.armed = this.armed === digit ? 0 : digit;
    this.redraw();
  }

  /** @param {number} digit @param {Mode} [mode] */
  enter(digit, mode = this.mode) {
    const { game, selection: cells } = this;
    if (mode === "colour") return this.mark(digit);
    if (this.mode === "palette" && mode !== "value" && mode !== "note")
      return this.palette?.type(digit, mode === "corner");
    if (digit > game.rules.size) return;
    if (mode === "value" && cells.length < 2) {
      const on = game.values[cells[0]] !== `${digit}`;
      return this.edit({ type: "enter", cells, digit, as: "value", on, clean: settings.clean });
    }
    const as = mode === "corner" ? mode : "note";
    const empty = cells.filter((cell) => game.values[cell] === "0");
    const has = (/** @type {number[]} */ masks) => empty.filter((cell) => masks[cell] & bit(digit)).length;
    if (as === "note" && settings.showCandidates) {
      return this.edit({ type: "disqualify", cells, digit, on: has(game.candidates) > 0 });
    }
    this.edit({ type: "enter", cells, digit, as, on: has(as === "note" ? game.notes : game.corner) < empty.length });
  }

  /** The same marker again takes it off. @param {number} marker */
  mark(marker) {
    const { game, selection: cells } = this;
    const again = cells.every((cell) => game.markers[cell] === marker && !game.second_markers?.[cell]);
    this.edit({ type: "mark", cells, marker: again ? 0 : marker });
  }

  erase() {
    if (this.mode === "colour" || this.mode === "palette") this.enter(0);
    else this.edit({ type: "erase", cells: this.selection });
  }

  /** @param {"undo" | "redo"} way */
  travel(way) {
    const move = this.state.history[way].at(-1);
    if (this.editable && move && !move.changes && this.session.cutOff) {
      toast(move.id ? text.travelWaits : text.needsServer);
      // With no id to name its Move, it might later take back something newer.
      if (!move.id) return;
    }
    this.edit({ type: way, of: move?.id });
  }

  togglePause() {
    if (this.canPause) this.session.send({ type: this.game.status === "paused" ? "resume" : "pause" });
  }

  /** Tells whether the server can be asked, and if not, says why. @param {string} [offline] What it says with no connection. */
  reachesServer(offline = text.needsServer) {
    if (player.signedOut || this.session.full) this.showWayOn();
    else if (this.session.cutOff) toast(offline);
    return !this.session.cutOff;
  }

  /** For moves that wait on the player: to sign in, or to make room on the server. */
  showWayOn() {
    const why = this.session.full;
    const opening = player.signedOut
      ? askToSignIn()
      : styled(import("./no-room.js")).then(({ openNoRoom }) => openNoRoom(why ?? ""));
    opening.catch((error) => toast(why ?? error.message));
  }

  /** @param {Given} command */
  edit(command) {
    if (!this.editable) return;
    const ignored = this.session.send(command) ?? "";
    const why = /** @type {Record<string, string>} */ (text.ignored)[ignored];
    if (why) (ignored === "no_selection" ? toast : announce)(why);
  }
}
