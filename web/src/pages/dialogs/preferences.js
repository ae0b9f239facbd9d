// The language, the theme and the switches, for the settings page and for the dialog over a game.

import { changeSettings, onPlayerChange, settings } from "../../state/player.js";
import { action, segments, switchRow } from "../../ui/controls.js";
import { h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { styled } from "../../ui/styles.js";
import { languageName } from "../../wording/languages.js";
import { LANGUAGE } from "../../words/language.js";
import { text } from "../../words/settings.js";

const SWITCHES = /** @type {const} */ ([
  "showTimer",
  "showMistakes",
  "showWrong",
  "showConflicts",
  "showCandidates",
  "clean",
  "digitFirst",
  "offerSingles",
  "muteTeammates",
]);

/** The controls follow changes from another tab or device until `stop` is called. */
export function preferences() {
  /** @type {Record<string, string>} */
  const themes = text.themes;
  const theme = segments(text.theme, themes, settings.theme, (chosen) => changeSettings({ theme: chosen }));
  const rows = SWITCHES.map((key) => switchRow(text[key], settings[key], (on) => changeSettings({ [key]: on })));
  const list = h(
    "ul",
    { class: "list" },
    rows.map((row) => h("li", {}, row)),
  );
  const stop = onPlayerChange(() => {
    for (const radio of theme.querySelectorAll("input")) radio.checked = radio.value === settings.theme;
    for (const [index, box] of list.querySelectorAll("input").entries()) box.checked = settings[SWITCHES[index]];
  });
  const choose = async () => (await styled(import("./languages.js"))).openLanguages();
  const language = action({}, [icon(ICONS.globe), languageName(LANGUAGE)], choose);
  const fields = [
    h("div", { class: "field", role: "group", "aria-label": text.language }, h("span", {}, text.language), language),
    h("div", { class: "field" }, h("span", {}, text.theme), theme),
  ];
  return { elements: [...fields, list], stop };
}
