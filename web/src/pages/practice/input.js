// Turns taps, clicks and keys on an open exercise into changes of its marks.

import { columnOf, rowOf } from "../../board/grid.js";
import { ARROWS, digitKey } from "../../ui/keys.js";
import { isSecondTap } from "../../ui/second-tap.js";
import { padLights, withCell, withDigit, withLight } from "./marks.js";
import { takesPaint, withPaint } from "./paints.js";

/** @import {Marks} from "./marks.js" */
/**
 * What the board's input and the pad work on.
 * @typedef {object} Desk
 * @property {import("../../net/schema.js").Exercise} exercise
 * @property {Marks} marks
 * @property {(marks: Marks) => void} mark
 * @property {() => void} clear
 * @property {() => unknown} check
 * @property {() => unknown} reveal
 */

/** What a key of the pad does. @param {Desk} desk @param {number} digit */
export function press({ marks, exercise, mark }, digit) {
  mark(padLights(marks) ? withLight(marks, digit) : withDigit(marks, digit, exercise));
}

/** @param {import("../../board/board.js").Board} board @param {Desk} desk @param {AbortSignal} signal */
export function listen({ grid, cells }, desk, signal) {
  let cursor = 40;
  /** Whether the keys have the cursor. A pointer needs none. */
  let keyed = false;

  /** @param {number} cell @param {boolean} byKey */
  function moveTo(cell, byKey) {
    [cursor, keyed] = [cell, byKey];
    grid.setAttribute("aria-activedescendant", cells[cell].id);
    grid.style.setProperty("--row", `${rowOf(cell)}`);
    grid.style.setProperty("--column", `${columnOf(cell)}`);
    grid.classList.toggle("keyed", keyed);
  }

  const select = () => desk.mark(withCell(desk.marks, cursor, desk.exercise));
  const paint = () => desk.mark(withPaint(desk.marks, cursor, desk.exercise));
  const choose = () => (desk.marks.painting ? paint() : select());

  /** @param {MouseEvent} event */
  function onClick(event) {
    const cell = cells.indexOf(/** @type {HTMLElement} */ (event.target));
    // Two quick taps are the way to the second colour.
    if (cell < 0 || (isSecondTap(event) && !desk.marks.painting)) return;
    moveTo(cell, false);
    choose();
  }

  /** A mouse is fine enough to hit one candidate. @param {MouseEvent} event */
  function onRightClick(event) {
    const cell = cells.indexOf(/** @type {HTMLElement} */ (event.target));
    if (cell < 0 || !desk.exercise.needs_candidates || !matchMedia("(pointer: fine)").matches) return;
    event.preventDefault();
    const { x, y, width } = cells[cell].getBoundingClientRect();
    const third = (/** @type {number} */ offset) => Math.max(0, Math.min(2, Math.floor((3 * offset) / width)));
    const digit = 3 * third(event.clientY - y) + third(event.clientX - x) + 1;
    const alone = { ...desk.marks, cells: [cell] };
    const marks = withDigit(alone, digit, desk.exercise);
    if (marks !== alone) desk.mark(marks);
  }

  /** From anywhere on the page, so that an exercise needs no Tab. @param {number} down @param {number} right */
  function step(down, right) {
    grid.focus();
    moveTo(((rowOf(cursor) + down + 9) % 9) * 9 + ((columnOf(cursor) + right + 9) % 9), true);
  }

  /** @param {number} digit */
  function type(digit) {
    const isAtCursor = keyed && document.activeElement === grid && desk.exercise.values[cursor] === "0";
    if (!isAtCursor) return press(desk, digit);
    if (!desk.marks.cells.includes(cursor)) select();
    desk.mark(withDigit(desk.marks, digit, desk.exercise));
  }

  /** @type {Record<string, (() => unknown) | undefined>} */
  const onBoard = {
    " ": () => {
      moveTo(cursor, true);
      choose();
    },
    Enter: desk.check,
    Escape: () => desk.mark({ ...desk.marks, cells: [] }),
    Delete: desk.clear,
    Backspace: desk.clear,
    c: () => {
      moveTo(cursor, true);
      if (takesPaint(desk.exercise)) paint();
    },
    p: () => desk.exercise.needs_candidates && desk.mark(withLight(desk.marks, "pairs")),
  };

  /** @param {KeyboardEvent} event @returns {(() => unknown) | undefined} */
  function actionOf(event) {
    const { digit, shifted } = digitKey(event) ?? {};
    if (digit) return () => event.repeat || (shifted ? desk.mark(withLight(desk.marks, digit)) : type(digit));
    const [down, right] = ARROWS[event.key] ?? [];
    if (down !== undefined) return () => step(down, right);
    if (event.target !== grid) return;
    const action = onBoard[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    return action && (() => event.repeat || action());
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey || document.querySelector("dialog[open]")) return;
    const action = actionOf(event);
    if (!action) return;
    event.preventDefault();
    action();
  }

  grid.tabIndex = 0;
  moveTo(cursor, false);
  grid.addEventListener("click", onClick, { signal });
  grid.addEventListener("contextmenu", onRightClick, { signal });
  grid.addEventListener("focus", () => moveTo(cursor, grid.matches(":focus-visible")), { signal });
  addEventListener("keydown", onKey, { signal });
  signal.addEventListener("abort", () => {
    for (const name of ["tabindex", "aria-activedescendant"]) grid.removeAttribute(name);
  });
}
