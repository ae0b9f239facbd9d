// The links that carry a puzzle: ours, and the one that f-puzzles and SudokuPad open. Neither holds a solution.

import { isVariant } from "../../board/layout.js";
import { request } from "../../net/api.js";
import { copyField } from "../../ui/copy.js";
import { h } from "../../ui/dom.js";
import { text } from "../../words/share.js";

/** @import {Rules} from "../../net/schema.js" */
/** @typedef {{own: string, fpuzzles: string, sudokuPad: string}} Links */

/** @param {string} givens */
export const classicLink = (givens) => `${location.origin}/import?puzzle=${givens}`;

/**
 * The server packs them, so it fails as a request does. A game goes by its id, as its rules may be too long to send.
 * @param {{givens: string, rules: Rules, id?: string}} puzzle @returns {Promise<Links>}
 */
export async function linksOf({ givens, rules, id }) {
  const written = id
    ? await request("GET", `/games/${id}/export?format=fpuzzles`)
    : (await request("POST", "/puzzles/convert?format=fpuzzles", { givens, rules })).text;
  const fpuzzles = `${written}`.trim();
  const payload = fpuzzles.split("?load=")[1];
  const packed = encodeURIComponent(decodeURIComponent(payload));
  // In a fragment, since proxies limit the length of what they are sent.
  const own = isVariant(rules) ? `${location.origin}/import#${packed}` : classicLink(givens);
  return { own, fpuzzles, sudokuPad: `https://sudokupad.app/fpuzzles${packed}` };
}

/** Offers them to be copied. @param {Links} links */
export const linkFields = ({ own, fpuzzles, sudokuPad }) =>
  h(
    "div",
    { class: "stack" },
    copyField(text.link, own),
    copyField(text.fpuzzles, fpuzzles),
    h(
      "p",
      { class: "fine" },
      text.sudokuPad,
      " ",
      h("a", { href: sudokuPad, target: "_blank", rel: "noreferrer" }, text.openInSudokuPad),
    ),
  );
