// Undo and Redo: their buttons and keys, and the history behind them, which outlasts a reload and Back.

import { loadForVisit, saveForTab, visit } from "../../state/tab.js";
import { h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { announce } from "../../ui/notify.js";
import { text } from "../../words/puzzle.js";
import { isSpokenFor } from "./editor.js";
import { NO_HISTORY, recorded, travelled } from "./model/history.js";

/** @import {History, Snapshot} from "./model/history.js" */

/** @param {() => Snapshot} present @param {(step: Snapshot) => void} arrive @param {AbortSignal} signal */
export function createUndo(present, arrive, signal) {
  const own = visit();
  /** @type {History} */
  let history = loadForVisit("import.history.v1") ?? NO_HISTORY;

  /** @param {"undo" | "redo"} way @param {string} drawing */
  const buttonOf = (way, drawing) =>
    h("button", { class: "import-tool", onclick: () => travel(way) }, icon(drawing), h("span", {}, text[way]));
  const [undo, redo] = [buttonOf("undo", ICONS.undo), buttonOf("redo", ICONS.redo)];

  /** @param {History} next */
  function set(next) {
    history = next;
    undo.setAttribute("aria-disabled", `${next.past.length === 0}`);
    redo.setAttribute("aria-disabled", `${next.future.length === 0}`);
  }

  /** @param {"undo" | "redo"} way */
  function travel(way) {
    const outcome = travelled(history, way, present());
    if (!outcome) return;
    set(outcome[0]);
    arrive(outcome[1]);
    announce(text.travelled[way]);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key) || isSpokenFor(event)) return;
    event.preventDefault();
    travel(key === "y" || event.shiftKey ? "redo" : "undo");
  }

  // It is too large to store at each key. When the page is left, the tab is at another visit already.
  const store = () => saveForTab("import.history.v1", { visit: own, value: history });
  addEventListener("pagehide", store, { signal });
  document.addEventListener("visibilitychange", store, { signal });
  signal.addEventListener("abort", store);
  addEventListener("keydown", onKey, { signal });
  set(history);
  return {
    buttons: [undo, redo],
    /** @param {Snapshot} leaving @param {string} [run] */
    record: (leaving, run) => set(recorded(history, leaving, run)),
    /** The next change is a step of its own. */
    endRun: () => set({ ...history, run: undefined }),
  };
}
