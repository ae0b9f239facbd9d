// The solver page: a text box beside its grid, and two soft keys, which change with what there is to do.

import { amendVisit } from "../../state/drafts.js";
import { callout, explain } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { styled, useStyles } from "../../ui/styles.js";
import { text } from "../../words/solver.js";
import { solve as solveDraft } from "../import/finding.js";
import { noSolution } from "../import/no-solution.js";
import { frame } from "../site/frame.js";
import { startGame } from "../site/new-game.js";
import { createSheet } from "./sheet.js";
import { createSoftKeys } from "./soft-keys.js";

/** @import {Finding} from "../import/finding.js" */
/** @import {SoftKey} from "./soft-keys.js" */

useStyles("pages/solver/solver.css");

/** @param {HTMLElement} root */
export function mount(root) {
  frame(root, text.title, "solver");
  const keys = createSoftKeys();
  const sheet = createSheet(() => keys.set([text.default, () => sheet.showExample()], [text.solve, solve]));
  let stopWatching = () => {};
  /** Back from a lesson leads to the step that linked to it. @type {import("./watch.js").Bookmark | undefined} */
  let bookmark = history.state?.bookmark;

  /** @param {HTMLElement} reason */
  function refuse(reason) {
    sheet.say(reason).scrollIntoView({ block: "nearest" });
  }

  async function solve() {
    const stillOnShow = sheet.mark();
    try {
      const draft = await sheet.puzzle();
      if (!draft) return;
      const solved = await solveDraft(draft, stillOnShow);
      if (!stillOnShow()) return;
      sheet.show(solved);
      if (solved.solution || solved.rules.rule_in_words || solved.solutions === "unknown") await offerWaysOn(solved);
      else refuse(noSolution(draft, solved));
    } catch (error) {
      if (stillOnShow()) refuse(callout("bad", explain(error)));
    }
  }

  /** @param {Finding} solved */
  function offerWaysOn(solved) {
    const { solutions, rules } = solved;
    const unique = solutions === "one" && !rules.rule_in_words;
    /** @type {SoftKey} */
    const play = [text.play, () => startGame({ puzzle: solved.puzzle, allow_ambiguous: !unique })];

    function backToText() {
      stopWatching();
      amendVisit({ bookmark: undefined });
      root.firstElementChild?.replaceWith(sheet.element);
      offerWaysOn(solved);
    }

    async function watch() {
      const { createWatch } = await styled(import("./watch.js"));
      const { element, stop } = createWatch(solved, unique, bookmark);
      bookmark = undefined;
      stopWatching = stop;
      sheet.element.replaceWith(h("div", { class: "stack" }, h("h1", { class: "unseen" }, text.title), element));
      keys.set([text.backToText, backToText], play);
    }

    const doubt = rules.rule_in_words ? text.inWords[solutions] : solutions === "unknown" ? text.unknown : text.many;
    sheet.say(unique ? callout("good", text.one) : callout("plain", doubt));
    scrollTo(0, 0);
    if (solved.givens !== solved.solution) keys.set(play, [text.watch, watch]);
    if (bookmark) return watch();
  }

  sheet.start();
  fill(root, sheet.element, keys.element);
  if (bookmark) solve().then(() => (bookmark = undefined));
  return () => {
    stopWatching();
    sheet.stop();
  };
}
