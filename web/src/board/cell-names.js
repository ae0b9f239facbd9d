// Words in which a cell's name, such as r4c7, lights that cell. The names stay plain text for a screen reader, and
// share one tab stop, from which the arrow keys go through them.

import { h } from "../ui/dom.js";
import { useStyles } from "../ui/styles.js";
import { text } from "../words/board.js";

useStyles("board/reasoning.css");

/** As this language writes one. A script with no spaces may run right up to it. */
const PATTERN = [text.coordinates.down, text.coordinates.across].map((part) => part({ number: "[1-9]" })).join("");
const NAME = new RegExp(`(?<!\\w)(${PATTERN})(?!\\w)`);
/** @type {Record<string, number | undefined>} */
const WAYS = { ArrowLeft: -1, ArrowRight: 1 };

/**
 * A paragraph of any words about a board. A name lights its cell while it is hovered or focused, and from a touch until
 * the next.
 * @param {string} words
 * @param {(cells: number[]) => void} light An overlay's or an exhibit's.
 */
export function withCellNames(words, light) {
  /** @type {HTMLElement[]} */
  const names = [];

  function point(name = names.find((each) => each.matches(".held"))) {
    const [row, column] = name?.textContent?.match(/\d/g) ?? [];
    light(name ? [9 * (Number(row) - 1) + Number(column) - 1] : []);
  }

  /** @param {HTMLElement} [name] */
  function hold(name) {
    for (const each of names) each.classList.toggle("held", each === name);
    point();
  }

  /** @param {KeyboardEvent} event @param {HTMLElement} name */
  function onKey(event, name) {
    const way = WAYS[event.key];
    if (!way || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    const next = names[(names.indexOf(name) + way + names.length) % names.length];
    next.tabIndex = 0;
    next.focus();
    if (next !== name) name.removeAttribute("tabindex");
  }

  /** @param {string} written */
  function nameOf(written) {
    /** @type {HTMLElement} */
    const name = h(
      "span",
      {
        class: "cell-name",
        tabindex: names.length ? null : 0,
        onpointerenter: (event) => event.pointerType === "mouse" && point(name),
        onpointerleave: (event) => event.pointerType === "mouse" && point(),
        // The keys stay with whatever had them, such as the board.
        onmousedown: (event) => event.preventDefault(),
        onclick: () => hold(name),
        onfocus: () => hold(name),
        onblur: () => hold(),
        onkeydown: (event) => onKey(event, name),
      },
      written,
    );
    names.push(name);
    return name;
  }

  const pieces = words.split(NAME).map((piece, index) => (index % 2 ? nameOf(piece) : piece));
  return h("p", { onclick: (event) => names.includes(event.target) || hold() }, pieces);
}
