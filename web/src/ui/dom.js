// Builds and changes elements. Strings become text nodes, never markup, so whatever people type stays text.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {{[name: string]: string | number | boolean | null | undefined | ((event: any) => unknown)}} Attributes */

/**
 * Functions listen (`onclick`), `--names` are style properties, and false or null is left out, but for `aria-*`.
 * @template {HTMLElement | SVGElement} E
 * @param {E} element @param {Attributes} attributes @param {(Child | Child[])[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) continue;
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, `${value}`);
    else if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
    else element.setAttribute(name, `${value}`);
  }
  return fill(element, ...children);
}

/** Replaces the children. @template {Element} E @param {E} element @param {...(Child | Child[])} children */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {string[]} */ (children.flat().filter((child) => child || child === 0)));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag @param {Attributes} [attributes] @param {...(Child | Child[])} children
 */
export const h = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag @param {Attributes} [attributes] @param {...(Child | Child[])} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** A line drawing in a 24 by 24 box. @param {string} d Its path. */
export const icon = (d) => svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d }));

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
