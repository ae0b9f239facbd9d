// Mouse, pen and touch on the board. Cells are found by position, so a grid line belongs to the nearest one.

import { digitsOf } from "../../board/grid.js";
import { settings } from "../../state/player.js";

const LONG_PRESS_MS = 450;

/**
 * A press, measured in cells from the board's corner.
 * @typedef {object} Press
 * @property {number} pointer
 * @property {number} cell
 * @property {{x: number, y: number}} last Where it began, until it becomes a drag.
 * @property {boolean} adding
 * @property {boolean} dragging
 */

/**
 * @param {import("../../board/board.js").Board} board
 * @param {import("./controls.js").Controls} controls
 * @param {() => void} openMenu
 */
export function listenToPointer({ element, frame, grid, cells: elements }, controls, openMenu) {
  const { size } = controls.layout;
  /** @type {Press | null} */
  let press = null;
  let timer = 0;
  let longPressed = false;
  /** The cells of the last two presses; -1 for one that was no plain click of a mouse. */
  let clicks = [-1, -1];

  /** @param {MouseEvent} event */
  function pointOf({ clientX, clientY }) {
    const { left, top, width } = frame.getBoundingClientRect();
    return { x: ((clientX - left) / width) * size, y: ((clientY - top) / width) * size };
  }
  const index = (/** @type {number} */ along) => Math.min(size - 1, Math.max(0, Math.floor(along)));
  const cellAt = (/** @type {{x: number, y: number}} */ { x, y }) => index(y) * 9 + index(x);

  function release() {
    clearTimeout(timer);
    press = null;
  }

  /** @param {number} cell */
  function menuFor(cell) {
    release();
    controls.select(controls.selection.includes(cell) ? controls.selection : [cell], cell);
    openMenu();
  }

  element.addEventListener("pointerdown", (event) => {
    release();
    longPressed = false;
    if (event.button) return;
    const last = pointOf(event);
    const cell = cellAt(last);
    const mouse = event.pointerType === "mouse";
    const adding = event.ctrlKey || event.metaKey || event.shiftKey;
    const { selection } = controls;
    press = { pointer: event.pointerId, cell, last, adding, dragging: false };
    clicks = [clicks[1], mouse && !adding ? cell : -1];
    grid.focus({ preventScroll: true });
    // A finger inside the selection may be asking for its menu, so that waits for the finger to lift.
    if (!selection.includes(cell)) controls.select(adding ? [...selection, cell] : [cell], cell);
    else if (adding) controls.select(selection.filter((other) => other !== cell));
    else if (mouse) controls.select([cell], cell);
    if (mouse) return;
    timer = setTimeout(() => {
      longPressed = true;
      menuFor(cell);
    }, LONG_PRESS_MS);
  });

  element.addEventListener("pointermove", (event) => {
    if (press?.pointer !== event.pointerId) return;
    // The button was let go outside the board.
    if (event.pointerType === "mouse" && !event.buttons) return release();
    const [from, to] = [press.last, pointOf(event)];
    const distance = Math.hypot(to.x - from.x, to.y - from.y);
    if (!press.dragging && distance < 0.5) return;
    clearTimeout(timer);
    const cells = press.dragging || press.adding ? [...controls.selection] : [press.cell];
    Object.assign(press, { dragging: true, last: to });
    // A quick drag jumps over cells, and a diagonal one grazes corners that it does not mean.
    const steps = Math.ceil(distance * 8);
    for (let step = 1; step <= steps; step++) {
      const point = { x: from.x + ((to.x - from.x) * step) / steps, y: from.y + ((to.y - from.y) * step) / steps };
      if (Math.hypot(point.x - index(point.x) - 0.5, point.y - index(point.y) - 0.5) < 0.5) cells.push(cellAt(point));
    }
    controls.select(cells, cells.at(-1));
  });

  element.addEventListener("pointerup", (event) => {
    if (press?.pointer !== event.pointerId) return;
    const { cell, adding, dragging } = press;
    release();
    if (adding || dragging) return;
    controls.select([cell], cell);
    if (settings.digitFirst && controls.armed) controls.enter(controls.armed);
  });

  // Assistive software may activate a cell with a bare click.
  for (const [cell, target] of elements.entries()) {
    target.addEventListener("click", (event) => event.detail || controls.select([cell], cell));
  }

  element.addEventListener("pointercancel", release);
  // Else Chromium takes a quick drag for a fling, despite `touch-action`, and spends the next tap on stopping it.
  element.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault(), { passive: false });
  // Else lifting the finger would click whatever the menu has put under it.
  element.addEventListener("touchend", (event) => longPressed && event.cancelable && event.preventDefault());
  element.addEventListener("mousedown", (event) => event.preventDefault());

  element.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (!longPressed) menuFor(cellAt(pointOf(event)));
  });

  element.addEventListener("dblclick", () => {
    const [first, cell] = clicks;
    if (cell < 0 || first !== cell || (settings.digitFirst && controls.armed)) return;
    const digits = digitsOf(controls.game.candidates[cell]);
    if (digits.length === 1) controls.enter(digits[0], "value");
  });
}
