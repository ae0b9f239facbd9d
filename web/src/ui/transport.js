// Moves through a sequence of positions: a slider, back, play, forward, and the speed.

import { text } from "../words/controls.js";
import { fill, h, icon } from "./dom.js";
import { ICONS } from "./icons.js";
import { useStyles } from "./styles.js";

useStyles("ui/transport.css");

const SPEEDS = [0.5, 1, 2, 4, 16];
/** Quicker than this, a tick passes several positions instead. */
const SHORTEST_TICK_MS = 30;

/**
 * @param {object} sequence
 * @param {string} sequence.label The slider's name.
 * @param {number} sequence.last Positions run from 0 to this.
 * @param {number} sequence.paceMs How long a position stays at normal speed.
 * @param {(index: number, playing: boolean) => string} sequence.show Draws a position, and says what it is.
 * @param {Node} [sequence.marks] Drawn along the slider.
 */
export function createTransport({ label, last, paceMs, show, marks }) {
  let index = 0;
  let timer = 0;
  const slider = h("input", {
    type: "range",
    min: 0,
    max: last,
    "aria-label": label,
    oninput: (event) => jump(event.target.valueAsNumber),
  });
  const options = SPEEDS.map((value) => h("option", { value, selected: value === 1 }, text.times({ factor: value })));
  const speed = h("select", { class: "input", "aria-label": text.speed }, options);
  const toggle = h("button", { class: "primary", onclick: () => (timer ? jump(index) : play()) });

  /** @param {number} to */
  function draw(to) {
    index = Math.max(0, Math.min(last, to));
    slider.value = `${index}`;
    slider.style.setProperty("--part", `${index / (last || 1)}`);
    slider.setAttribute("aria-valuetext", show(index, timer !== 0));
  }

  function drawToggle() {
    toggle.setAttribute("aria-label", timer ? text.pause : text.play);
    fill(toggle, icon(timer ? ICONS.pause : ICONS.play));
  }

  function stop() {
    clearTimeout(timer);
    timer = 0;
    drawToggle();
  }

  /** @param {number} to */
  function jump(to) {
    stop();
    draw(to);
  }

  /** @param {number} to */
  function tick(to) {
    if (to >= last) return jump(last);
    const wait = paceMs / Number(speed.value);
    const stride = Math.ceil(SHORTEST_TICK_MS / wait);
    timer = setTimeout(() => tick(index + stride), wait * stride);
    draw(to);
  }

  function play() {
    tick(index === last ? 0 : index + 1);
    drawToggle();
  }

  jump(0);
  const element = h(
    "div",
    { class: "transport" },
    h("div", { class: "transport-slider" }, marks, slider),
    h("button", { "aria-label": text.back, onclick: () => jump(index - 1) }, icon(ICONS.back)),
    toggle,
    h("button", { "aria-label": text.forward, onclick: () => jump(index + 1) }, icon(ICONS.forward)),
    speed,
  );
  return { element, jump, stop };
}
