// What the editor gains for drawing a variant: its tools, their keys, and what it says of the work so far.

import { fetchEveryFamily } from "../../../board/decorations.js";
import { layoutOf } from "../../../board/layout.js";
import { h, icon } from "../../../ui/dom.js";
import { ICONS } from "../../../ui/icons.js";
import { announce, toast } from "../../../ui/notify.js";
import { useStyles } from "../../../ui/styles.js";
import { text } from "../../../words/toolbox.js";
import { adjoin } from "../model/path.js";
import { revised, usualBoxes } from "../model/revision.js";
import { keysOf, letGo, numbered, removed, sceneOf, shortened, stroked } from "../model/setter.js";
import { LIMITS } from "../model/shapes.js";
import { toolOf } from "../model/tools.js";
import { moved, START } from "../model/typist.js";
import { openSizes, openSwitches, openWords } from "./dialogs.js";
import { guidanceOn, newsOf } from "./guidance.js";
import { TOOL_ICONS } from "./icons.js";
import { listenForStrokes } from "./pointer.js";
import { createStrip } from "./strip.js";

/** @import {Stroke} from "../model/tools.js" */
/** @import {Typing} from "../model/typist.js" */
/**
 * @typedef {object} Bench
 * @property {import("../../../board/ruled.js").RuledBoard} board
 * @property {() => Typing} now
 * @property {(next: Typing, run?: string) => void} change
 * @property {(shown: Typing) => void} draw Shows what a stroke would come to.
 */

useStyles("pages/import/toolbox/toolbox.css");

