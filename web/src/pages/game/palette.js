// The palette, which takes the pad's place: what to colour above, and the colours below. It also brings what draws and
// tells of a second colour and of a candidate's, so a game that has any fetches it.

import { colourChange, colouring } from "../../board/colours.js";
import { bit, DIGITS } from "../../board/grid.js";
import { h, update } from "../../ui/dom.js";
import { keyName } from "../../ui/keys.js";
import { toast } from "../../ui/notify.js";
import { useStyles } from "../../ui/styles.js";
import { text as boardText } from "../../words/board.js";
import { text } from "../../words/colours.js";
import { text as gameText } from "../../words/game.js";
import { listenToBrush } from "./brush.js";
import { TOOLS_ICON } from "./pad.js";
import { Painter } from "./painter.js";
import { tool, undoTool } from "./tool-button.js";
import { padTool } from "./tools.js";

useStyles("pages/game/palette.css");

/** @typedef {ReturnType<typeof createPalette>} Palette */

/**
 * @param {import("./controls.js").Controls} controls
 * @param {import("../../board/board.js").Board} board
 * @param {import("./screen.js").Extras} extras
 */
export function createPalette(controls, board, extras) {
  const painter = new Painter(controls);
  const targets = [0, ...controls.layout.digits].map((digit) =>
    h(
      "button",
      { "aria-label": digit ? text.candidate({ digit }) : null, onclick: () => painter.aim(digit) },
      digit || text.cell,
    ),
  );
  const markers = [...DIGITS, 0];
  const swatches = markers.map((marker) =>
    h(
      "button",
      {
        class: marker ? null : "unmarked",
        "aria-label": boardText.marker({ colour: marker }),
        "data-key": marker,
        onclick: () => (painter.brush ? painter.dip(marker) : give(marker)),
      },
      marker > 0 && h("span"),
    ),
  );
  const undo = undoTool(controls);
  const brush = tool(text.brush, "M20 4 10.5 13.5M10.5 13.5c-4-1.5-3.5 5-6.5 6 4.5 1.5 8.5-1.5 6.5-6", () => {
    painter.brush = !painter.brush;
    if (painter.brush) toast(text.brushHelp);
    controls.redraw();
  });
  const tools = tool(gameText.tools, TOOLS_ICON, extras.toggleTools);
  const pad = padTool(() => controls.setMode("value"));
  const columns = Math.ceil(targets.length / 2);
  const element = h(
    "div",
    { class: "palette", role: "group", "aria-label": text.palette },
    h("div", { class: "palette-targets", role: "group", "aria-label": text.targets, "--columns": columns }, targets),
    h("div", { class: "palette-colours", role: "group", "aria-label": text.colours }, swatches),
    h("div", { class: "palette-side" }, undo.element, brush, tools, pad),
  );
  let introduced = false;

  /** @param {number} marker */
  function give(marker) {
    if (marker) painter.dip(marker);
    painter.paint(marker);
  }

  function draw() {
    const { editable, selection } = controls;
    const { target } = painter;
    if (!introduced) toast(painter.brush ? text.brushHelp : text.help);
    introduced = true;
    // The pad is out of sight, and its digit must not go on being entered.
    controls.armed = 0;
    const absent = editable && selection.length ? ~painter.pencilled(selection) : 0;
    for (const [digit, key] of targets.entries()) {
      update(key, { "aria-pressed": digit === target, class: absent & bit(digit) ? "absent" : null });
    }
    for (const [index, key] of swatches.entries()) {
      const marker = markers[index];
      const pressed = painter.brush ? marker === painter.recent[0] : editable && painter.has(marker);
      update(key, { "aria-pressed": pressed, "aria-disabled": !editable });
      // A key looks like what it will give: a cell's colour, or a digit's. CSS draws the digit, which is not its name.
      const sample = { class: `${target ? "inked" : "wash"} marker-${marker}`, "data-text": target || null };
      if (key.firstElementChild) update(key.firstElementChild, sample);
    }
    update(brush, { "aria-pressed": painter.brush });
    undo.draw();
    update(tools, { "aria-expanded": extras.toolsOpen() });
  }

  listenToBrush(board, painter);
  board.grid.addEventListener("keydown", (event) => {
    if (keyName(event) !== "m" || controls.mode !== "palette" || event.ctrlKey || event.metaKey || event.altKey) return;
    event.stopPropagation();
    painter.turn();
  });

  return {
    element,
    draw,
    colouring,
    colourChange,
    /** A digit of the keyboard. @param {number} digit @param {boolean} shifted */
    type: (digit, shifted) => (shifted ? painter.turnTo(digit) : give(digit)),
  };
}
