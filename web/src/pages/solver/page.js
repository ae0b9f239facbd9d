// The solver page: a text box beside its grid, and two soft keys, which change with what there is to do.

import { solver as text } from "../../messages/solver.js";
import { request } from "../../net/api.js";
import { callout, explain } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { styled, useStyles } from "../../ui/styles.js";
import { noSolution } from "../import/no-solution.js";
import { frame } from "../site/frame.js";
import { startGame } from "../site/new-game.js";
import { createSheet } from "./sheet.js";
import { createSoftKeys } from "./soft-keys.js";

/** @import {Solved} from "../../net/schema.js" */
/** @import {SoftKey} from "./soft-keys.js" */

useStyles("pages/solver/solver.css");

/** @param {HTMLElement} root */
export function mount(root) {
  frame(root, text.title, "solver");
  const keys = createSoftKeys();
  const sheet = createSheet(() => keys.set([text.default, () => sheet.showExample()], [text.solve, solve]));
  let stopWatching = () => {};

  /** @param {HTMLElement} reason */
  function refuse(reason) {
    sheet.say(reason).scrollIntoView({ block: "nearest" });
  }

  async function solve() {
    const stillOnShow = sheet.mark();
    try {
      const puzzle = await sheet.givens();
      if (!puzzle) return;
      /** @type {Solved} */
      const solved = await request("POST", "/puzzles/solve", { puzzle });
      if (!stillOnShow()) return;
      sheet.show(solved);
      if (solved.solution) offerWaysOn(solved);
      else refuse(noSolution(puzzle, solved.suspects));
    } catch (error) {
      if (stillOnShow()) refuse(callout("bad", explain(error)));
    }
  }

  /** @param {Solved} solved */
  function offerWaysOn(solved) {
    const unique = solved.solutions === "one";
    /** @type {SoftKey} */
    const play = [text.play, () => startGame({ puzzle: solved.givens, allow_ambiguous: !unique })];

    function backToText() {
      stopWatching();
      root.firstElementChild?.replaceWith(sheet.element);
      offerWaysOn(solved);
    }

    async function watch() {
      const { createWatch } = await styled(import("./watch.js"));
      const { element, stop } = createWatch(solved.givens, unique);
      stopWatching = stop;
      sheet.element.replaceWith(h("div", { class: "stack" }, h("h1", { class: "unseen" }, text.title), element));
      keys.set([text.backToText, backToText], play);
    }

    sheet.say(unique ? callout("good", text.one) : callout("plain", text.many));
    scrollTo(0, 0);
    if (solved.givens.includes("0")) keys.set(play, [text.watch, watch]);
  }

  sheet.start();
  fill(root, sheet.element, keys.element);
  return () => {
    stopWatching();
    sheet.stop();
  };
}
