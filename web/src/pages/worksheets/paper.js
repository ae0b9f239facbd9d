// Lays a worksheet's puzzles and answers out on pages, which look the same on a screen as on paper.

import { h } from "../../ui/dom.js";
import { useStyles } from "../../ui/styles.js";
import { rulesOf, sheetHeading } from "../../wording/worksheets.js";
import { text } from "../../words/worksheets.js";

/** @import {Choices} from "./address.js" */
/** @import {Drawn} from "./supply.js" */

useStyles("pages/worksheets/paper.css");

const ANSWERS_PER_PAGE = 12;

/** @template T @param {T[]} items @param {number} length */
const inGroups = (items, length) =>
  Array.from({ length: Math.ceil(items.length / length) }, (_, at) => items.slice(at * length, (at + 1) * length));

/** @param {Choices} choices @param {number} count */
export const pageCounts = ({ perPage, answers }, count) => ({
  puzzles: Math.ceil(count / perPage),
  answers: answers ? Math.ceil(count / ANSWERS_PER_PAGE) : 0,
});

/** @param {Choices} choices */
export const hasSmallSums = ({ order, perPage }) => order.variant === "killer" && order.size > 7 && perPage === 6;

/** @param {Drawn} puzzle @param {number} index */
const puzzleOf = ({ board, code, link }, index) =>
  h(
    "li",
    { class: "paper-puzzle" },
    h("h3", {}, text.number({ number: index + 1 })),
    board,
    h(
      "a",
      { href: link, target: "_blank", "aria-label": text.play({ number: index + 1 }) },
      code,
      h("span", {}, text.scan),
    ),
  );

/** @param {Drawn} puzzle @param {number} index */
const answerOf = ({ answer }, index) =>
  h("li", { class: "paper-answer" }, h("h3", {}, text.number({ number: index + 1 })), answer);

/** @param {Choices} choices @param {Drawn[]} puzzles */
export function pagesOf({ order, perPage, answers, seed }, puzzles) {
  /** @param {HTMLElement[]} head @param {HTMLElement[]} items @param {string} layout @param {string} place */
  const page = (head, items, layout, place) =>
    h(
      "div",
      { class: "paper" },
      h(
        "div",
        { class: `paper-page ${layout}`, "--size": order.size },
        h("div", { class: "paper-head" }, head),
        h("ol", {}, items),
        h("p", { class: "paper-foot" }, h("span", {}, text.imprint({ seed: `${seed}` })), h("span", {}, place)),
      ),
    );
  const head = () => [
    h("h2", {}, sheetHeading(order)),
    h("p", { class: "paper-name" }, text.name),
    h("p", { class: "paper-rules" }, rulesOf(order)),
  ];
  return [
    ...inGroups(puzzles.map(puzzleOf), perPage).map((items, at, all) =>
      page(head(), items, `paper-of-${perPage}`, text.page({ number: at + 1, total: all.length })),
    ),
    ...inGroups(answers ? puzzles.map(answerOf) : [], ANSWERS_PER_PAGE).map((items, at, all) =>
      page(
        [h("h2", {}, text.answersHeading({ heading: sheetHeading(order) }))],
        items,
        "paper-answers",
        text.answerPage({ number: at + 1, total: all.length }),
      ),
    ),
  ];
}
