// A second tap never hits what replaced the button. When a tap changes what is under the finger, a clear shield covers
// that spot for a moment. A button that stays as it was, such as Undo, can be tapped as fast as anyone likes.

import { h } from "./dom.js";

/** Longer than a double tap takes, and shorter than reading what has appeared. */
const SHIELDED_MS = 500;
/** A slow server's answer may bring the change. */
const WATCHED_MS = 5000;
const CONTROLS = "button, a, label, summary";

/** @param {Element} control */
const nameOf = (control) => control.getAttribute("aria-label") ?? control.textContent;

let stopWatching = () => {};

/** @param {MouseEvent} tap @param {Element} control */
function watch({ clientX: x, clientY: y }, control) {
  const name = nameOf(control);
  const shield = h("div", { class: "shield", "--x": `${x}px`, "--y": `${y}px` });
  const observer = new MutationObserver(onChange);
  let timer = setTimeout(stop, WATCHED_MS);
  let raised = false;

  function stop() {
    clearTimeout(timer);
    observer.disconnect();
    shield.remove();
  }

  /** @param {number} ms */
  function lowerIn(ms) {
    clearTimeout(timer);
    timer = setTimeout(stop, ms);
  }

  function onChange() {
    if (!raised) {
      if (control.contains(document.elementFromPoint(x, y)) && nameOf(control) === name) return;
      raised = true;
      lowerIn(SHIELDED_MS);
    }
    // Outside an open dialog, nothing can be hit.
    const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    if (shield.parentNode !== top) top.append(shield);
  }

  shield.addEventListener("pointerdown", () => lowerIn(WATCHED_MS));
  shield.addEventListener("pointerup", () => lowerIn(SHIELDED_MS));
  shield.addEventListener("mousedown", (event) => event.preventDefault());
  observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  stopWatching = stop;
}

export function guardSecondTaps() {
  /** @param {Event} event */
  const onShield = ({ target }) => target instanceof Element && target.matches(".shield");
  /** @param {MouseEvent} event */
  function onClick(event) {
    const control = event.target instanceof Element && event.target.closest(CONTROLS);
    // A key press is a click too, but one with no place.
    if (!control || !event.detail) return;
    stopWatching();
    watch(event, control);
  }
  addEventListener("pointerdown", (event) => onShield(event) || stopWatching(), { capture: true });
  addEventListener("click", onClick, { capture: true });
}
