// The solver page: a text box beside its grid, and two soft keys, which change with what there is to do.

import { amendVisit } from "../../state/tab.js";
import { callout, explain } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { styled, useStyles } from "../../ui/styles.js";
import { text } from "../../words/solver.js";
import { solve as solveDraft } from "../import/examine.js";
import { noSolution } from "../import/no-solution.js";
import { frame } from "../site/frame.js";
import { startGame } from "../site/new-game.js";
import { createPuzzleBox } from "./puzzle-box.js";
import { createSoftKeys } from "./soft-keys.js";

/** @import {Examined} from "../import/examine.js" */
/** @import {SoftKey} from "./soft-keys.js" */

useStyles("pages/solver/solver.css");

/** @param {HTMLElement} root */
export function mount(root) {
  frame(root, text.title, "solver");
  const keys = createSoftKeys();
  const puzzleBox = createPuzzleBox(() => keys.set([text.default, () => puzzleBox.showExample()], [text.solve, solve]));
  let stopWatching = () => {};
  /** Back from a lesson leads to the step that linked to it. @type {import("./watch.js").Bookmark | undefined} */
  let bookmark = history.state?.bookmark;

  /** @param {HTMLElement} reason */
  function refuse(reason) {
    puzzleBox.say(reason).scrollIntoView({ block: "nearest" });
  }

  async function solve() {
    const stillOnShow = puzzleBox.mark();
    try {
      const draft = await puzzleBox.puzzle();
      if (!draft) return;
      const solved = await solveDraft(draft, stillOnShow);
      if (!stillOnShow()) return;
      puzzleBox.show(solved);
      if (solved.solution || solved.rules.rule_in_words || solved.solutions === "unknown") await offerWaysOn(solved);
      else refuse(noSolution(draft, solved));
    } catch (error) {
      if (stillOnShow()) refuse(callout("bad", explain(error)));
    }
  }

  /** @param {Examined} solved */
  function offerWaysOn(solved) {
    const { solutions, rules } = solved;
    const unique = solutions === "one" && !rules.rule_in_words;
    /** @type {SoftKey} */
    const play = [text.play, () => startGame({ puzzle: solved.puzzle, allow_ambiguous: !unique })];

    function backToText() {
      stopWatching();
      amendVisit({ bookmark: undefined });
      root.firstElementChild?.replaceWith(puzzleBox.element);
      offerWaysOn(solved);
    }

    async function watch() {
      const { createWatch } = await styled(import("./watch.js"));
      const { element, stop } = createWatch(solved, unique, bookmark);
      bookmark = undefined;
      stopWatching = stop;
      puzzleBox.element.replaceWith(h("div", { class: "stack" }, h("h1", { class: "unseen" }, text.title), element));
      keys.set([text.backToText, backToText], play);
    }

    const doubt = rules.rule_in_words ? text.inWords[solutions] : solutions === "unknown" ? text.unknown : text.many;
    puzzleBox.say(unique ? callout("good", text.one) : callout("plain", doubt));
    scrollTo(0, 0);
    if (solved.givens !== solved.solution) keys.set(play, [text.watch, watch]);
    if (bookmark) return watch();
  }

  puzzleBox.start();
  fill(root, puzzleBox.element, keys.element);
  if (bookmark) solve().then(() => (bookmark = undefined));
  return () => {
    stopWatching();
    puzzleBox.stop();
  };
}
