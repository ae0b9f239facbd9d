// A board for typing in a puzzle, as from a newspaper: its givens, and then the digits that one has filled in. The
// toolbox for drawing a variant is fetched when it is first opened.

import { layoutOf } from "../../board/layout.js";
import { createRuledBoard } from "../../board/ruled.js";
import { explain, segments } from "../../ui/controls.js";
import { fill, h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { digitKey } from "../../ui/keys.js";
import { announce, toast } from "../../ui/notify.js";
import { styled } from "../../ui/styles.js";
import { cellName } from "../../wording/common.js";
import { text } from "../../words/puzzle.js";
import { pictureOf, textOf, valuesOf } from "./model/draft.js";
import { backspaced, canWrite, deleted, moved, switched, toggled, typed } from "./model/typist.js";
import { createPad } from "./pad.js";

/** @import {Typing} from "./model/typist.js" */

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -9, ArrowDown: 9 };
const PENCIL = "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4";

/** Whether what has the focus has its own use for the key. @param {KeyboardEvent} event */
export function isSpokenFor({ target, key }) {
  if (document.querySelector("dialog[open]")) return true;
  if (!(target instanceof Element)) return false;
  if (target.matches("[type=radio]")) return key === " " || key in ARROWS;
  return target.matches("textarea, input, select") || (/^( |Enter)$/.test(key) && target.matches("button, a"));
}

/**
 * @param {Typing} typing What it starts with.
 * @param {(typing: Typing, run?: string) => void} onChange Changes of one run make one step.
 * @param {{tools: HTMLElement[], gist: HTMLElement}} parts The tools stand above the board, and the gist beside the toolbox's guidance.
 * @param {AbortSignal} signal Ends its listening for keys, which it takes from anywhere on the page.
 */
export function createEditor(typing, onChange, { tools, gist }, signal) {
  const board = createRuledBoard(text.board);
  const layers = segments(text.typing, text.layers, typing.caret.layer, (layer) => change(switched(typing, layer)));
  const help = h("p", { class: "fine" });
  /** @type {number[]} */
  let suspects = [];
  /** @type {ReturnType<typeof import("./toolbox/toolbox.js").createToolbox> | undefined} */
  let toolbox;
  let fetching = false;
  /** The toolbox, while it has the board and the pad. */
  const drawer = () => (toolbox?.isDrawing() ? toolbox : undefined);

  function draw(shown = typing) {
    const { layer, cursor, tool } = shown.caret;
    if (tool && !toolbox) fetchToolbox();
    const drawing = tool ? toolbox?.show(shown) : undefined;
    board.draw({ ...pictureOf(shown.draft, suspects), selection: [cursor], ...drawing?.marks });
    board.grid.setAttribute("aria-activedescendant", board.cells[cursor].id);
    for (const radio of layers.querySelectorAll("input")) radio.checked = radio.value === layer;
    pad.draw(layoutOf(shown.draft.rules).size, drawing?.keys);
    pad.element.classList.toggle("own", layer === "own");
    element.classList.toggle("setting", !!tool && !!toolbox);
    element.classList.toggle("drawing", !!drawing);
    board.element.classList.toggle("margined", !!drawing?.needsMargins);
    if (opener.classList.contains("done") !== !!tool) labelOpener(!!tool);
    help.textContent = toolbox && drawing ? toolbox.keysHelp : text.typeHere[layer];
  }

  /** @param {boolean} isOpen */
  function labelOpener(isOpen) {
    opener.classList.toggle("done", isOpen);
    fill(opener, icon(isOpen ? ICONS.check : PENCIL), h("span", {}, isOpen ? text.done : text.variant));
  }

  async function fetchToolbox() {
    if (fetching) return;
    fetching = true;
    try {
      const { createToolbox } = await styled(import("./toolbox/toolbox.js"));
      toolbox = createToolbox({ board, now: () => typing, change, draw }, signal);
      layers.after(h("div", { class: "toolbox-openers" }, toolbox.openers));
      board.element.before(toolbox.strip);
      pad.element.before(h("div", { class: "toolbox-status" }, toolbox.guidanceLine, gist), toolbox.regionKeys);
      draw();
    } catch (error) {
      toast(explain(error));
      if (typing.caret.tool && !signal.aborted) change(toggled(typing));
    }
    fetching = false;
  }

  /** @param {Typing} next */
  function set(next) {
    if (textOf(next.draft) !== textOf(typing.draft)) suspects = [];
    typing = next;
    draw();
  }

  /** @param {Typing} next @param {string} [run] */
  function change(next, run) {
    set(next);
    onChange(next, run);
  }

  /** @param {Typing} next The outcome of a key that writes or erases. */
  function edit(next) {
    const cell = next.caret.typedAt ?? next.caret.cursor;
    if (canWrite(next, cell)) announce(text.typed({ cell: cellName(cell), digit: Number(valuesOf(next.draft)[cell]) }));
    else toast(text.isGiven);
    change(next);
  }

  /** @param {number} digit */
  function press(digit) {
    const { size } = layoutOf(typing.draft.rules);
    if (drawer()) toolbox?.press(digit);
    else if (digit > size) toast(text.noSuchDigit({ size }));
    else edit(typed(typing, digit));
  }

  const erase = () => (drawer() ? toolbox?.erase() : edit(backspaced(typing)));

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || isSpokenFor(event) || fetching) return;
    const { key } = event;
    const digit = !drawer() && (key === " " || key === ".") ? 0 : digitKey(event)?.digit;
    const target = key in ARROWS ? typing.caret.cursor + ARROWS[key] : undefined;
    if (drawer()?.onKey(event, target)) draw();
    else if (target !== undefined) change(moved(typing, target));
    else if (key === "Delete") edit(deleted(typing));
    else if (key === "Backspace") erase();
    else if (digit !== undefined) press(digit);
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
    element.addEventListener("click", () => drawer() || change(moved(typing, cell)));
  }
  const pad = createPad({ press, erase, remove: () => toolbox?.remove() });
  const opener = h("button", { class: "import-tool", onclick: () => change(toggled(typing)) });
  const bar = h("div", { class: "import-tools" }, layers, tools, opener);
  const element = h("div", { class: "stack import-editor", onmousedown }, bar, board.element, pad.element);

  labelOpener(false);
  draw();
  return {
    element,
    board: board.element,
    help,
    set,
    /** @param {number[]} cells */
    point(cells) {
      suspects = cells;
      // A stroke that is under way stays on show.
      if (!drawer()) draw();
    },
  };
}
