// The dialogs for what is not drawn: the size, the rules of the whole board, and the setter's words. Each change counts at once.

import { CLASSIC } from "../../../board/layout.js";
import { SIZES } from "../../../play/kinds.js";
import { field, switchRow } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { dialogFoot } from "../../../ui/dialog-foot.js";
import { h } from "../../../ui/dom.js";
import { toast } from "../../../ui/notify.js";
import { text } from "../../../words/toolbox.js";
import { topicOf } from "../../dialogs/topics.js";
import { weightOf } from "../model/draft.js";
import { hasAll, resized, revised, switchedTo, windowsOf } from "../model/revision.js";
import { LIMITS, TYPES } from "../model/shapes.js";

/** @import {Rule} from "../../../net/schema.js" */
/** @import {Draft} from "../model/draft.js" */
/** @typedef {{draft: () => Draft, revise: (draft: Draft, run?: string) => void, remark: (words: string) => void}} Desk */

/** @param {Desk} desk */
export function openSizes({ draft, revise, remark }) {
  /** @param {number} size */
  function choose(size) {
    dialog.close();
    const [before, after] = [draft(), resized(draft(), size)];
    revise(after);
    if (weightOf(after) < weightOf(before)) remark(text.leftOut);
  }

  const { size: present } = draft().rules ?? CLASSIC;
  const choices = SIZES.map((size) =>
    h("button", { "aria-pressed": size === present, onclick: () => choose(size) }, text.sized({ size })),
  );
  const caution = weightOf(draft()) > 0 && h("p", { class: "fine" }, text.resizing);
  const dialog = openDialog(text.size, h("div", { class: "toolbox-sizes" }, choices), caution);
}

/** @param {Desk} desk */
export function openSwitches({ draft, revise }) {
  const rules = draft().rules ?? CLASSIC;
  /** @param {{label: string, detail: string}} words @param {Rule[]} some */
  const row = (words, some) =>
    some.length > 0 && switchRow(words, hasAll(draft(), some), (on) => revise(switchedTo(draft(), some, on)));
  const rows = TYPES.everywhere.map((type) => {
    const { name, sentence } = topicOf(rules, type);
    return row({ label: name, detail: sentence }, [/** @type {Rule} */ ({ type })]);
  });
  rows.splice(2, 0, row(text.windoku, windowsOf(rules.size)));
  openDialog(text.rulesTitle, h("div", {}, rows), dialogFoot(text.done, "primary"));
}

/** @param {Desk} desk */
export function openWords({ draft, revise }) {
  const rules = draft().rules ?? CLASSIC;

  /** @param {keyof typeof text.fields} name */
  function box(name) {
    const oninput = () => {
      revise(revised(draft(), { [name]: input.value.trim() }), name);
      if (input.value.length >= LIMITS[name]) toast(text.atLimit({ limit: LIMITS[name] }));
    };
    const attributes = { class: "input", dir: "auto", maxlength: LIMITS[name], oninput };
    const input =
      name === "text" ? h("textarea", { ...attributes, rows: 5 }) : h("input", { ...attributes, type: "text" });
    input.value = rules[name] ?? "";
    return field(text.fields[name], input);
  }

  function dropDrawings() {
    revise(revised(draft(), { drawings: [] }));
    done.querySelector("button")?.focus();
    drawings.remove();
  }

  const drawings = h(
    "button",
    { hidden: !rules.drawings, onclick: dropDrawings },
    text.dropDrawings({ drawings: rules.drawings?.length ?? 0 }),
  );
  const inWords = switchRow(text.inWords, !!rules.rule_in_words, (on) =>
    revise(revised(draft(), { rule_in_words: on, reworded: false })),
  );
  const done = dialogFoot(text.done, "primary");
  openDialog(text.wordsTitle, box("title"), box("author"), box("text"), inWords, drawings, done);
}
