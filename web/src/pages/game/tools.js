// The strategy tools, in three groups: pencil marks, filters and markers. In the pad's place they show one group at a
// time, with Undo and the way back where the pad has Undo and Tools.

import { DIGITS } from "../../board/grid.js";
import { changeSettings, settings } from "../../state/player.js";
import { h, update } from "../../ui/dom.js";
import { useStyles } from "../../ui/styles.js";
import { text as boardText } from "../../words/board.js";
import { text as gameText } from "../../words/game.js";
import { text } from "../../words/tools.js";
import { tool, undoTool } from "./tool-button.js";

useStyles("pages/game/tools.css");

/** @typedef {keyof typeof text.tabs} Tab */

/** @param {() => void} toPad */
export const padTool = (toPad) =>
  tool(text.pad, "M6 6h.1M12 6h.1M18 6h.1M6 12h.1M12 12h.1M18 12h.1M6 18h.1M12 18h.1M18 18h.1", toPad, "to-pad");

/**
 * @param {import("./controls.js").Controls} controls
 * @param {() => void} toPad Brings back the pad, where the tools have taken its place.
 */
export function createTools(controls, toPad) {
  /** @type {Tab} */
  let chosen = "pencil";
  /** @type {Map<HTMLElement, () => boolean>} */
  const toggles = new Map();
  /** @type {(face: string, onclick: () => unknown, more?: {label?: string, look?: string, pressed?: () => boolean}) => HTMLElement} */
  const key = (face, onclick, { label, look, pressed } = {}) => {
    const button = h("button", { class: look, "aria-label": label, onclick }, face);
    if (pressed) toggles.set(button, pressed);
    return button;
  };
  /** @type {(value: number | "pairs", face: string, more?: {label: string, look: string}) => HTMLElement} */
  const filter = (value, face, more) =>
    key(face, () => controls.toggleFilter(value), { ...more, pressed: () => controls.filter === value });
  /** @param {"corner" | "colour" | "palette"} mode */
  const modeKey = (mode) => {
    const choose = () => {
      controls.toggleMode(mode);
      toPad();
    };
    return key(gameText.modes[mode], choose, { pressed: () => controls.mode === mode });
  };
  const marker = (/** @type {number} */ colour) =>
    key("", () => controls.mark(colour), {
      label: boardText.marker({ colour }),
      look: `swatch marker-${colour}`,
    });

  /** @type {Record<Tab, HTMLElement[]>} */
  const keys = {
    pencil: [
      key(text.candidates, () => changeSettings({ showCandidates: !settings.showCandidates }), {
        pressed: () => settings.showCandidates,
      }),
      key(text.fillNotes, () => controls.edit({ type: "fill_notes" })),
      modeKey("corner"),
      h("p", {}, text.pencilHelp),
    ],
    filter: [
      ...controls.layout.digits.map((digit) =>
        filter(digit, `${digit}`, { label: text.highlight({ digit }), look: "digit" }),
      ),
      filter("pairs", gameText.pairs),
      key(text.clear, () => controls.toggleFilter(0)),
    ],
    marker: [
      ...DIGITS.slice(0, 8).map(marker),
      modeKey("colour"),
      modeKey("palette"),
      key(text.clear, () => controls.edit({ type: "clear_markers" }), { label: text.clearMarkers }),
    ],
  };
  const names = /** @type {Tab[]} */ (Object.keys(keys));
  const groups = names.map((name) =>
    h(
      "div",
      { id: `tools-${name}`, role: "group", "aria-label": text.tabs[name] },
      h("h2", { "aria-hidden": true }, text.tabs[name]),
      keys[name],
    ),
  );
  const tabs = names.map((name) => {
    const onclick = () => {
      chosen = name;
      controls.redraw();
    };
    return h("button", { role: "tab", "aria-controls": `tools-${name}`, onclick }, text.tabs[name]);
  });
  const undo = undoTool(controls);
  const tabList = h("div", { role: "tablist", "aria-label": gameText.tools }, tabs);

  function draw() {
    undo.draw();
    for (const [button, pressed] of toggles) update(button, { "aria-pressed": pressed() });
    for (const [index, name] of names.entries()) {
      update(tabs[index], { "aria-selected": name === chosen });
      groups[index].classList.toggle("chosen", name === chosen);
    }
  }

  return { element: h("div", { class: "tools" }, undo.element, tabList, groups, padTool(toPad)), draw };
}
