// The strategy tools: filters, candidates, markers, and the corner and colour modes.

import { DIGITS } from "../../board/grid.js";
import { boardText } from "../../messages/board.js";
import { gameText as text } from "../../messages/game.js";
import { changeSettings, settings } from "../../state/player.js";
import { h } from "../../ui/dom.js";
import { useStyles } from "../../ui/styles.js";
import { tool, update } from "./parts.js";

useStyles("pages/game/tools.css");

/**
 * @param {import("./controls.js").Controls} controls
 * @param {() => void} toPad Brings back the pad, where the tools have taken its place.
 */
export function createTools(controls, toPad) {
  /** @type {Map<HTMLElement, () => boolean>} */
  const toggles = new Map();
  /** @type {(label: string, area: string, onclick: () => unknown, pressed?: () => boolean, face?: string) => HTMLElement} */
  const key = (label, area, onclick, pressed, face = label) => {
    const button = h("button", { class: area, "aria-label": face === label ? null : label, onclick }, face);
    if (pressed) toggles.set(button, pressed);
    return button;
  };
  /** @type {(label: string, ...keys: HTMLElement[]) => HTMLElement} */
  const group = (label, ...keys) => h("div", { role: "group", "aria-label": label }, keys);
  /** @type {(value: number | "pairs", label: string, area: string, face?: string) => HTMLElement} */
  const filter = (value, label, area, face) =>
    key(
      label,
      area,
      () => controls.toggleFilter(value),
      () => controls.filter === value,
      face,
    );
  /** @param {"corner" | "colour"} mode */
  const modeKey = (mode) => {
    const choose = () => {
      controls.toggleMode(mode);
      toPad();
    };
    return key(text.modes[mode], `to-${mode}`, choose, () => controls.mode === mode);
  };
  const marker = (/** @type {number} */ colour) =>
    key(
      boardText.marker(boardText.colours[colour]),
      `swatch marker-${colour}`,
      () => controls.mark(colour),
      undefined,
      "",
    );

  const element = h(
    "div",
    { class: "tools" },
    group(
      text.filters,
      h(
        "div",
        { class: "filters" },
        DIGITS.map((digit) => filter(digit, text.highlight(digit), "", `${digit}`)),
      ),
      filter("pairs", text.pairs, "pairs"),
      key(text.clear, "clear", () => controls.toggleFilter(0)),
    ),
    group(
      text.pencilMarks,
      key(
        text.candidates,
        "candidates",
        () => changeSettings({ showCandidates: !settings.showCandidates }),
        () => settings.showCandidates,
      ),
      key(text.fillNotes, "fill", () => controls.edit({ type: "fill_notes" })),
      modeKey("corner"),
    ),
    group(
      text.markers,
      ...[1, 2, 3, 4].map(marker),
      modeKey("colour"),
      key(text.clearMarkers, "unmark", () => controls.edit({ type: "clear_markers" })),
    ),
    tool(text.pad, "M6 6h.1M12 6h.1M18 6h.1M6 12h.1M12 12h.1M18 12h.1M6 18h.1M12 18h.1M18 18h.1", toPad, "to-pad"),
  );

  function draw() {
    for (const [button, pressed] of toggles) update(button, { "aria-pressed": pressed() });
  }

  return { element, draw };
}
