// Undo and redo for the import page. A step keeps the whole draft, so that anything can be taken back alike.

/** @import {Typing} from "./typist.js" */
/**
 * @typedef {object} Snapshot
 * @property {Typing} typing
 * @property {boolean} byHand Whether the board holds more than a reading of the source.
 * @property {string} [text] The text box's, if the step from here replaces that.
 */
/** Changes of one `run`, such as the digits of a sum, make one step. @typedef {{past: Snapshot[], future: Snapshot[], run?: string}} History */

const STEPS_KEPT = 200;

/** @type {History} */
export const NO_HISTORY = { past: [], future: [] };

/** @param {History} history @param {Snapshot} leaving @param {string} [run] @returns {History} */
export function recorded(history, leaving, run) {
  return run && run === history.run
    ? history
    : { past: [...history.past, leaving].slice(-STEPS_KEPT), future: [], run };
}

/**
 * @param {History} history @param {"undo" | "redo"} way @param {Snapshot} present With the box's text.
 * @returns {[History, Snapshot] | undefined}
 */
export function travelled({ past, future }, way, present) {
  const [from, to] = way === "undo" ? [past, future] : [future, past];
  const step = from.at(-1);
  if (!step) return;
  const [rest, more] = [
    from.slice(0, -1),
    [...to, step.text === undefined ? { ...present, text: undefined } : present],
  ];
  const { tool } = present.typing.caret;
  const { layer, cursor } = step.typing.caret;
  // The tool stays in hand, and the next digit begins a number.
  const caret =
    tool === step.typing.caret.tool
      ? { ...step.typing.caret, entering: false }
      : { layer: tool ? "givens" : layer, cursor, tool };
  const history = way === "undo" ? { past: rest, future: more } : { past: more, future: rest };
  return [history, { ...step, typing: { draft: step.typing.draft, caret } }];
}
