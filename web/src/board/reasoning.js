// A step's words, one part at a time, with the drawing on the board in step.

import { fill, h, icon } from "../ui/dom.js";
import { ICONS } from "../ui/icons.js";
import { announce } from "../ui/notify.js";
import { useStyles } from "../ui/styles.js";
import { text } from "../words/reasoning.js";
import { withCellNames } from "./cell-names.js";
import { legendOf } from "./legend.js";

useStyles("board/reasoning.css");

/** @import {Step} from "../net/schema.js" */

/** No part is longer, so what is this short needs no paging. */
const SHORT_WORDS = 40;
/** @type {Record<string, number | undefined>} */
const WAYS = { ArrowLeft: -1, ArrowRight: 1 };

/** The words of each turn of the pager: a step's parts, or all of a short one. @param {Step} step */
export const pagesOf = (step, everyPart = false) =>
  step.parts && (everyPart || step.text.split(/\s+/).length > SHORT_WORDS)
    ? step.parts.map((part) => part.text)
    : [step.text];

/**
 * A technique's name, as a link to its lesson if it has one.
 * @param {{name: string, lesson?: string | null}} technique @param {() => void} [onclick]
 */
export const linkedName = ({ name, lesson }, onclick) =>
  lesson
    ? h("a", { class: "lesson-link", href: `/learn/${lesson}`, title: text.lesson, onclick }, name, icon(ICONS.book))
    : name;

/**
 * Put `element` on the page. Then for each step, draw it on the board first, and show it here:
 *
 *     const board = createExhibit({ numbered: true });
 *     const reasoning = createReasoning(board, { everyPart: true });
 *     board.draw(position, step);
 *     reasoning.show(step);
 *
 * It keeps the height of the step's longest part, so nothing moves as the parts turn. It reads out a part that the
 * player turns to, so keep it out of any live region.
 * @param {Pick<import("./overlay.js").Overlay, "showPart" | "light">} board An exhibit or an overlay.
 * @param {object} [options]
 * @param {boolean} [options.everyPart] Pages even a short step, which is otherwise shown whole.
 * @param {(part: number, isLast: boolean) => void} [options.onPart] Told of each part that comes on show, the first
 *   too. A step that is shown whole is part 0, and the last.
 */
export function createReasoning(board, { everyPart = false, onPart } = {}) {
  /** @type {string[]} */
  let pages = [];
  let part = 0;
  /** @type {(label: string, path: string, way: number) => HTMLElement} */
  const key = (label, path, way) => h("button", { "aria-label": label, onclick: () => turn(way) }, icon(path));
  const [previous, next] = [key(text.previous, ICONS.back, -1), key(text.next, ICONS.forward, 1)];
  const place = h("span");
  const words = h("div", { class: "reasoning-words" });
  const pager = h("div", { class: "reasoning-pager", hidden: true, onkeydown }, previous, place, next);
  const symbols = h("div");
  const legend = h("details", { class: "reasoning-legend", hidden: true }, h("summary", {}, text.legend), symbols);

  /** @param {number} to */
  function goTo(to) {
    part = Math.max(0, Math.min(pages.length - 1, to));
    const isLast = part === pages.length - 1;
    for (const [index, page] of [...words.children].entries()) page.classList.toggle("turned", index !== part);
    for (const name of words.querySelectorAll(".held")) name.classList.remove("held");
    place.textContent = text.partOf({ number: part + 1, total: pages.length });
    // A disabled button would drop the keyboard's focus.
    previous.setAttribute("aria-disabled", `${part === 0}`);
    next.setAttribute("aria-disabled", `${isLast}`);
    board.showPart(pages.length > 1 ? part : undefined);
    if (pages.length) onPart?.(part, isLast);
  }

  const spoken = () =>
    pages.length > 1
      ? text.spokenPart({ number: part + 1, total: pages.length, words: pages[part] })
      : (pages[0] ?? "");

  /** @param {number} way */
  function turn(way) {
    if (!pages[part + way]) return false;
    goTo(part + way);
    announce(spoken());
    return true;
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const way = WAYS[event.key];
    if (!way || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    turn(way);
  }

  return {
    /** The words, the pager while there are several parts, and the legend, folded. */
    element: h("div", { class: "reasoning" }, words, pager, legend),
    /** The pieces of `element`, for a caller with a layout of its own. */
    words,
    pager,
    legend,
    /** @param {Step | null} step Null empties it. @param {number} [from] The part to start at. Infinity is the last. */
    show(step, from = 0) {
      pages = step ? pagesOf(step, everyPart) : [];
      fill(words, ...pages.map((page) => withCellNames(page, board.light)));
      fill(symbols, step && legendOf(step));
      pager.hidden = pages.length < 2;
      legend.hidden = !step;
      goTo(from);
    },
    /** Turns on (1) or back (-1), as the pager does, and tells whether there was a part to turn to. */
    turn,
    /** Turns the parts with the left and right arrows. The pager has it already; give it to any other element. */
    onkeydown,
    /** The part on show, in words to announce. `show` itself says nothing. */
    spoken,
    /** The part on show, from 0. */
    get part() {
      return part;
    },
  };
}
