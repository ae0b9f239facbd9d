// Watching a puzzle being solved, a step at a time.

import { createExhibit } from "../../board/exhibit.js";
import { solver as text } from "../../messages/solver.js";
import { request } from "../../net/api.js";
import { fillLater, segments } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { createTransport } from "../../ui/transport.js";
import { backtrackingFilm, logicFilm } from "./scenes.js";

/** @import {Film} from "./scenes.js" */

/** @param {import("../import/finding.js").Finding} solved @param {boolean} unique Whether it has one solution, which logic needs. */
export function createWatch({ givens, rules, puzzle }, unique) {
  const board = createExhibit({ numbered: true });
  const panel = h("div");
  let stop = () => {};

  /** @param {Film} film */
  function project({ last, paceMs, scene }) {
    const caption = h("div", { class: "card solver-caption" });
    /** @param {number} index @param {boolean} playing */
    function show(index, playing) {
      const { title, text: words, values, struck, step, lit } = scene(index);
      const place = text.stepOf(index + 1, last + 1);
      board.draw({ givens, rules, values, lit }, step, struck);
      // At speed, a screen reader would fall further and further behind.
      caption.setAttribute("aria-live", playing ? "off" : "polite");
      const rating = step && h("span", { class: "chip" }, text.rating(step.rating));
      const top = h("div", { class: "row" }, h("h2", {}, title), rating, h("span", { class: "fine" }, place));
      fill(caption, top, h("p", {}, words));
      return place;
    }
    const transport = createTransport({ label: text.slider, last, paceMs, show });
    stop = transport.stop;
    return [transport.element, caption];
  }

  /** @param {keyof typeof text.methods} method */
  function choose(method) {
    stop();
    board.draw({ givens, rules });
    const box = h("div", { class: "stack" });
    fill(panel, box);
    fillLater(box, async () => {
      const film =
        method === "logic"
          ? logicFilm(givens, await request("POST", "/puzzles/explain", { puzzle }))
          : backtrackingFilm(givens, await request("POST", "/puzzles/backtrack", { puzzle }));
      return panel.contains(box) && project(film);
    });
  }

  const method = unique
    ? segments(text.method, text.methods, "logic", choose)
    : h("p", { class: "fine" }, text.onlyBacktracking);
  choose(unique ? "logic" : "backtracking");
  const side = h("div", { class: "stack" }, method, panel);
  return { element: h("div", { class: "site-split solver-watch" }, board.element, side), stop: () => stop() };
}
