// The card that holds a hint's words and buttons. Its size is the panel's, and only the words scroll, so no button
// moves as they change.

import { withCellNames } from "../../../board/cell-names.js";
import { createReasoning, linkedName } from "../../../board/reasoning.js";
import { fill, h, icon, update, write } from "../../../ui/dom.js";
import { ICONS } from "../../../ui/icons.js";
import { useStyles } from "../../../ui/styles.js";
import { text as common } from "../../../words/common.js";
import { text as gameText } from "../../../words/game.js";
import { text } from "../../../words/hint.js";

useStyles("pages/game/hint/hint.css");

/** How much of the words' last line lies under More. */
const FADE_PX = 20;

/** @typedef {[label: string, act: (() => unknown) | null]} Key A button with nothing to do is greyed. */
/**
 * @typedef {object} Face
 * @property {string} title
 * @property {import("../../../net/schema.js").Step} [step] It is explained, and its name links to its lesson.
 * @property {number} [part] Where a new step's explanation starts.
 * @property {string[]} lines They follow any explanation.
 * @property {Key} next
 * @property {Key} [other]
 * @property {{place: string, canGoBack: boolean, busy: boolean}} [tour] Offers the position's other steps.
 */

/**
 * @param {import("../../../board/overlay.js").Overlay} overlay
 * @param {{close: () => unknown, another: (back?: boolean) => unknown, onPart: (part: number) => void}} actions
 */
export function createHintCard(overlay, { close, another, onPart }) {
  /** @type {Face | undefined} */
  let face;
  const reasoning = createReasoning(overlay, {
    onPart(part) {
      words.scrollTop = 0;
      markMore();
      onPart(part);
    },
  });
  const title = h("h2");
  const back = h(
    "button",
    { class: "quiet", "aria-label": text.previousStep, onclick: () => another(true) },
    icon(ICONS.back),
  );
  const onward = h("button", { class: "quiet", onclick: () => another() }, text.another);
  const place = h("span");
  const tour = h("div", { class: "hint-tour" }, back, onward, place);
  const lines = h("div", { class: "hint-lines" });
  const words = h(
    "div",
    {
      class: "hint-text",
      tabindex: 0,
      role: "group",
      "aria-label": gameText.hint,
      onscroll: markMore,
      onkeydown: reasoning.onkeydown,
    },
    reasoning.words,
    lines,
    reasoning.legend,
  );
  const scrollOn = () => words.scrollBy({ top: words.clientHeight * 0.7, behavior: "smooth" });
  const more = h("button", { class: "hint-more", hidden: true, onclick: scrollOn }, text.more, icon("m6 9.5 6 6 6-6"));
  const other = h("button", { onclick: () => face?.other?.[1]?.() });
  const next = h("button", { class: "primary", onclick: () => face?.next[1]?.() });
  const dismiss = h("button", { class: "quiet", "aria-label": common.close, onclick: close }, icon(ICONS.close));
  const actions = h("div", { class: "hint-actions" }, dismiss, reasoning.pager, other, next);

  /** A phone hides its scroll bars. A folded legend is not more to read. */
  function markMore() {
    const last = [...words.querySelectorAll("p:not(.turned), [open]")].at(-1);
    more.hidden = !last || last.getBoundingClientRect().bottom - words.getBoundingClientRect().bottom < 4;
  }

  /** @param {Face} shown */
  function draw(shown) {
    const before = face;
    face = shown;
    const isOther = !before || shown.step !== before.step;
    if (!shown.step) reasoning.legend.open = false;
    if (isOther) reasoning.show(shown.step ?? null, shown.part);
    if (isOther || `${[shown.title, shown.lines]}` !== `${[before.title, before.lines]}`) {
      fill(title, shown.step ? linkedName(shown.step) : shown.title);
      fill(lines, ...shown.lines.map((line) => withCellNames(line, overlay.light)));
      words.scrollTop = 0;
    }
    tour.hidden = !shown.tour;
    back.hidden = !shown.tour?.canGoBack;
    write(place, shown.tour?.place ?? "");
    update(onward, { "aria-busy": shown.tour?.busy || null });
    write(next, shown.next[0]);
    update(next, { "aria-disabled": !shown.next[1] });
    write(other, shown.other?.[0] ?? "");
    other.hidden = !shown.other;
    markMore();
  }

  // As after a press on any of the game's buttons, the keys stay with the board.
  reasoning.legend.addEventListener("mousedown", (event) => event.preventDefault());
  reasoning.legend.addEventListener("toggle", () => {
    // No further than it takes to show that it has opened, as the words go out of sight at the top.
    const first = reasoning.legend.open && reasoning.legend.querySelector("li");
    if (first)
      words.scrollBy(
        0,
        Math.max(0, first.getBoundingClientRect().bottom + FADE_PX - words.getBoundingClientRect().bottom),
      );
    markMore();
  });
  new ResizeObserver(markMore).observe(words);
  const head = h("div", { class: "hint-head" }, title, tour);
  return { element: h("div", { class: "card hint" }, head, words, more, actions), draw, reasoning };
}
