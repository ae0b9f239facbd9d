// A board for typing in a puzzle, as from a newspaper: its givens, and then the digits that one has filled in.

import { DIGITS } from "../../board/grid.js";
import { createRuledBoard } from "../../board/ruled.js";
import { puzzle as text } from "../../messages/puzzle.js";
import { segments } from "../../ui/controls.js";
import { digitKey } from "../../ui/digit-key.js";
import { h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { announce, toast } from "../../ui/notify.js";
import { pictureOf, valuesOf } from "./model/draft.js";
import { backspaced, canWrite, deleted, moved, switched, typed } from "./model/typist.js";

/** @import {Typing} from "./model/typist.js" */

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -9, ArrowDown: 9 };

/** Whether what has the focus has its own use for the key. @param {KeyboardEvent} event */
function isSpokenFor({ target, key }) {
  if (document.querySelector("dialog[open]")) return true;
  if (!(target instanceof Element)) return false;
  if (target.matches("[type=radio]")) return key === " " || key in ARROWS;
  return target.matches("textarea, input, select") || (key === " " && target.matches("button"));
}

/**
 * @param {Typing} typing What it starts with.
 * @param {(typing: Typing) => void} onChange
 * @param {HTMLElement[]} tools They stand above the board.
 * @param {AbortSignal} signal Ends its listening for keys, which it takes from anywhere on the page.
 */
export function createEditor(typing, onChange, tools, signal) {
  const board = createRuledBoard(text.board);
  const layers = segments(text.typing, text.layers, typing.caret.layer, (layer) => change(switched(typing, layer)));
  const help = h("p", { class: "fine" });
  /** @type {number[]} */
  let suspects = [];

  function draw() {
    const { layer, cursor } = typing.caret;
    board.draw({ ...pictureOf(typing.draft, suspects), selection: [cursor] });
    board.grid.setAttribute("aria-activedescendant", board.cells[cursor].id);
    for (const radio of layers.querySelectorAll("input")) radio.checked = radio.value === layer;
    pad.classList.toggle("own", layer === "own");
    help.textContent = text.typeHere[layer];
  }

  /** @param {Typing} next */
  function set(next) {
    if (next.draft.givens !== typing.draft.givens) suspects = [];
    typing = next;
    draw();
  }

  /** @param {Typing} next */
  function change(next) {
    set(next);
    onChange(next);
  }

  /** @param {Typing} next The outcome of a key that writes or erases. */
  function edit(next) {
    const cell = next.caret.typedAt ?? next.caret.cursor;
    if (canWrite(next, cell)) announce(text.typed(cell, Number(valuesOf(next.draft)[cell])));
    else toast(text.isGiven);
    change(next);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || isSpokenFor(event)) return;
    const digit = event.key === " " || event.key === "." ? 0 : digitKey(event)?.digit;
    if (event.key in ARROWS) change(moved(typing, typing.caret.cursor + ARROWS[event.key]));
    else if (event.key === "Delete") edit(deleted(typing));
    else if (event.key === "Backspace") edit(backspaced(typing));
    else if (digit !== undefined) edit(typed(typing, digit));
    else return;
    event.preventDefault();
    board.grid.focus({ preventScroll: true });
  }

  /** A tap leaves the keys with the board, so that Space is a blank and not a second press. @param {MouseEvent} event */
  function onmousedown(event) {
    event.preventDefault();
    board.grid.focus({ preventScroll: true });
  }

  board.grid.tabIndex = 0;
  board.grid.removeAttribute("aria-multiselectable");
  addEventListener("keydown", onKey, { signal });
  for (const [cell, element] of board.cells.entries()) {
    element.addEventListener("click", () => change(moved(typing, cell)));
  }
  const pad = h(
    "div",
    { class: "import-pad", role: "group", "aria-label": text.pad },
    DIGITS.map((digit) => h("button", { class: "import-digit", onclick: () => edit(typed(typing, digit)) }, digit)),
    h("button", { "aria-label": text.erase, onclick: () => edit(backspaced(typing)) }, icon(ICONS.erase)),
    h("button", { class: "import-blank", onclick: () => edit(typed(typing, 0)) }, text.blank),
  );
  const bar = h("div", { class: "row import-tools" }, layers, tools);

  draw();
  return {
    element: h("div", { class: "stack import-editor", onmousedown }, bar, board.element, pad),
    help,
    set,
    /** @param {number[]} cells */
    point(cells) {
      suspects = cells;
      draw();
    },
  };
}
