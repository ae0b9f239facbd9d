// A second tap never hits what replaced the button. When a tap changes what is under the finger, a clear shield covers
// that spot for a moment. A button that stays as it was, such as Undo, can be tapped as fast as anyone likes.

import { h } from "./dom.js";

const DOUBLE_TAP_MS = 350;
/** Longer than a double tap takes, and shorter than reading what has appeared. */
const SHIELDED_MS = 500;
/** A longer press is no tap. */
const PRESSED_MS = 1500;
/** A slow server's answer may bring the change. */
const WATCHED_MS = 5000;
/** After a stall, a timer may run before a tap that has waited through it. So this last part has a timer of its own. */
const CATCH_UP_MS = 100;
const CONTROLS = "button, a, label, summary";

/** @param {Element} control */
const nameOf = (control) => control.getAttribute("aria-label") ?? control.textContent;

/** @param {MouseEvent} tap @param {Element} control */
function watch({ clientX: x, clientY: y }, control) {
  const name = nameOf(control);
  const shield = h("div", { class: "shield", "--x": `${x}px`, "--y": `${y}px` });
  const observer = new MutationObserver(onChange);
  const listening = new AbortController();
  let timer = setTimeout(stop, WATCHED_MS);
  let raised = false;
  let pressed = false;

  function stop() {
    clearTimeout(timer);
    observer.disconnect();
    listening.abort();
    shield.remove();
  }

  function stopLater() {
    clearTimeout(timer);
    const ms = raised ? (pressed ? PRESSED_MS : SHIELDED_MS) : WATCHED_MS;
    timer = setTimeout(() => {
      timer = setTimeout(stop, CATCH_UP_MS);
    }, ms - CATCH_UP_MS);
  }

  /** @param {MutationRecord[]} changes */
  function onChange(changes) {
    if (!raised) {
      // Looking lays the page out, and what is only said aloud moves nothing.
      if (changes.every(({ target }) => target === document.getElementById("announcer"))) return;
      if (control.contains(document.elementFromPoint(x, y)) && nameOf(control) === name) return;
      raised = true;
      stopLater();
    }
    // Outside an open dialog, nothing can be hit.
    const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    if (shield.parentNode !== top) top.append(shield);
  }

  /** A tap hits what is there when it lifts, so the watch lasts through a second press. @param {PointerEvent} event */
  function onPointer({ type, target }) {
    pressed = type === "pointerdown";
    if (pressed && !(target instanceof Node && (raised ? shield : control).contains(target))) stop();
    else stopLater();
  }

  for (const type of /** @type {const} */ (["pointerdown", "pointerup", "pointercancel"])) {
    addEventListener(type, onPointer, { capture: true, signal: listening.signal });
  }
  shield.addEventListener("mousedown", (event) => event.preventDefault());
  observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  return stop;
}

/** @type {MouseEvent | undefined} */
let lastTap;

/** @param {MouseEvent} tap */
const hitBy = ({ target }) => /** @type {Element} */ (target).closest("button, .cell");

/**
 * For what toggles, where nothing is replaced and the second of a double tap would take the first back.
 * @param {MouseEvent} tap @param {number} [reach] In pixels, where one element has many spots.
 */
export function isSecondTap(tap, reach = Infinity) {
  const first = lastTap;
  lastTap = tap;
  if (!first || hitBy(tap) !== hitBy(first) || tap.timeStamp - first.timeStamp >= DOUBLE_TAP_MS) return false;
  // A key press is a click too.
  return (tap.detail > 0 || tap.type !== "click") && Math.hypot(tap.x - first.x, tap.y - first.y) < reach;
}

/** @type {MouseEvent | undefined} */
let repeated;

/** For quick work, which is over before the second click of a double click would do it again. @param {MouseEvent} click */
export const isRepeat = (click) => click === repeated;

export function guardSecondTaps() {
  let stopWatching = () => {};
  /** @type {Element | false | null} */
  let before = null;
  /** @param {MouseEvent} event */
  function onClick(event) {
    const control = event.target instanceof Element && event.target.closest(CONTROLS);
    repeated = event.detail > 1 && control === before ? event : undefined;
    before = control;
    // A key press is a click too, but one with no place.
    if (!control || !event.detail) return;
    stopWatching();
    stopWatching = watch(event, control);
  }
  addEventListener("click", onClick, { capture: true });
}
