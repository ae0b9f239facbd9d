// The pad: the digits between the five everyday tools and the way to the others.

import { settings } from "../../state/player.js";
import { h, update, write } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { text as boardText } from "../../words/board.js";
import { text } from "../../words/game.js";
import { tool, undoTool } from "./tool-button.js";

export const TOOLS_ICON = "M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6";

/** @param {import("./controls.js").Controls} controls @param {import("./screen.js").Extras} extras */
export function createPad(controls, extras) {
  /** Where the tools are out of sight, the Notes key stands for whichever mode is on, and so leads back from it. */
  const pencilMode = () => (extras.toolsOpen() || controls.mode === "value" ? "note" : controls.mode);
  const { size, digits: all } = controls.layout;
  const keys = all.map((digit) =>
    h("button", { "aria-label": digit, onclick: () => controls.press(digit) }, h("span", {}, digit)),
  );
  const undo = undoTool(controls);
  const redo = tool(text.redo, ICONS.redo, () => controls.travel("redo"));
  const hint = tool(text.hint, "M9.5 21h5M9 17.5h6c0-3 3.5-4 3.5-8a6.5 6.5 0 0 0-13 0c0 4 3.5 5 3.5 8", extras.hint);
  const notes = tool(text.modes.note, "m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5", () =>
    controls.toggleMode(pencilMode()),
  );
  const erase = tool(text.erase, "M20 20H8l-4.5-4.5L14 5l6.5 6.5L12 20M8.5 10.5 15 17", () => controls.erase());
  const tools = tool(text.tools, TOOLS_ICON, extras.toggleTools, "to-tools");
  const digits = h("div", { class: "pad-keys" }, keys);
  const element = h(
    "div",
    { class: "pad" },
    h("div", {}, undo.element, redo, hint),
    digits,
    h("div", {}, notes, erase, tools),
  );

  function draw() {
    const { game, editable, state } = controls;
    const mode = controls.held ?? controls.mode;
    update(digits, { "data-mode": mode });
    for (const digit of all) {
      const left = Math.max(0, size + 1 - game.values.split(`${digit}`).length);
      const colour = mode === "colour";
      update(keys[digit - 1], {
        class: colour ? `key marker-${digit}` : "key",
        "data-left": colour ? null : left,
        "aria-description": colour ? boardText.marker({ colour: digit }) : text.left({ count: left }),
        "aria-pressed": settings.digitFirst ? controls.armed === digit : null,
        "aria-disabled": !editable,
      });
    }
    undo.draw();
    update(redo, { "aria-disabled": !editable || !state.history.redo.length });
    update(hint, { "aria-disabled": !controls.canHint });
    update(erase, { "aria-disabled": !editable });
    update(notes, { "aria-disabled": !editable, "aria-pressed": controls.mode === pencilMode() });
    write(notes.lastChild, text.modes[pencilMode()]);
    update(tools, {
      "aria-expanded": extras.toolsOpen(),
      "data-filter": controls.filter === "pairs" ? text.pairs : controls.filter || null,
    });
  }

  return { element, draw };
}
