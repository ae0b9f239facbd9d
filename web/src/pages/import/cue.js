// On a phone the verdict lies under the pad, mostly off the screen. One line there sums it up, and a tap leads to it.

import { fill, h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { difficultyName } from "../../wording/common.js";
import { text } from "../../words/puzzle.js";

/** Short of 1, which a box with a fractional height may never reach. */
const WHOLE = 0.98;
const TROUBLE = /^(none|clashing|failed)$/;

/** @param {AbortSignal} signal */
export function createCue(signal) {
  const button = h("button");
  const strip = h("div", { class: "import-cue", hidden: true }, button);
  /** The same in a word, for where the toolbox leaves no line. */
  const chip = h("button", { hidden: true, onclick: () => button.click() });
  return {
    chip,
    /** @param {import("./verdict-words.js").Gist} [gist] @param {import("./examine.js").Examined} [examined] */
    say(gist, examined) {
      strip.hidden = chip.hidden = !gist;
      const word = gist === "one" ? difficultyName(examined?.rated?.difficulty ?? null) : gist && text.words[gist];
      chip.setAttribute("aria-label", text.seeVerdict({ word: word ?? "" }));
      fill(chip, icon(gist === "one" ? ICONS.check : ICONS.alert), word);
      const tone = TROUBLE.test(gist ?? "") ? "import-trouble" : "";
      chip.className = gist === "one" ? "import-sound" : tone;
      button.className = gist === "one" ? "primary" : tone;
      fill(button, gist && text.gists[gist], icon(ICONS.forward));
    },
    /** The verdict, with the cue over it for as long as some of it is out of sight. @param {HTMLElement} verdict */
    over(verdict) {
      const observer = new IntersectionObserver(
        (entries) => strip.classList.toggle("needless", entries[entries.length - 1].intersectionRatio >= WHOLE),
        { threshold: WHOLE },
      );
      observer.observe(verdict);
      signal.addEventListener("abort", () => observer.disconnect());
      verdict.tabIndex = -1;
      const element = h("div", { class: "import-result" }, verdict, strip);
      button.addEventListener("click", () => {
        element.classList.add("visited");
        verdict.scrollIntoView({ block: "nearest" });
        verdict.focus({ preventScroll: true });
      });
      return element;
    },
  };
}
