// The buttons that the pad, the palette and the tools have at their sides.

import { h, icon, update } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { text } from "../../words/game.js";

/** A button with an icon over its label. @param {string} label @param {string} path @param {() => unknown} onclick */
export const tool = (label, path, onclick, className = "") =>
  h("button", { class: `tool ${className}`, "--letters": label.length, onclick }, icon(path), h("span", {}, label));

/** @param {import("./controls.js").Controls} controls */
export function undoTool(controls) {
  const element = tool(text.undo, ICONS.undo, () => controls.travel("undo"));
  const draw = () => update(element, { "aria-disabled": !controls.editable || !controls.state.history.undo.length });
  return { element, draw };
}
