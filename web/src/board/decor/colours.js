// A setter's colours, which were chosen for white paper. In the dark theme light and dark change places, and hues stay.

import { useStyles } from "../../ui/styles.js";

useStyles("board/decor/colours.css");

/** @typedef {number[]} Colour Red, green, blue and opacity, each from 0 to 1. */

/** The dark theme's `--surface`, and how light its `--ink` is. */
const NIGHT = [0.11, 0.125, 0.165];
const NIGHT_INK = 0.92;
/** A colour under digits is at least so light. */
const LEGIBLE = 0.62;

/** @param {string} hex With 3, 4, 6 or 8 digits. @returns {Colour} */
function read(hex) {
  const digits = hex.length > 5 ? hex.slice(1) : hex.slice(1).replace(/./g, "$&$&");
  return (`${digits}ff`.match(/../g) ?? []).slice(0, 4).map((pair) => Number.parseInt(pair, 16) / 255);
}

/** @param {Colour} colour */
const lightOf = ([red, green, blue]) => 0.3 * red + 0.59 * green + 0.11 * blue;
/** @param {Colour} colour */
const written = ([red, green, blue, opacity]) =>
  `rgb(${[red, green, blue].map((part) => Math.round(255 * Math.min(1, Math.max(0, part)))).join(" ")} / ${opacity.toFixed(2)})`;
/** @param {Colour} colour @param {(part: number, at: number) => number} change */
const changed = (colour, change) => [...colour.slice(0, 3).map(change), colour[3]];

/** @param {Colour} colour */
function paled(colour) {
  const strength = Math.min(1, (1 - LEGIBLE) / (1 - lightOf(colour)));
  return changed(colour, (part) => 1 - (1 - part) * strength);
}

/** @param {Colour} colour @param {number[]} range How far it stands out from the paper, unless it is the paper's white. */
function byNight(colour, [least, most]) {
  const light = lightOf(colour);
  const isPaper = Math.min(...colour.slice(0, 3)) > 0.97;
  const dark = isPaper ? 0 : Math.min(most, Math.max(least, 1 - light));
  return changed(
    colour,
    (part, at) => NIGHT[at] + dark * (NIGHT_INK - lightOf(NIGHT)) + (most < 1 ? 0.45 : 0.7) * (part - light),
  );
}

/**
 * Gives a shape its colours for both themes. colours.css picks one.
 * @template {SVGElement} E
 * @param {E} shape @param {{fill?: string, stroke?: string, ink?: string}} own
 * @param {("fill" | "stroke")[]} [behindDigits] These are paled until digits can be read on them.
 */
export function colours(shape, own, behindDigits = []) {
  for (const [part, hex] of Object.entries(own)) {
    if (!hex) continue;
    const isBehind = behindDigits.some((each) => each === part);
    const colour = isBehind ? paled(read(hex)) : read(hex);
    shape.classList.add(`own-${part}`);
    shape.style.setProperty(`--day-${part}`, written(colour));
    const range = [part === "fill" ? 0.1 : isBehind ? 0.2 : 0.45, isBehind ? 0.28 : 1];
    shape.style.setProperty(`--night-${part}`, written(byNight(colour, range)));
  }
  return shape;
}
