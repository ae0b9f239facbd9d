// A worksheet's pages as they are made, with how far that has got. A printer is given all of them, or only a notice.

import { bodyOf } from "../../play/kinds.js";
import { callout, explain } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { announce } from "../../ui/notify.js";
import { summaryOf } from "../../wording/worksheets.js";
import { text as common } from "../../words/common.js";
import { text } from "../../words/worksheets.js";
import { hasSmallSums, pageCounts, pagesOf } from "./paper.js";
import { createSupply } from "./supply.js";

/** @import {Choices} from "./address.js" */
/** @import {Drawn} from "./supply.js" */

/** Choices with the same key have the same puzzles, as far as both go. @param {Choices} choices */
export const keyOf = ({ order, seed }) => JSON.stringify([bodyOf(order), seed]);

/** @param {(mark: string) => void} onMark Hears of the first puzzle, if the choices had no mark. @param {AbortSignal} leaving */
export function createPreview(onMark, leaving) {
  const pages = h("div", { class: "worksheet-pages" });
  const status = h("div", { class: "stack worksheet-status" });
  const element = h("div", { class: "worksheet-preview" }, h("p", { class: "worksheet-unready" }, text.unready), pages);
  /** @type {{key: string, supply: ReturnType<typeof createSupply>} | undefined} */
  let kept;
  let making = new AbortController();
  leaving.addEventListener("abort", () => making.abort());

  /** @param {Choices} choices @param {Drawn[]} sofar */
  function drawProgress(choices, sofar) {
    const { count, perPage } = choices;
    const meter = h("div", { class: "meter", "--part": sofar.length / count });
    fill(status, h("p", { class: "fine" }, text.making({ number: sofar.length + 1, total: count })), meter);
    // Only the first page, since laying out all of them anew for each puzzle would slow the rest.
    if (sofar.length > perPage && pages.childElementCount === 1) return;
    fill(pages, sofar.length ? pagesOf(choices, sofar.slice(0, perPage))[0] : h("div", { class: "paper" }));
  }

  /** @param {Choices} choices @param {Drawn[]} puzzles */
  function drawWhole(choices, puzzles) {
    const [{ mark }] = puzzles;
    const summary = summaryOf(puzzles.length, pageCounts(choices, puzzles.length));
    const remarks = [
      puzzles.length < choices.count && text.noMore({ total: puzzles.length }),
      choices.mark && choices.mark !== mark && text.changed,
    ].flatMap((remark) => remark || []);
    fill(pages, pagesOf(choices, puzzles));
    fill(status, h("p", { class: "fine" }, summary), ...remarks.map((remark) => callout("plain", remark)));
    element.classList.add("whole");
    announce([summary, ...remarks, ...(hasSmallSums(choices) ? [text.smallSums] : [])].join(" "));
    if (!choices.mark) onMark(mark);
  }

  /** @param {Choices} choices @returns {Promise<boolean>} Whether it was made whole, before any other was asked for. */
  async function show(choices) {
    making.abort();
    making = new AbortController();
    const { signal } = making;
    const key = keyOf(choices);
    if (kept?.key !== key) kept = { key, supply: createSupply(choices.order, choices.seed) };
    element.classList.remove("whole");
    fill(pages);
    try {
      const puzzles = await kept.supply(choices.count, (sofar) => drawProgress(choices, sofar), signal);
      signal.throwIfAborted();
      drawWhole(choices, puzzles);
      return true;
    } catch (error) {
      if (signal.aborted) return false;
      making.abort();
      making = new AbortController();
      const retry = () => show(choices);
      const refusal = callout("bad", h("p", {}, explain(error)), h("p", {}, text.stopped));
      fill(status, h("div", { role: "alert" }, refusal), h("button", { onclick: retry }, common.retry));
      addEventListener("online", retry, { signal: making.signal });
      return false;
    }
  }

  return { element, status, show };
}
