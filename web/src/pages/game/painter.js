// What the palette does. It aims at the cell itself or at one digit, and a colour goes there in the selected cells.
// Each link of a chain keeps either its cell or its digit, so the next candidate is one tap away.

import { markerOf, markersOf } from "../../board/colours.js";
import { bit, digitsOf } from "../../board/grid.js";
import { settings } from "../../state/player.js";
import { announce, toast } from "../../ui/notify.js";
import { text } from "../../words/colours.js";

export class Painter {
  /** The digit that takes colours, or 0 for the cell itself. */
  target = 0;
  /** Whether a touch on the board colours it. */
  brush = settings.digitFirst;
  /** The colour that was last chosen, and the one before it. */
  recent = [2, 3];

  /** @param {import("./controls.js").Controls} controls */
  constructor(controls) {
    this.controls = controls;
  }

  /** The small digits that these cells show. @param {number[]} cells */
  pencilled(cells) {
    const { notes, corner, candidates } = this.controls.game;
    return cells.reduce((mask, cell) => mask | corner[cell] | (settings.showCandidates ? candidates : notes)[cell], 0);
  }

  /** The selected cells that have the target. */
  get cells() {
    return this.controls.selection.filter((cell) => !this.target || this.pencilled([cell]) & bit(this.target));
  }

  /** Whether the target has this colour in all of them. @param {number} marker */
  has(marker) {
    const { cells, target } = this;
    const { game } = this.controls;
    const of = (/** @type {number} */ cell) => (target ? [markerOf(game, cell, target)] : markersOf(game, cell));
    return marker > 0 && cells.length > 0 && cells.every((cell) => of(cell).includes(marker));
  }

  /** @param {number} target */
  aim(target) {
    this.target = target;
    this.controls.redraw();
  }

  /** Aims from the keyboard, where the same digit again leads back to the cell. @param {number} digit */
  turnTo(digit) {
    if (digit > this.controls.game.rules.size) return;
    this.aim(digit === this.target ? 0 : digit);
    announce(this.target ? text.candidate({ digit: this.target }) : text.cell);
  }

  /** Goes round the selection's small digits and the cell itself. */
  turn() {
    this.turnTo(digitsOf(this.pencilled(this.controls.selection)).find((digit) => digit > this.target) ?? 0);
  }

  /** @param {number} marker */
  dip(marker) {
    if (marker !== this.recent[0]) this.recent = [marker, this.recent[0]];
    this.controls.redraw();
  }

  /** The same colour again takes it off, and 0 takes off any. @param {number} marker */
  paint(marker) {
    const { controls, cells, target: digit } = this;
    const on = !this.has(marker);
    if (!controls.editable) return;
    if (!digit) controls.edit(marker ? { type: "add_marker", cells, marker, on } : { type: "mark", cells, marker });
    else if (controls.selection.length && !cells.length)
      toast(text.notPencilled({ digit, showsCandidates: settings.showCandidates }));
    else controls.edit({ type: "mark_candidate", cells, digit, marker: on ? marker : 0 });
  }
}