/** @param {Bench} bench @param {AbortSignal} signal */
export function createToolbox({ board, now, change, draw }, signal) {
  const size = () => layoutOf(now().draft.rules).size;
  const isDrawing = () => toolOf(now().caret).shape !== "digit";
  /** Only the keyboard needs a cursor. */
  let byKeyboard = false;
  /** It stands in for the guidance until the next change. @type {{on: Typing, words: string} | undefined} */
  let lastRemark;

  /** @param {Typing} next @param {string} [run] */
  function act(next, run) {
    const before = now();
    if ((next.draft.rules?.rules?.length ?? 0) > LIMITS.rules) {
      draw(before);
      return toast(text.tooMany({ limit: LIMITS.rules }));
    }
    change(next, run);
    const [guidance, news] = [guidanceOn(next).words, newsOf(before, next)];
    announce(guidance === guidanceOn(before).words ? news : `${news} ${guidance}`);
  }

  /** @param {import("../model/draft.js").Draft} draft @param {string} [run] */
  function revise(draft, run) {
    const { caret } = now();
    change(letGo(moved({ draft, caret: { ...caret, cursor: START.cursor } }, caret.cursor)), run);
  }

  /** @param {string} words */
  function remark(words) {
    lastRemark = { on: now(), words };
    draw(now());
    announce(words);
  }

  /** @param {string} tool */
  function choose(tool) {
    const { draft, caret } = now();
    const next = { draft, caret: { ...START, cursor: caret.cursor, tool } };
    change(next);
    board.grid.focus({ preventScroll: true });
    announce(`${guidanceOn(next).words} ${isDrawing() ? text.keys : ""}`);
  }

  /** @param {Stroke} [stroke] */
  function preview(stroke) {
    const { draft, caret } = now();
    // A clue that queues behind another would make the board shrink under the finger.
    if (toolOf(caret).shape === "outside") draw({ draft, caret: { ...caret, pending: stroke?.cells } });
    else draw(stroke ? stroked(now(), stroke) : now());
  }

  /** @param {Event} event */
  function noteDevice(event) {
    // A sum may be typed between two drags of the mouse.
    byKeyboard = event instanceof KeyboardEvent && (byKeyboard || /^(Arrow|Tab|Enter| )/.test(event.key));
  }

  // Drawing then goes on with no network.
  const later = [fetchEveryFamily(), import("./all-tools.js"), import("../../dialogs/rules.js")];
  Promise.all(later).catch(console.warn);
  for (const type of ["keydown", "pointerdown"]) addEventListener(type, noteDevice, { capture: true, signal });
  board.grid.addEventListener("focus", () => draw(now()));
  listenForStrokes(
    board,
    () => isDrawing() && size(),
    preview,
    (stroke) => act(stroked(now(), stroke)),
  );

  const desk = { draft: () => now().draft, revise, remark };
  /** @param {string} label @param {string} drawing @param {() => void} onclick */
  const opener = (label, drawing, onclick) =>
    h("button", { class: "import-tool", onclick }, icon(drawing), h("span", {}, label));
  const sizes = opener("", ICONS.grid, () => openSizes(desk));
  const switches = opener(text.rules, ICONS.sliders, () => openSwitches(desk));
  const words = opener(text.words, TOOL_ICONS.words, () => openWords(desk));
  const strip = createStrip(choose, size);
  const guidanceLine = h("p", { class: "toolbox-guidance" });
  /** @param {number[][]} regions */
  const layOut = (regions) => revise(revised(now().draft, { regions }));
  const dropRegion = h("button", { onclick: () => act(removed(now())) }, text.dropRegion);
  const regionKeys = h(
    "div",
    { class: "toolbox-regions" },
    h("button", { onclick: () => layOut([]) }, text.noRegions),
    h("button", { onclick: () => layOut(usualBoxes(size())) }, text.usualBoxes),
    dropRegion,
  );

  /** @param {number} digit */
  function press(digit) {
    const next = numbered(now(), digit);
    if (next !== now()) act(next, "number");
  }

  return {
    openers: [sizes, switches, words],
    strip: strip.element,
    guidanceLine,
    regionKeys,
    keysHelp: text.keys,
    isDrawing,
    press,
    erase: () => act(shortened(now())),
    remove: () => act(removed(now())),

    /** @param {KeyboardEvent} event @param {number | undefined} target The cell that an arrow points to. @returns {boolean} Whether it took the key. */
    onKey({ key, shiftKey }, target) {
      const { cursor } = now().caret;
      const there = target === undefined ? now() : moved(now(), target);
      if (target === undefined && ![" ", "Enter", "Escape", "Delete"].includes(key)) return false;
      if (key === "Escape") act(letGo(now()));
      else if (key === "Delete") act(removed(now()));
      else if (target === undefined) act(stroked(now(), { cells: [cursor] }));
      else if (!shiftKey)
        change(toolOf(there.caret).shape === "pencilled" ? stroked(there, { cells: [there.caret.cursor] }) : there);
      else if (adjoin(cursor, there.caret.cursor)) act(stroked(now(), { cells: [cursor, target] }));
      return true;
    },

    /** Brings the controls up to date, and gives what the board and the pad are to show. @param {Typing} typing */
    show(typing) {
      const { tool, rules, held, size } = sceneOf(typing);
      const { lit = [], broken, ...guidance } = guidanceOn(typing);
      const { words, tone = "" } = lastRemark?.on === typing ? { words: lastRemark.words } : guidance;
      strip.draw(typing.caret.tool ?? "");
      sizes.lastChild?.replaceWith(h("span", {}, text.sized({ size })));
      sizes.setAttribute("aria-label", text.sizeButton({ size }));
      guidanceLine.textContent = words;
      guidanceLine.className = `toolbox-guidance ${tone}`;
      regionKeys.hidden = tool.shape !== "region";
      dropRegion.disabled = held === undefined;
      if (tool.shape === "digit") return;
      const stressed = held === undefined || tool.shape === "region" ? [] : [held];
      // A region has no drawing to bring forward, and a faulty one is lit already.
      const inHand = (tool.shape === "region" && rules[held ?? -1]?.cells) || [];
      const region = inHand.length === size ? inHand : [];
      const selection = byKeyboard || tool.shape === "pencilled" ? [typing.caret.cursor] : region;
      return {
        marks: { lit, broken, stressed, selection },
        keys: { works: keysOf(typing), holds: held !== undefined },
        needsMargins: tool.shape === "outside",
      };
    },
  };
}
