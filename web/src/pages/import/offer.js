// Offers to play a puzzle that was pasted or dropped, showing first what was read.

import { sleep } from "../../net/sleep.js";
import { amendVisit, loadForVisit, saveForVisit, visit } from "../../state/tab.js";
import { explain } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { toast } from "../../ui/notify.js";
import { text } from "../../words/puzzle.js";
import { read, remarksOf } from "../site/read.js";
import { createPicker } from "./picker.js";
import { createPreview } from "./preview.js";

/** @import {Read as Reading} from "../site/read.js" */

/** How long the dialog waits for its verdict, so as to open at its final size. */
const VERDICT_WAIT_MS = 1000;

/** @type {HTMLDialogElement | undefined} */
let current;
let latest = 0;

/** @param {Reading} reading @param {number} first The puzzle to show. */
async function openOffer(reading, first) {
  const turn = ++latest;
  const { puzzles } = reading;
  const preview = createPreview();
  const openedOn = visit();
  // Of one plain puzzle, its game holds everything.
  const worthReturningTo = puzzles.length > 1 || !!puzzles[0].position || !!puzzles[0].rules;

  /** @param {number} chosen */
  const remember = (chosen) => amendVisit({ offer: worthReturningTo && { chosen } });

  /** @param {number} chosen */
  function show(chosen) {
    preview.show(puzzles[chosen]);
    remember(chosen);
  }

  await Promise.race([preview.show(puzzles[first]), sleep(VERDICT_WAIT_MS)]);
  if (turn !== latest || history.state?.visit !== openedOn) return;
  remember(first);
  current?.close();
  const { name, rules } = puzzles[0];
  const dialog = openDialog(
    text.offerTitle,
    puzzles.length > 1
      ? createPicker(puzzles, first, show)
      : name && name !== rules?.title && h("p", { class: "muted" }, name),
    remarksOf(reading),
    preview.parts,
  );
  current = dialog;
  dialog.classList.add("import-offer");
  // Leaving the page closes it too, but by then the history has moved on, and Back finds the offer as it was.
  dialog.addEventListener("close", () => {
    if (current === dialog && history.state?.visit === openedOn) amendVisit({ offer: false });
  });
}

/** Brings back the offer that was open when this page was left or reloaded. */
export function reopen() {
  const reading = loadForVisit("offer.v1");
  if (reading && history.state.offer) openOffer(reading, history.state.offer.chosen);
}

/** A page that reads puzzles itself takes the offer by cancelling the `puzzleoffer` event. @param {string | File} source */
export async function offer(source) {
  if (!dispatchEvent(new CustomEvent("puzzleoffer", { detail: source, cancelable: true }))) return;
  try {
    const reading = await read(source);
    saveForVisit("offer.v1", reading);
    await openOffer(reading, 0);
  } catch (error) {
    toast(explain(error));
  }
}
