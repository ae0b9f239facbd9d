// Ties the import page's source, board and verdict together, so that nothing made by hand is lost without a way back.

import { amendVisit } from "../../state/tab.js";
import { callout } from "../../ui/controls.js";
import { fill, h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { announce } from "../../ui/notify.js";
import { regionFaults } from "../../wording/puzzle.js";
import { text } from "../../words/puzzle.js";
import { frame, heading } from "../site/frame.js";
import { REST_MS } from "../site/read.js";
import { createAbout } from "./about.js";
import { createCue } from "./cue.js";
import { createEditor } from "./editor.js";
import { watchHeadroom } from "./headroom.js";
import { createKeeper, hasKept, openKept } from "./kept.js";
import { addressOf } from "./model/address.js";
import { BLANK, isBlank } from "./model/draft.js";
import { resized } from "./model/revision.js";
import { regionFaultsOf } from "./model/tally.js";
import { opened, START } from "./model/typist.js";
import { createSourceBox } from "./source-box.js";
import { createUndo } from "./undo.js";
import { createVerdict } from "./verdict.js";

/** @import {Found} from "../site/read.js" */
/** @import {Draft} from "./model/draft.js" */
/** @import {Typing} from "./model/typist.js" */

/** A cage's sum follows its cells after a moment, and half of it would only have no solution. */
const DRAWING_REST_MS = 700;

/**
 * @param {HTMLElement} root
 * @param {Draft | string} initial A text is read first.
 * @param {AbortSignal} signal
 */
export function showImporter(root, initial, signal) {
  frame(root, text.title, "import");
  const draft = typeof initial === "string" ? BLANK : initial;
  /** @type {Typing} */
  let typing = history.state?.caret ? { draft, caret: { ...history.state.caret, entering: false } } : opened(draft);
  /** Whether the board holds more than a reading of the source. @type {boolean} */
  let byHand = history.state?.byHand ?? !isBlank(draft);
  /** Regions that are meant as they are, though they make no jigsaw. */
  let accepted = history.state?.accepted ?? JSON.stringify(draft.source && draft.rules?.regions);

  const keeper = createKeeper(draft);
  const undo = createUndo(() => ({ typing, byHand, text: sourceBox.text() }), arrive, signal);
  const clear = h("button", { class: "import-tool", onclick: clearAll }, icon(ICONS.trash), h("span", {}, text.clear));
  const cue = createCue(signal);
  const editor = createEditor(typing, onTyping, { tools: [...undo.buttons, clear], gist: cue.chip }, signal);
  const verdict = createVerdict(editor.point, cue.say);
  const result = cue.over(verdict.element);
  const about = createAbout();
  const sourceBox = createSourceBox({ onPuzzle, onNothing, onOverwrite }, signal);
  const earlier = h("button", { onclick: () => openKept(resume) }, text.goOn);

  function remember() {
    amendVisit({ caret: typing.caret, byHand, accepted }, addressOf(typing.draft));
    earlier.hidden = !isBlank(typing.draft) || !hasKept();
  }

  /** Half-drawn regions are explained, and not sent. @param {number} [delayMs] */
  function judge(delayMs) {
    const { draft } = typing;
    const faults = JSON.stringify(draft.rules?.regions) !== accepted && regionFaultsOf(draft);
    const accept = faults && faults.large.length === 0 && h("button", { onclick: acceptRegions }, text.acceptRegions);
    const unready = faults ? h("div", { class: "stack" }, callout("plain", regionFaults(faults)), accept) : undefined;
    if (faults) editor.point(faults.cells);
    verdict.show(draft, { delayMs, byHand, unready });
    about.show(draft.rules, delayMs);
  }

  function acceptRegions() {
    accepted = JSON.stringify(typing.draft.rules?.regions);
    verdict.element.focus({ preventScroll: true });
    editor.point([]);
    judge();
    remember();
  }

  /** @param {Typing} next @param {string} [run] */
  function onTyping(next, run) {
    const changed = addressOf(next.draft) !== addressOf(typing.draft);
    if (changed) undo.record({ typing, byHand }, run);
    else if (!run) undo.endRun();
    typing = next;
    if (changed) {
      byHand = !isBlank(next.draft);
      keeper.keep(next.draft);
      judge(next.caret.tool ? DRAWING_REST_MS : REST_MS);
    }
    result.classList.remove("floating");
    sourceBox.dismiss();
    remember();
  }

  /** @param {Typing} next @param {boolean} typed @param {boolean} [ready] To be played, more likely than typed on. @param {number} [delayMs] */
  function show(next, typed, ready = !typed, delayMs = 0) {
    [typing, byHand] = [next, typed];
    editor.set(next);
    result.classList.toggle("floating", ready && !next.caret.tool);
    judge(delayMs);
    remember();
  }

  /** @param {import("./model/history.js").Snapshot} step */
  function arrive(step) {
    if (step.text !== undefined) {
      sourceBox.reset(step.text);
      keeper.turnTo(step.typing.draft);
    }
    show(step.typing, step.byHand, !step.byHand, REST_MS);
  }

  /** Another puzzle takes the place of this one. @param {string} boxText What goes with this one. @param {string} [run] */
  function leave(boxText, run) {
    undo.record({ typing, byHand, text: boxText }, run);
    keeper.turnTo();
  }

  function onOverwrite() {
    undo.endRun();
    if (sourceBox.text().trim()) leave(sourceBox.text(), "reading");
  }

  /** The readings of a text that is being typed, and the picks from a list, make one step. @param {Found} found @param {string} before */
  function onPuzzle({ givens, position, rules, source, isDraft }, before) {
    leave(before, "reading");
    if (byHand) announce(text.replaced);
    accepted = JSON.stringify(isDraft && !source ? undefined : rules?.regions);
    show({ draft: { givens, position, rules, source }, caret: START }, false);
  }

  /** An earlier reading must go, or it would pass for this one. @param {string} before */
  function onNothing(before) {
    if (byHand || isBlank(typing.draft)) return byHand;
    leave(before, "reading");
    show({ draft: BLANK, caret: START }, false);
    return false;
  }

  function clearAll() {
    if (sourceBox.text() || !isBlank(typing.draft)) {
      leave(sourceBox.text());
      announce(text.cleared);
    }
    sourceBox.reset("");
    const { draft, caret } = typing;
    // A setter goes on at the same size, unless that is all there is to clear.
    const emptied = resized(BLANK, (caret.tool && draft.rules?.size) || 9);
    const next = addressOf(emptied) === addressOf(draft) ? BLANK : emptied;
    show({ draft: next, caret: { ...START, tool: caret.tool } }, false);
  }

  /** @param {Draft} kept */
  function resume(kept) {
    leave(sourceBox.text());
    sourceBox.reset("");
    keeper.turnTo(kept);
    show(opened(kept), true);
    clear.focus({ preventScroll: true });
  }

  const parts = [sourceBox.element, editor.element, result, earlier, about.credit, about.element, editor.help];
  fill(root, heading(text.title, text.lead), h("div", { class: "import-columns" }, parts));
  watchHeadroom(editor.board, sourceBox.element, result, signal);
  earlier.hidden = !hasKept();
  if (typeof initial !== "string") show(typing, byHand, !byHand || typing.caret.cursor === START.cursor);
  else if (initial) sourceBox.takeInstead(initial);
}
