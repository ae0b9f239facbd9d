// The Share dialog: links to the puzzle, the text forms that can hold it, and a page to print.

import { isVariant } from "../../board/layout.js";
import { Problem, request } from "../../net/api.js";
import { bodyOf, orderOf } from "../../play/kinds.js";
import { action, field, fillLater } from "../../ui/controls.js";
import { copyButton, copyField } from "../../ui/copy.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, h, icon } from "../../ui/dom.js";
import { qrCode, reachAdvice } from "../../ui/handover.js";
import { ICONS } from "../../ui/icons.js";
import { useStyles } from "../../ui/styles.js";
import { text } from "../../words/share.js";
import { printSheet } from "./print-sheet.js";
import { classicLink, linkFields, linksOf } from "./puzzle-links.js";

/** @import {Game} from "../../net/schema.js" */

useStyles("pages/dialogs/dialogs.css");

/** For the others, a file's name ends as the form's does. @type {Record<string, string>} */
const ENDINGS = { line: "txt", grid: "txt", pencil_marks: "txt", hodoku: "txt", fpuzzles: "txt", ninefold: "json" };
const ONLY_9_BY_9 = ["pencil_marks", "hodoku", "opensudoku"];
/** The most that the server draws, and about as much as a phone can scan from another. */
const LONGEST_QR_LINK = 500;

/** @param {Game} game @param {string} form */
function holds({ variant = "classic", rules }, form) {
  if (form === "ninefold") return isVariant(rules);
  // A variant has that link above.
  if (form === "fpuzzles") return !isVariant(rules);
  return variant === "classic" && !rules.drawings && (rules.size === 9 || !ONLY_9_BY_9.includes(form));
}

/** @param {string} link */
function qrOffer(link) {
  if (link.length > LONGEST_QR_LINK) return null;
  const element = h("div", { class: "stack", tabindex: -1 });
  async function show() {
    fill(element, await qrCode(link), await reachAdvice(link)).focus();
  }
  return fill(element, action({}, [icon(ICONS.phone), text.qr], show));
}

/** @param {Game} game @param {(content: string) => string} fileOf */
function texts(game, fileOf) {
  const options = Object.entries(text.forms)
    .filter(([form]) => holds(game, form))
    .map(([value, label]) => h("option", { value }, label));
  const forms = h("select", { class: "input", onchange: show }, options);
  const panel = h("div");

  function show() {
    const form = forms.value;
    // A box of its own for each form, so that a late answer lands outside the page.
    const box = h("div", { class: "stack" });
    const filled = fillLater(box, async () => {
      const content = await request("GET", `/games/${game.id}/export?format=${form}`).catch((error) => {
        // Only the server can tell that a small board would be read back as another.
        if (!(error instanceof Problem && error.code === "bad_request")) throw error;
      });
      if (!content) return h("p", { class: "muted" }, text.cannotHold);
      const attributes = { class: `share-text ${form}`, tabindex: 0, role: "region", "aria-label": text.text };
      const block = h("pre", attributes, content.trimEnd());
      const download = `sudoku.${ENDINGS[form] ?? form}`;
      const save = h("a", { class: "button", href: fileOf(content), download }, icon(ICONS.inbox), text.download);
      return [block, h("div", { class: "row" }, copyButton(text.text, block), save)];
    });
    filled.then(() => form === forms.value && panel.replaceChildren(box));
  }

  show();
  return [field(text.form, forms), panel];
}

/** A variant's links need the server as its text does, so one notice tells of a failure. @param {Game} game @param {(content: string) => string} fileOf */
function linksAndTexts(game, fileOf) {
  const element = h("div", { class: "stack" });
  const link = classicLink(game.givens);
  if (!isVariant(game.rules)) return fill(element, copyField(text.link, link), qrOffer(link), texts(game, fileOf));
  fillLater(element, () => linksOf(game).then((made) => [linkFields(made), qrOffer(made.own), ...texts(game, fileOf)]));
  return element;
}

/** It opens on the nearest kind that is made. @param {Game} game */
function worksheetLink(game) {
  const order = Object.entries(bodyOf(orderOf(game))).map((part) => part.join("="));
  return h("a", { class: "button quiet share-more", href: `/worksheets?${order.join("&")}` }, text.worksheet);
}

/** @param {Game} game */
export function openShare(game) {
  /** @type {string[]} */
  const files = [];
  /** @type {HTMLElement | undefined} */
  let sheet;

  /** Safari adds .txt to the name of whatever comes as plain text. @param {string} content */
  function fileOf(content) {
    files.push(URL.createObjectURL(new Blob([content], { type: "application/octet-stream" })));
    return files[files.length - 1];
  }

  async function laySheet() {
    const made = sheet ?? (await printSheet(game));
    sheet ??= made;
    if (dialog.open) document.body.append(sheet);
  }

  const printButton = action({}, [icon(ICONS.printer), text.print], () => laySheet().then(() => print()));
  const dialog = openDialog(text.title, linksAndTexts(game, fileOf), printButton, worksheetLink(game));
  // At once, for the browser's own Print too. The button tells of a failure.
  laySheet().catch(console.warn);
  dialog.addEventListener("close", () => {
    sheet?.remove();
    for (const file of files) URL.revokeObjectURL(file);
  });
  return dialog;
}
