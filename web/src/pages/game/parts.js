// The small parts that the bar, the pad and the tools are made of.

import { h, icon } from "../../ui/dom.js";
import { text } from "../../words/game.js";

/** A button with an icon over its label. @param {string} label @param {string} path @param {() => unknown} onclick */
export const tool = (label, path, onclick, className = "") =>
  h("button", { class: `tool ${className}`, "--letters": label.length, onclick }, icon(path), h("span", {}, label));

/** @param {import("./controls.js").Controls} controls */
export function undoTool(controls) {
  const element = tool(text.undo, "M9 14 4 9l5-5M4 9h10.5a5.5 5.5 0 0 1 0 11H11", () => controls.travel("undo"));
  const draw = () => update(element, { "aria-disabled": !controls.editable || !controls.state.history.undo.length });
  return { element, draw };
}

/** Sets attributes, leaving alone those that are right already. @param {Element} element @param {Record<string, unknown>} attributes Null removes one. */
export function update(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
  }
}

/** @param {Node | null} node @param {string} words */
export function write(node, words) {
  if (node && node.textContent !== words) node.textContent = words;
}
