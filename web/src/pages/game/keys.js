// The keyboard. Digits, arrows and shortcuts with Ctrl work anywhere on the page; single letters only on the board.

import { columnOf, rowOf } from "../../board/grid.js";
import { ARROWS, digitKey, keyName } from "../../ui/keys.js";
import { announce } from "../../ui/notify.js";
import { text } from "../../words/game.js";
import { MODES } from "./controls.js";

/**
 * @param {HTMLElement} grid
 * @param {import("./controls.js").Controls} controls
 * @param {import("./screen.js").Extras} extras
 * @param {AbortSignal} signal
 */
export function listenToKeys(grid, controls, extras, signal) {
  /** @param {"row" | "column" | "box"} kind */
  function readOut(kind) {
    const houses = controls.layout.houses[kind];
    const index = houses.findIndex((house) => house.includes(controls.cursor));
    const values = houses[index]?.map((cell) => Number(controls.game.values[cell]));
    if (!values) return;
    announce(
      controls.game.status === "paused"
        ? text.paused
        : text.house[kind]({ number: index + 1, digits: values.map((value) => value || text.blank).join(", ") }),
    );
  }

  /** @type {Record<string, ((shifted: boolean) => unknown) | undefined>} */
  const onBoard = {
    ...Object.fromEntries([..."zxcv"].map((key, index) => [key, () => controls.setMode(MODES[index])])),
    " ": () => controls.setMode(MODES[(MODES.indexOf(controls.mode) + 1) % MODES.length]),
    m: () => controls.setMode("palette"),
    n: () => controls.toggleMode("note"),
    h: extras.advanceHint,
    a: extras.anotherStep,
    p: () => controls.togglePause(),
    "?": extras.keyList,
    r: () => readOut("row"),
    l: () => readOut("column"),
    b: () => readOut("box"),
  };

  /** @param {number[]} arrow @param {boolean} extending */
  function move([down, right], extending) {
    const { cursor, selection } = controls;
    const { size } = controls.layout;
    const wrap = (/** @type {number} */ place) => (place + size) % size;
    const cell = selection.length ? wrap(rowOf(cursor) + down) * 9 + wrap(columnOf(cursor) + right) : cursor;
    controls.select(extending ? [...selection, cell] : [cell], cell);
    grid.focus();
  }

  /** @param {KeyboardEvent} event @returns {(() => unknown) | undefined} */
  function actionOf(event) {
    const { ctrlKey, metaKey, shiftKey } = event;
    const key = keyName(event);
    const number = digitKey(event);
    if (number) {
      const { digit, shifted, onPad } = number;
      // Cmd with a digit is the browser's. On Windows, Shift turns a number pad's digit into "End" and the like.
      if (metaKey) return;
      const hiddenShift =
        onPad && key !== `${digit}` && (event.getModifierState("NumLock") || controls.held === "corner");
      const mode = ctrlKey ? "note" : shifted || hiddenShift ? "corner" : controls.mode;
      if (digit === 0) return ctrlKey ? undefined : () => event.repeat || controls.erase();
      return () => event.repeat || controls.enter(digit, mode);
    }
    if (ctrlKey || metaKey) {
      if (key === "z" || key === "y") return () => controls.travel(key === "y" || shiftKey ? "redo" : "undo");
      return key === "a" ? () => controls.select(controls.layout.cells) : undefined;
    }
    const arrow = ARROWS[event.key];
    if (arrow) return () => move(arrow, shiftKey);
    if (key === "delete" || key === "backspace") return () => event.repeat || controls.erase();
    if (key === "escape") return () => extras.closeHint() || controls.select([]);
    if (event.target !== grid) return;
    if (key === "contextmenu" || (key === "f10" && shiftKey)) return extras.cellMenu;
    const action = onBoard[key];
    return action && (() => event.repeat || action(shiftKey));
  }

  /** @param {import("./controls.js").Mode | null} mode */
  function hold(mode) {
    if (controls.held === mode) return;
    controls.held = mode;
    controls.redraw();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const within = (/** @type {string} */ selector) =>
      event.target instanceof Element && event.target.closest(selector);
    if (within("dialog, [role=menu], input, textarea")) return hold(null);
    const scrolling = ARROWS[event.key] && within(".hint-text");
    const action = event.type === "keydown" && !event.altKey && !scrolling && actionOf(event);
    if (!event.code.startsWith("Numpad")) hold(event.ctrlKey ? "note" : event.shiftKey ? "corner" : null);
    if (!action) return;
    event.preventDefault();
    action();
  }

  addEventListener("keydown", onKey, { signal });
  addEventListener("keyup", onKey, { signal });
  addEventListener("blur", () => hold(null), { signal });
}
