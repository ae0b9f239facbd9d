// The Share dialog: a link to the puzzle, its text forms, and a page to print.

import { common } from "../../messages/common.js";
import { share as text } from "../../messages/share.js";
import { request } from "../../net/api.js";
import { field, fillLater } from "../../ui/controls.js";
import { copyButton, copyField } from "../../ui/copy.js";
import { openDialog } from "../../ui/dialog.js";
import { h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { miniBoard } from "../../ui/mini-board.js";
import { useStyles } from "../../ui/styles.js";

/** @import {Game} from "../../net/schema.js" */

useStyles("pages/dialogs/dialogs.css");

const PLAIN_TEXT_FORMS = ["line", "grid", "pencil_marks", "hodoku"];

/** While this is in the page, it is all that a printer sees. @param {Game} game */
const printSheet = (game) =>
  h(
    "div",
    { class: "print-sheet" },
    h("p", {}, h("strong", {}, text.printTitle(common.difficulty(game.difficulty))), text.printFooter),
    miniBoard(game.givens),
  );

/** @param {Game} game */
export function openShare(game) {
  const options = Object.entries(text.forms).map(([value, label]) => h("option", { value }, label));
  const forms = h("select", { class: "input", onchange: showText }, options);
  const panel = h("div");
  const printButton = h("button", { onclick: () => print() }, icon(ICONS.printer), text.print);

  /** @type {string[]} */
  const files = [];

  /** Safari adds .txt to the name of whatever comes as plain text. @param {string} content */
  function fileOf(content) {
    files.push(URL.createObjectURL(new Blob([content], { type: "application/octet-stream" })));
    return files.at(-1);
  }

  function showText() {
    const form = forms.value;
    // A box of its own for each form, so that a late answer lands outside the page.
    const box = h("div", { class: "stack" });
    const filled = fillLater(box, async () => {
      const content = await request("GET", `/games/${game.id}/export?format=${form}`);
      const attributes = { class: `share-text ${form}`, tabindex: 0, role: "region", "aria-label": text.text };
      const block = h("pre", attributes, content.trimEnd());
      const download = `sudoku.${PLAIN_TEXT_FORMS.includes(form) ? "txt" : form}`;
      const save = h("a", { class: "button", href: fileOf(content), download }, icon(ICONS.inbox), text.download);
      return [block, h("div", { class: "row" }, copyButton(text.text, block), save)];
    });
    filled.then(() => form === forms.value && panel.replaceChildren(box));
  }

  const dialog = openDialog(
    text.title,
    copyField(text.link, `${location.origin}/import?puzzle=${game.givens}`),
    field(text.form, forms),
    panel,
    printButton,
  );
  const sheet = printSheet(game);
  document.body.append(sheet);
  dialog.addEventListener("close", () => {
    sheet.remove();
    for (const file of files) URL.revokeObjectURL(file);
  });
  showText();
  return dialog;
}
