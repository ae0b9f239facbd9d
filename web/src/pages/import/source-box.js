// The import page's text box and file chooser, with what was read from them: a refusal, warnings, or a list.

import { Problem } from "../../net/api.js";
import { amendVisit, loadForVisit, saveForVisit } from "../../state/tab.js";
import { action, callout, explain, field, VERBATIM } from "../../ui/controls.js";
import { fill, h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { sentences } from "../../wording/lists.js";
import { text as common } from "../../words/common.js";
import { LANGUAGE } from "../../words/language.js";
import { text } from "../../words/puzzle.js";
import { REST_MS, read, remarksOf } from "../site/read.js";
import { createPicker } from "./picker.js";

/** @import {Found, Read as Reading} from "../site/read.js" */
/**
 * `unread` marks a text that the server has yet to answer for. Beside that, or a refusal, `reading` is an earlier list.
 * @typedef {{text: string, unread?: boolean, reading?: Reading, refusal?: string, language?: string}} Source
 */

/**
 * @typedef {object} Listener
 * @property {(found: Found, before: string) => void} onPuzzle One was read or picked. `before` is the text that it replaces.
 * @property {(before: string) => boolean} onNothing The source holds none. It answers whether the board stays as it is.
 * @property {() => void} onOverwrite A paste or a file is about to take the place of what is in the box.
 */

/** @param {Listener} listener @param {AbortSignal} signal */
export function createSourceBox({ onPuzzle, onNothing, onOverwrite }, signal) {
  /** @type {Source} */
  let source = loadForVisit("import.source.v1") ?? { text: "" };
  /** The text as it was when the server last answered for it. */
  let settled = source.unread ? "" : source.text;
  let latest = 0;
  let timer = 0;
  let chosen = history.state?.chosen ?? 0;
  /** Whether the box holds the text that the reading came from, or an edit of it. */
  let readFromBox = !!source.text && !source.unread && !source.refusal;
  const box = h("textarea", { class: "input mono", rows: 3, placeholder: text.sourceShort, ...VERBATIM, oninput });
  // On a phone it is one line, until there is something in it to correct.
  box.addEventListener("click", () => source.refusal && box.value && box.classList.add("typed"));
  const file = h("input", { type: "file", hidden: true, onchange: onFile });
  const refused = h("div", { class: "import-refusal", role: "status" });
  const warnings = h("div", { role: "status" });
  const choices = h("div");

  /** Whatever was being read no longer counts. @param {Source} next */
  function keep(next) {
    latest++;
    clearTimeout(timer);
    source = { ...next, language: LANGUAGE };
    if (!source.text || !(source.unread || source.refusal)) box.classList.remove("typed");
    saveForVisit("import.source.v1", source);
  }

  /** A list outlasts whatever fails to replace it. */
  const list = () => (source.reading && source.reading.puzzles.length > 1 ? source.reading : undefined);

  /** @param {string | false} [kept] Says what a refusal has left alone. @param {HTMLElement | false} [retry] */
  function draw(kept, retry) {
    const { reading, refusal } = source;
    const puzzles = reading?.puzzles ?? [];
    const ways = h(
      "div",
      { class: "row" },
      retry,
      h("button", { class: "import-dismiss", onclick: close }, common.close),
    );
    fill(refused, refusal && callout("bad", sentences(refusal, kept), ways));
    fill(warnings, reading && remarksOf(reading));
    fill(choices, puzzles.length > 1 && createPicker(puzzles, chosen, pick)).hidden = puzzles.length < 2;
  }

  /** Takes away a refusal that lies over the board, as it does on a phone. */
  function dismiss() {
    if (!source.refusal || getComputedStyle(refused).position !== "absolute") return;
    source = { ...source, refusal: undefined, unread: false };
    saveForVisit("import.source.v1", source);
    fill(refused);
  }

  function close() {
    dismiss();
    chooseFile.focus();
  }

  /** @param {number} index */
  function pick(index) {
    chosen = index;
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
    const earlier = reading || (blank && readFromBox) ? undefined : list();
    readFromBox = !!reading && !!box.value;
    keep({ text: box.value, unread, reading: reading ?? earlier, refusal: error && explain(error) });
    if (!earlier) pick(0);
    const kept = earlier ? text.listKept : !reading && onNothing(settled) && text.boardKept;
    draw(kept, unread && action({}, common.retry, () => take(content)));
    settled = box.value;
  }

  /** Has what was said of the text said again in this page's language. The board stays as it is. */
  async function reword() {
    const before = source;
    const next = await read(before.text).then(
      (reading) => ({ reading }),
      (error) => error instanceof Problem && !error.passing && { refusal: before.refusal && explain(error) },
    );
    if (!next || source !== before || signal.aborted) return;
    keep({ ...before, ...(before.reading || "refusal" in next ? next : {}) });
    draw(list() && text.listKept);
  }

  /** Replaces whatever is in the box. @param {string | File} content */
  function takeInstead(content) {
    onOverwrite();
    box.value = typeof content === "string" ? content : "";
    keep({ text: box.value, unread: true, reading: list() });
    take(content);
  }

  /** @param {InputEvent} event */
  function oninput({ inputType }) {
    const pasted = inputType === "insertFromPaste";
    keep({ text: box.value, unread: true, reading: list() });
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
  draw(list() && text.listKept);
  if (source.unread && source.text) take(source.text);
  else if (source.text && source.language !== LANGUAGE) reword();
  const chooseFile = h("button", { onclick: () => file.click() }, icon(ICONS.inbox), text.chooseFile);
  return {
    element: h(
      "div",
      { class: "card stack import-source" },
      h("div", { class: "row fields" }, field(text.source, box), chooseFile, file),
      refused,
      h("p", { class: "fine" }, text.sourceHelp),
      warnings,
      choices,
    ),
    text: () => box.value,
    takeInstead,
    dismiss,
    /** Puts a text in the box without reading it, and drops what was read before. @param {string} content */
    reset(content) {
      box.value = settled = content;
      keep({ text: content });
      draw();
    },
  };
}
