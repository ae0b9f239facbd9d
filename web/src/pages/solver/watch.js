// Watching a puzzle being solved, a step at a time.

import { createExhibit } from "../../board/exhibit.js";
import { createReasoning, linkedName } from "../../board/reasoning.js";
import { request } from "../../net/api.js";
import { amendVisit } from "../../state/tab.js";
import { fillLater, segments } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { announce } from "../../ui/notify.js";
import { createTransport } from "../../ui/transport.js";
import { text } from "../../words/solver.js";
import { backtrackingFilm, logicFilm } from "./scenes.js";

/** @import {Film} from "./scenes.js" */
/** Where the page was left for a lesson. @typedef {{index: number, part: number}} Bookmark */

/**
 * @param {import("../import/examine.js").Examined} solved
 * @param {boolean} unique Whether it has one solution, which logic needs.
 * @param {Bookmark} [bookmark]
 */
export function createWatch({ givens, rules, puzzle }, unique, bookmark) {
  const board = createExhibit({ numbered: true });
  const panel = h("div");
  let stop = () => {};

  /** @param {Film} film @param {Bookmark} [from] */
  function project({ last, paceMs, scene }, from) {
    const caption = h("div", { class: "solver-scene" });
    const reasoning = createReasoning(board);
    /** @param {number} index @param {boolean} playing */
    function show(index, playing) {
      const { title, text: words, values, struck, step, lit } = scene(index);
      const place = text.stepOf({ number: index + 1, total: last + 1 });
      board.draw({ givens, rules, values, lit }, step, struck);
      // While it plays there is time only for a long step's conclusion.
      reasoning.show(step ?? null, playing ? Infinity : index === from?.index ? from.part : 0);
      reasoning.element.hidden = !step;
      // At speed, a screen reader would fall further and further behind.
      caption.setAttribute("aria-live", playing ? "off" : "polite");
      const rating = step && h("span", { class: "chip" }, text.rating({ rating: step.rating }));
      const leave = () => amendVisit({ bookmark: { index, part: reasoning.part } });
      const name = h("h2", {}, step ? linkedName(step, leave) : title);
      const top = h("div", { class: "row" }, name, rating, h("span", { class: "fine" }, place));
      fill(caption, top, words && h("p", {}, words));
      if (step && !playing && caption.isConnected) announce(reasoning.spoken());
      return place;
    }
    const transport = createTransport({ label: text.slider, last, paceMs, show });
    stop = transport.stop;
    if (from) transport.jump(from.index);
    from = undefined;
    return [transport.element, h("div", { class: "card solver-caption" }, caption, reasoning.element)];
  }

  /** @param {keyof typeof text.methods} method @param {Bookmark} [from] */
  function choose(method, from) {
    stop();
    board.draw({ givens, rules });
    const box = h("div", { class: "stack" });
    fill(panel, box);
    fillLater(box, async () => {
      const film =
        method === "logic"
          ? logicFilm(givens, await request("POST", "/puzzles/explain", { puzzle }))
          : backtrackingFilm(givens, await request("POST", "/puzzles/backtrack", { puzzle }));
      return panel.contains(box) && project(film, from);
    });
  }

  const method = unique
    ? segments(text.method, text.methods, "logic", choose)
    : h("p", { class: "fine" }, text.onlyBacktracking);
  choose(unique ? "logic" : "backtracking", bookmark);
  const side = h("div", { class: "stack" }, method, panel);
  return { element: h("div", { class: "site-split solver-watch" }, board.element, side), stop: () => stop() };
}
