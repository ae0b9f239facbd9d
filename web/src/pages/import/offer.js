// Offers to play a puzzle that was pasted or dropped, showing first what was read.

import { createExhibit } from "../../board/exhibit.js";
import { conflictsOf } from "../../board/grid.js";
import { puzzle as text } from "../../messages/puzzle.js";
import { explain } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { toast } from "../../ui/notify.js";
import { createPicker } from "./picker.js";
import { read, warningsOf } from "./read.js";
import { createVerdict } from "./verdict.js";

/** @import {Reading} from "../../net/schema.js" */

/** @type {HTMLDialogElement | undefined} */
let dialog;

/** @param {Reading} reading */
function openOffer(reading) {
  const { puzzles } = reading;
  const board = createExhibit();
  const verdict = createVerdict();
  const edit = h("a", { class: "button quiet" }, text.edit);

  /** @param {string} givens */
  function show(givens) {
    board.draw({ givens, conflicts: conflictsOf(givens) });
    verdict.show(givens);
    edit.href = `/import?puzzle=${givens}&edit`;
  }

  show(puzzles[0].givens);
  dialog?.close();
  dialog = openDialog(
    text.offerTitle,
    puzzles.length > 1 ? createPicker(puzzles, show) : puzzles[0].name && h("p", { class: "muted" }, puzzles[0].name),
    h("div", { class: "import-preview" }, board.element),
    warningsOf(reading),
    verdict.element,
    edit,
  );
}

/** A page that reads puzzles itself takes the offer by cancelling the `puzzleoffer` event. @param {string | File} source */
export async function offer(source) {
  if (!dispatchEvent(new CustomEvent("puzzleoffer", { detail: source, cancelable: true }))) return;
  try {
    openOffer(await read(source));
  } catch (error) {
    toast(explain(error));
  }
}
