// Ties the import page's source, board and verdict together, so that nothing typed by hand is lost without a way back.

import { puzzle as text } from "../../messages/puzzle.js";
import { amendVisit, loadForVisit, saveForVisit } from "../../state/drafts.js";
import { fill, h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { announce } from "../../ui/notify.js";
import { frame, heading } from "../site/frame.js";
import { REST_MS } from "../site/read.js";
import { createCue } from "./cue.js";
import { createEditor } from "./editor.js";
import { addressOf } from "./model/address.js";
import { BLANK, isBlank } from "./model/draft.js";
import { START } from "./model/typist.js";
import { createSource } from "./source.js";
import { createVerdict } from "./verdict.js";

/** @import {Draft} from "./model/draft.js" */
/** @import {Typing} from "./model/typist.js" */
/** What Undo brings back. @typedef {{typing: Typing, byHand: boolean, text: string, undone?: boolean}} Aside */

/**
 * @param {HTMLElement} root
 * @param {Draft | string} initial A text is read first.
 * @param {AbortSignal} signal
 */
export function showImporter(root, initial, signal) {
  frame(root, text.title, "import");
  /** @type {Typing} */
  let typing = { draft: typeof initial === "string" ? BLANK : initial, caret: history.state?.caret ?? START };
  /** Whether the board holds more than a reading of the source. @type {boolean} */
  let byHand = history.state?.byHand ?? !isBlank(typing.draft);
  /** @type {Aside | undefined} */
  let aside = loadForVisit("import.aside.v1");

  const undo = h("button", { class: "quiet", onclick: bringBack });
  const clear = h("button", { class: "quiet", onclick: clearAll }, text.clear);
  const editor = createEditor(typing, onTyping, [undo, clear], signal);
  const cue = createCue(signal);
  const verdict = createVerdict(editor.point, cue.say);
  const result = cue.over(verdict.element);
  const source = createSource({ onPuzzle, onNothing, onOverwrite: () => setAside(source.text()) }, signal);

  const remember = () => amendVisit({ caret: typing.caret, byHand }, addressOf(typing.draft));

  /** @param {Typing} next */
  function onTyping(next) {
    const changed = addressOf(next.draft) !== addressOf(typing.draft);
    typing = next;
    if (changed) byHand = !isBlank(next.draft);
    if (changed) verdict.show(next.draft, { delayMs: REST_MS });
    result.classList.remove("floating");
    source.dismiss();
    remember();
  }

  /** @param {Typing} next @param {boolean} typed @param {boolean} [ready] To be played, more likely than typed on. */
  function show(next, typed, ready = !typed) {
    [typing, byHand] = [next, typed];
    editor.set(next);
    result.classList.toggle("floating", ready);
    verdict.show(next.draft);
    remember();
  }

  /** @param {Aside | undefined} next */
  function keepAside(next) {
    aside = next;
    saveForVisit("import.aside.v1", aside);
    drawUndo();
  }

  function drawUndo() {
    fill(undo, aside?.undone ? text.redo : [icon(ICONS.undo), text.undo]).hidden = !aside;
  }

  /** A board typed by hand gives way only to another. @param {string} boxText */
  function setAside(boxText) {
    if (byHand || !aside?.byHand) keepAside({ typing, byHand, text: boxText });
  }

  /** @param {Draft} draft @param {string} before */
  function onPuzzle({ givens, position, rules, source }, before) {
    if (byHand) setAside(before);
    if (byHand) announce(text.replaced);
    show({ draft: { givens, position, rules, source }, caret: START }, false);
  }

  /** An earlier reading must go, or it would pass for this one. */
  function onNothing() {
    if (!byHand) show({ draft: BLANK, caret: START }, false);
    return byHand;
  }

  function clearAll() {
    if (source.text() || !isBlank(typing.draft)) {
      setAside(source.text());
      announce(text.cleared);
    }
    source.reset("");
    show({ draft: BLANK, caret: START }, false);
  }

  /** What was typed since changes places with it. */
  function bringBack() {
    if (!aside) return;
    const earlier = aside;
    if (document.activeElement === undo && !byHand) clear.focus();
    keepAside(byHand ? { typing, byHand, text: source.text(), undone: !earlier.undone } : undefined);
    source.reset(earlier.text);
    show(earlier.typing, earlier.byHand);
    announce(text.broughtBack);
  }

  fill(
    root,
    heading(text.title, text.lead),
    h("div", { class: "import-columns" }, source.element, editor.element, result, editor.help),
  );
  drawUndo();
  if (typeof initial !== "string") show(typing, byHand, !byHand || typing.caret.cursor === START.cursor);
  else if (initial) source.takeInstead(initial);
}
