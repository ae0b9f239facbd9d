// The theme and the switches, for the settings page and for the dialog over a game.

import { settings as text } from "../../messages/settings.js";
import { changeSettings, onPlayerChange, settings } from "../../state/player.js";
import { segments, switchRow } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";

const SWITCHES = /** @type {(keyof typeof text.switches)[]} */ (Object.keys(text.switches));

/** The controls follow changes from another tab or device until `stop` is called. */
export function preferences() {
  /** @type {Record<string, string>} */
  const themes = text.themes;
  const theme = segments(text.theme, themes, settings.theme, (chosen) => changeSettings({ theme: chosen }));
  const rows = SWITCHES.map((key) =>
    switchRow(text.switches[key], settings[key], (on) => changeSettings({ [key]: on })),
  );
  const list = h(
    "ul",
    { class: "list" },
    rows.map((row) => h("li", {}, row)),
  );
  const stop = onPlayerChange(() => {
    for (const radio of theme.querySelectorAll("input")) radio.checked = radio.value === settings.theme;
    for (const [index, box] of list.querySelectorAll("input").entries()) box.checked = settings[SWITCHES[index]];
  });
  return { elements: [h("div", { class: "field" }, h("span", {}, text.theme), theme), list], stop };
}
