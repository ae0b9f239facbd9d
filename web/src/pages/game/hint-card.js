// The card that holds a hint's words and buttons.

import { common } from "../../messages/common.js";
import { gameText } from "../../messages/game.js";
import { hintText as text } from "../../messages/game-extras.js";
import { fill, h, icon } from "../../ui/dom.js";
import { useStyles } from "../../ui/styles.js";
import { write } from "./parts.js";

useStyles("pages/game/hint.css");

/** @typedef {[label: string, act: (() => unknown) | null]} Key A button with nothing to do is greyed. */
/** @typedef {{title: string, lines: string[], stage: string, next: Key, other?: Key}} Face */

/** @param {() => unknown} close */
export function createHintCard(close) {
  /** @type {Face | undefined} */
  let face;
  const words = h("div", {
    class: "hint-text",
    tabindex: 0,
    role: "group",
    "aria-label": gameText.hint,
    onscroll: markMore,
  });
  const scrollOn = () => words.scrollBy({ top: words.clientHeight * 0.7, behavior: "smooth" });
  const more = h("button", { class: "hint-more", hidden: true, onclick: scrollOn }, text.more, icon("m6 9.5 6 6 6-6"));
  const stage = h("span", { class: "hint-stage muted" });
  const other = h("button", { onclick: () => face?.other?.[1]?.() });
  const next = h("button", { class: "primary", onclick: () => face?.next[1]?.() });
  const dismiss = h(
    "button",
    { class: "quiet", "aria-label": common.close, onclick: close },
    icon("M6 6l12 12M18 6L6 18"),
  );
  const actions = h("div", { class: "hint-actions" }, dismiss, stage, other, next);

  /** A phone hides its scroll bars. */
  function markMore() {
    more.hidden = words.scrollHeight - words.scrollTop - words.clientHeight < 4;
  }

  /** @param {Face} shown */
  function draw(shown) {
    if (`${[shown.title, shown.lines]}` !== `${[face?.title, face?.lines]}`) {
      fill(
        words,
        h("h2", {}, shown.title),
        " ",
        shown.lines.map((line) => h("p", {}, line)),
      ).scrollTop = 0;
    }
    face = shown;
    write(stage, shown.other ? "" : shown.stage);
    write(next, shown.next[0]);
    next.setAttribute("aria-disabled", `${!shown.next[1]}`);
    write(other, shown.other?.[0] ?? "");
    other.hidden = !shown.other;
    markMore();
  }

  new ResizeObserver(markMore).observe(words);
  return { element: h("div", { class: "card hint" }, words, more, actions), draw };
}
