// Where the QR code of a worksheet's puzzle leads, unless that is classic 9×9. The puzzle is made again from its seed.

import { Problem } from "../../net/api.js";
import { markOf, seeded } from "../../play/seeded.js";
import { text as words } from "../../words/puzzle.js";
import { text } from "../../words/worksheets.js";
import { showLinked, showOpening } from "../import/linked.js";
import { deadEnd, showFailure } from "../site/frame.js";
import { withoutNulls } from "../site/read.js";
import { printedIn } from "../worksheets/address.js";

/** @param {HTMLElement} root @param {string} code @param {AbortSignal} signal */
async function open(root, code, signal) {
  const refuse = (/** @type {string} */ detail) => deadEnd(root, { title: words.badLink, detail });
  const printed = printedIn(code);
  if (!printed) return refuse(text.badCode);
  showOpening(root);
  try {
    const puzzle = await seeded(printed.order, printed.seed, signal);
    if (signal.aborted) return;
    if (markOf(puzzle) !== printed.mark) return refuse(text.gone);
    showLinked(root, { givens: puzzle.givens, rules: withoutNulls(puzzle.rules) });
  } catch (error) {
    if (signal.aborted) return;
    if (error instanceof Problem && error.code === "bad_request") return refuse(text.gone);
    showFailure(root, error);
  }
}

/** @param {HTMLElement} root @param {Record<string, string>} params */
export function mount(root, { code }) {
  const leaving = new AbortController();
  open(root, code, leaving.signal);
  return () => leaving.abort();
}
