// The dialog that lists a game's keys.

import { isVariant } from "../../board/layout.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { useStyles } from "../../ui/styles.js";
import { text } from "../../words/keys.js";

useStyles("pages/game/menus.css");

/** @typedef {[keys: string[], effect: string]} Row */

const { does } = text;
const { arrows, shift, control, space, menu } = text.names;

/** @type {Row[]} */
const VARIANT_ROWS = [
  [["I"], does.rules],
  [["S"], does.readClue],
];

/** @param {number} size @returns {Row[]} */
const keyRows = (size) => [
  [[arrows], does.move],
  [[`${shift}+${arrows}`], does.extend],
  [[`1–${size}`], does.enter],
  [[`${shift}+1–${size}`], does.corner],
  [[`${control}+1–${size}`], does.note],
  [["Z", "X", "C", "V"], does.modes],
  [["M"], does.palette],
  [[space], does.nextMode],
  [["N"], does.notes],
  [[text.names.delete, "0"], does.erase],
  [[`${control}+Z`, `${control}+Y`], does.undo],
  [[`${control}+A`, text.names.escape], does.select],
  [[menu, `${shift}+F10`], does.menu],
  [["H", `${shift}+H`], does.hint],
  [["A", `${shift}+A`], does.another],
  [["P"], does.pause],
  [["R", "L", "B"], does.read],
  [["?"], does.list],
];

/** @param {import("./controls.js").Controls} controls */
export function openKeyList({ game: { rules } }) {
  const rows = [...(isVariant(rules) ? VARIANT_ROWS : []), ...keyRows(rules.size)].map(([keys, effect]) =>
    h(
      "tr",
      {},
      h(
        "th",
        { scope: "row" },
        keys.map((key) => h("kbd", {}, key)),
      ),
      h("td", {}, effect),
    ),
  );
  openDialog(
    text.title,
    h("table", { class: "key-list" }, h("tbody", {}, rows)),
    h("p", { class: "muted" }, text.footnote),
  );
}
