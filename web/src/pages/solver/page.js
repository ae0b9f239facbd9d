// The solver page: a text box and two soft keys, which change with what there is to do.

import { puzzle as puzzleText } from "../../messages/puzzle.js";
import { solver as text } from "../../messages/solver.js";
import { request } from "../../net/api.js";
import { action, callout, explain, VERBATIM } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { styled, useStyles } from "../../ui/styles.js";
import { frame, heading } from "../site/frame.js";
import { startGame } from "../site/new-game.js";

/** @import {Solved} from "../../net/schema.js" */
/** @typedef {[label: string, work: () => unknown]} SoftKey */

useStyles("pages/solver/solver.css");

const DEFAULT_PUZZLE = [
  "800017060",
  "407065000",
  "905080310",
  "300200001",
  "070000040",
  "500004008",
  "086070504",
  "000540206",
  "050620009",
].join("\n");

/** The two buttons stay while their meaning changes, and so the focus stays too. */
function createSoftKeys() {
  /** @type {SoftKey[]} */
  let keys = [];
  const buttons = ["", "primary"].map((className, side) => action({ class: className }, "", () => keys[side][1]()));
  return {
    element: h("div", { class: "solver-keys", role: "group", "aria-label": text.keys }, buttons),
    /** @param {SoftKey} left @param {SoftKey} right */
    set(left, right) {
      keys = [left, right];
      for (const [side, button] of buttons.entries()) button.textContent = keys[side][0];
    },
  };
}

/** @param {HTMLElement} root */
export function mount(root) {
  frame(root, text.title, "solver");
  const keys = createSoftKeys();
  const attributes = { class: "input mono", rows: 13, "aria-label": text.box, placeholder: text.placeholder };
  const box = h("textarea", { ...attributes, ...VERBATIM, oninput: edit });
  const message = h("div", { role: "status" });
  const startOver = h("button", { class: "quiet", onclick: clear }, text.startOver);
  const sheet = h("div", { class: "stack solver-sheet" }, heading(text.title, null, startOver), box, message);
  let stopWatching = () => {};

  function edit() {
    fill(message);
    startOver.hidden = !box.value;
    keys.set([text.default, () => write(DEFAULT_PUZZLE)], [text.solve, solve]);
  }

  /** @param {string} content */
  function write(content) {
    box.value = content;
    edit();
  }

  function clear() {
    write("");
    box.focus();
  }

  /** @param {string} reason */
  function refuse(reason) {
    fill(message, callout("bad", reason)).scrollIntoView({ block: "nearest" });
  }

  async function solve() {
    const typed = box.value;
    if (!typed.trim()) return;
    try {
      /** @type {Solved} */
      const solved = await request("POST", "/puzzles/solve", { puzzle: typed });
      if (box.value !== typed) return;
      if (solved.grid) return showSolution(solved);
      refuse(solved.conflicts.length > 0 ? puzzleText.clash(solved.conflicts) : puzzleText.none);
    } catch (error) {
      if (box.value === typed) refuse(explain(error));
    }
  }

  /** @param {Solved} solved */
  function showSolution(solved) {
    const unique = solved.solutions === "one";
    /** @type {SoftKey} */
    const play = [text.play, () => startGame({ puzzle: solved.givens, allow_ambiguous: !unique })];

    function backToText() {
      stopWatching();
      root.firstElementChild?.replaceWith(sheet);
      showSolution(solved);
    }

    async function watch() {
      const { createWatch } = await styled(import("./watch.js"));
      const { element, stop } = createWatch(solved.givens, unique);
      stopWatching = stop;
      sheet.replaceWith(h("div", { class: "stack" }, h("h1", { class: "unseen" }, text.title), element));
      keys.set([text.backToText, backToText], play);
    }

    box.value = solved.grid?.trimEnd() ?? "";
    fill(message, unique ? callout("good", text.one) : callout("plain", text.many));
    if (solved.givens.includes("0")) keys.set(play, [text.watch, watch]);
  }

  edit();
  fill(root, sheet, keys.element);
  return () => stopWatching();
}
