// The import page. `?puzzle=` is the link that starts a puzzle afresh; with `&edit` it opens for correction.

import { createExhibit } from "../../board/exhibit.js";
import { conflictsOf } from "../../board/grid.js";
import { puzzle as text } from "../../messages/puzzle.js";
import { callout, explain, field, VERBATIM } from "../../ui/controls.js";
import { fill, h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { frame, heading } from "../site/frame.js";
import { createEditor, EMPTY } from "./editor.js";
import { createPicker } from "./picker.js";
import { read, warningsOf } from "./read.js";
import { createVerdict } from "./verdict.js";

/** How long typing must rest before the server is asked. */
const REST_MS = 350;

/** @param {HTMLElement} root @param {string} givens */
function showLinked(root, givens) {
  frame(root, text.sharedTitle, "site-prompt import-linked");
  const board = createExhibit();
  const verdict = createVerdict();
  board.draw({ givens, conflicts: conflictsOf(givens) });
  verdict.show(givens);
  const edit = h("a", { class: "button quiet", href: `/import?puzzle=${givens}&edit` }, text.edit);
  fill(
    root,
    h("h1", {}, text.sharedTitle),
    h("div", { class: "import-preview" }, board.element),
    verdict.element,
    edit,
  );
}

/** @param {HTMLElement} root @param {string} initial */
function showImporter(root, initial) {
  frame(root, text.title);
  const verdict = createVerdict();
  const outcome = h("div", { class: "stack", role: "status" });
  const choices = h("div", { hidden: true });
  let latest = 0;
  let timer = 0;

  /** @param {string} givens @param {number} [delayMs] */
  function judge(givens, delayMs) {
    verdict.show(givens, delayMs);
    // A reload, or Back from the game, then finds what was typed.
    history.replaceState(null, "", givens === EMPTY ? "/import" : `/import?puzzle=${givens}&edit`);
  }
  const editor = createEditor((givens) => judge(givens, REST_MS));
  editor.element.addEventListener("click", () => verdict.element.classList.remove("floating"));

  /** @param {string} givens */
  function show(givens) {
    editor.set(givens);
    verdict.element.classList.add("floating");
    judge(givens);
  }

  /** @param {string | File} source @param {boolean} whole It came at once, so nobody is typing in the box. */
  async function take(source, whole) {
    const turn = ++latest;
    const nothing = { puzzles: [{ givens: EMPTY }], warnings: [], format: "" };
    const [reading, refusal] = await (source ? read(source) : Promise.resolve(nothing)).then(
      (found) => /** @type {const} */ ([found, ""]),
      (error) => /** @type {const} */ ([nothing, explain(error)]),
    );
    if (turn !== latest) return;
    const several = reading.puzzles.length > 1;
    fill(outcome, refusal ? callout("bad", refusal) : warningsOf(reading));
    fill(choices, several && createPicker(reading.puzzles, show)).hidden = !several;
    show(reading.puzzles[0].givens);
    const plain = reading !== nothing && !several && !outcome.hasChildNodes();
    if (whole && plain) editor.element.firstElementChild?.scrollIntoView({ block: "nearest" });
  }

  /** Replaces whatever is in the box. @param {string | File} source */
  function takeInstead(source) {
    clearTimeout(timer);
    box.value = typeof source === "string" ? source : "";
    take(source, true);
  }

  const box = h("textarea", { class: "input mono", rows: 3, ...VERBATIM });
  box.addEventListener("input", (event) => {
    const pasted = event instanceof InputEvent && event.inputType === "insertFromPaste";
    clearTimeout(timer);
    timer = setTimeout(() => take(box.value.trim() && box.value, pasted), pasted ? 0 : REST_MS);
  });
  const file = h("input", { type: "file", hidden: true });
  file.addEventListener("change", () => {
    if (file.files?.[0]) takeInstead(file.files[0]);
    file.value = "";
  });
  const source = h(
    "div",
    { class: "card stack" },
    field(text.source, box),
    h("p", { class: "fine" }, text.sourceHelp),
    h(
      "div",
      { class: "row" },
      h("button", { onclick: () => file.click() }, icon(ICONS.inbox), text.chooseFile),
      h("button", { class: "quiet", onclick: () => takeInstead("") }, text.clear),
      file,
    ),
    outcome,
    choices,
  );
  const typing = h("div", { class: "stack import-typing" }, editor.element, h("p", { class: "fine" }, text.typeHere));
  fill(
    root,
    heading(text.title, text.lead),
    h("div", { class: "site-split import-columns" }, source, verdict.element, typing),
  );

  /** @param {Event} event */
  function onOffer(event) {
    event.preventDefault();
    takeInstead(/** @type {CustomEvent} */ (event).detail);
  }
  addEventListener("puzzleoffer", onOffer);
  if (isGrid(initial)) show(initial);
  else if (initial) takeInstead(initial);
  return () => {
    latest++;
    clearTimeout(timer);
    removeEventListener("puzzleoffer", onOffer);
  };
}

/** @param {string} puzzle */
const isGrid = (puzzle) => /^\d{81}$/.test(puzzle);

/** @param {HTMLElement} root */
export function mount(root) {
  const query = new URLSearchParams(location.search);
  const puzzle = query.get("puzzle") ?? "";
  return isGrid(puzzle) && !query.has("edit") ? showLinked(root, puzzle) : showImporter(root, puzzle);
}
