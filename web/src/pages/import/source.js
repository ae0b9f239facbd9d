// The import page's text box and file chooser, with what was read from them: a refusal, warnings, or a list.

import { common } from "../../messages/common.js";
import { puzzle as text } from "../../messages/puzzle.js";
import { Problem } from "../../net/api.js";
import { amendVisit, loadForVisit, saveForVisit } from "../../state/drafts.js";
import { action, callout, explain, field, VERBATIM } from "../../ui/controls.js";
import { fill, h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { createPicker } from "./picker.js";
import { REST_MS, read, warningsOf } from "./read.js";

/** @import {Draft} from "./draft.js" */
/** @import {Reading} from "../../net/schema.js" */
/** `unread` marks a text that the server has yet to answer for. @typedef {{text: string, unread?: boolean, reading?: Reading, refusal?: string}} Source */

/**
 * @typedef {object} Listener
 * @property {(draft: Draft, before: string) => void} onPuzzle One was read or picked. `before` is the text that it replaces.
 * @property {() => boolean} onNothing The source holds none. It answers whether the board stays as it is.
 * @property {() => void} onOverwrite The box is about to lose its text.
 */

/** @param {Listener} listener @param {AbortSignal} signal */
export function createSource({ onPuzzle, onNothing, onOverwrite }, signal) {
  /** @type {Source} */
  let source = loadForVisit("import.source.v1") ?? { text: "" };
  /** The text as it was when the server last answered for it. */
  let settled = source.unread ? "" : source.text;
  let latest = 0;
  let timer = 0;
  const box = h("textarea", { class: "input mono", rows: 3, placeholder: text.sourceShort, ...VERBATIM, oninput });
  const file = h("input", { type: "file", hidden: true, onchange: onFile });
  const outcome = h("div", { class: "stack", role: "status" });
  const choices = h("div");

  /** Whatever was being read no longer counts. @param {Source} next */
  function keep(next) {
    latest++;
    clearTimeout(timer);
    source = next;
    if (!source.text || source.reading) box.classList.remove("typed");
    saveForVisit("import.source.v1", source);
  }

  /** @param {number} chosen @param {{boardKept?: boolean, retry?: HTMLElement | false}} [extras] */
  function draw(chosen, { boardKept, retry } = {}) {
    const { reading, refusal } = source;
    const puzzles = reading?.puzzles ?? [];
    const refused = refusal && callout("bad", boardKept ? `${refusal} ${text.boardKept}` : refusal);
    fill(outcome, refused, retry, reading && warningsOf(reading));
    fill(choices, puzzles.length > 1 && createPicker(puzzles, chosen, pick)).hidden = puzzles.length < 2;
  }

  /** @param {number} chosen */
  function pick(chosen) {
    amendVisit({ chosen });
    if (source.reading) onPuzzle(source.reading.puzzles[chosen], settled);
  }

  /** @param {string | File} content */
  async function take(content) {
    const turn = ++latest;
    const blank = typeof content === "string" && !content.trim();
    const [reading, error] = await (blank ? Promise.resolve(undefined) : read(content)).then(
      (found) => /** @type {const} */ ([found]),
      (problem) => /** @type {const} */ ([undefined, problem]),
    );
    if (turn !== latest || signal.aborted) return;
    const unread = error instanceof Problem && error.passing && error.status !== 413;
    keep({ text: box.value, unread, reading, refusal: error && explain(error) });
    pick(0);
    const retry =
      unread &&
      h(
        "div",
        {},
        action({}, common.retry, () => take(content)),
      );
    draw(0, { boardKept: !reading && onNothing(), retry });
    settled = box.value;
  }

  /** Replaces whatever is in the box. @param {string | File} content */
  function takeInstead(content) {
    if (box.value.trim()) onOverwrite();
    box.value = typeof content === "string" ? content : "";
    keep({ text: box.value, unread: true });
    take(content);
  }

  /** @param {InputEvent} event */
  function oninput({ inputType }) {
    const pasted = inputType === "insertFromPaste";
    keep({ text: box.value, unread: true });
    box.classList.toggle("typed", !pasted && !!box.value);
    timer = setTimeout(() => take(box.value), pasted ? 0 : REST_MS);
  }

  function onFile() {
    if (file.files?.[0]) takeInstead(file.files[0]);
    file.value = "";
  }

  /** @param {Event} event */
  function onOffer(event) {
    event.preventDefault();
    takeInstead(/** @type {CustomEvent} */ (event).detail);
  }

  addEventListener("puzzleoffer", onOffer, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  box.value = source.text;
  draw(history.state?.chosen ?? 0);
  if (source.unread && source.text) take(source.text);
  const chooseFile = h("button", { onclick: () => file.click() }, icon(ICONS.inbox), text.chooseFile);
  return {
    element: h(
      "div",
      { class: "card stack import-source" },
      h("div", { class: "row fields" }, field(text.source, box), chooseFile, file),
      h("p", { class: "fine" }, text.sourceHelp),
      outcome,
      choices,
    ),
    text: () => box.value,
    takeInstead,
    /** Puts a text in the box without reading it, and drops what was read before. @param {string} content */
    reset(content) {
      box.value = settled = content;
      keep({ text: content });
      draw(0);
    },
  };
}
