// The controls that choose a worksheet.

import { field, segments, switchRow } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { toast } from "../../ui/notify.js";
import { text } from "../../words/worksheets.js";
import { orderChoice } from "../site/order-choice.js";
import { MOST_PUZZLES, PER_PAGE } from "./address.js";

/** @import {Choices} from "./address.js" */

/** @param {number} count @param {(count: number) => void} choose */
function countBox(count, choose) {
  const limits = { min: 1, max: MOST_PUZZLES, required: true, inputmode: "numeric" };
  const box = h("input", { type: "number", class: "input", value: count, ...limits, oninput, onchange });

  function oninput() {
    if (!box.validity.valid || box.valueAsNumber === count) return;
    count = box.valueAsNumber;
    choose(count);
  }

  /** The box must not be left saying what the sheet is not. */
  function onchange() {
    if (box.validity.valid) return;
    box.value = `${box.validity.rangeOverflow ? MOST_PUZZLES : count}`;
    toast(text.countLimit({ most: MOST_PUZZLES }));
    oninput();
  }

  return box;
}

/** @param {Choices} first @param {(change: Partial<Choices>) => void} choose */
export function choiceControls(first, choose) {
  const layouts = Object.fromEntries(PER_PAGE.map((each) => [each, `${each}`]));
  const perPage = segments(text.perPage, layouts, `${first.perPage}`, (each) => choose({ perPage: Number(each) }));
  const count = countBox(first.count, (count) => choose({ count }));
  return [
    orderChoice(first.order, (order) => choose({ order })).element,
    h(
      "div",
      { class: "row fields" },
      field(text.count({ most: MOST_PUZZLES }), count),
      h("div", { class: "field" }, h("span", { "aria-hidden": true }, text.perPage), perPage),
    ),
    switchRow(text.answers, first.answers, (answers) => choose({ answers })),
  ];
}
