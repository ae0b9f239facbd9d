// The dialog in which a language is chosen.

import { request } from "../../net/api.js";
import { isServedOtherwise } from "../../state/language.js";
import { changeSettings, settings } from "../../state/player.js";
import { action } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { toast } from "../../ui/notify.js";
import { useStyles } from "../../ui/styles.js";
import { languageName } from "../../wording/languages.js";
import { text } from "../../words/languages.js";

useStyles("pages/dialogs/languages.css");

export async function openLanguages() {
  /** @type {import("../../net/schema.js").Server} */
  const { languages } = await request("GET", "/server");

  /** @param {string} language Empty for the browser's. */
  async function choose(language) {
    changeSettings({ language });
    const differs = await isServedOtherwise().catch(() => null);
    if (differs) return location.reload();
    dialog.close();
    if (differs === null) toast(text.later);
  }

  /** @param {string} code @param {HTMLElement} label */
  function row(code, label) {
    const chosen = code === settings.language;
    const attributes = { class: "quiet", "aria-current": chosen };
    return h(
      "li",
      {},
      action(attributes, [label, chosen && icon(ICONS.check)], () => choose(code)),
    );
  }

  const automatic = h("span", { class: "grow" }, text.automatic.label, " ", h("small", {}, text.automatic.detail));
  const rows = languages.map((code) => row(code, h("span", { class: "grow", lang: code }, languageName(code))));
  const list = h("ul", { class: "languages" }, row("", automatic), rows);
  const dialog = openDialog(text.title, list, h("p", { class: "fine" }, text.madeByModel));
}
