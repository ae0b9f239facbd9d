// Has the server read a text or a file, and shows what it warned of.

import { common } from "../../messages/common.js";
import { puzzle as text } from "../../messages/puzzle.js";
import { Problem, request } from "../../net/api.js";
import { callout } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";

/** @import {Reading} from "../../net/schema.js" */

const LARGEST_FILE = 4 * 1024 * 1024;
const WARNINGS_SHOWN = 3;
/** How the reader begins a fault in what it could not read. A remark on what it did read begins `line 4:` and a verb. */
const FAULT = /^(line \d+(: this is a)?|the (grid at|rows from) line) /;

/** How long typing must rest before the server is asked. */
export const REST_MS = 350;

/** @param {string} detail */
const unreadable = (detail) => new Problem(422, { code: "unreadable_puzzle", detail });

/** A file goes as its bytes, since the server tells its encoding. @param {string | File} source @returns {Promise<Reading>} */
export async function read(source) {
  const bytes = new Blob([source]);
  // The server would hang up in mid-upload, which a browser reports as a dead network.
  if (bytes.size > LARGEST_FILE) throw new Problem(413, { detail: text.tooLarge });
  try {
    return await request("POST", "/puzzles/parse", bytes, { patienceMs: 0 });
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    // The server takes an empty file, and `{}`, for a request that lacks its field.
    if (error.code === "bad_request") throw unreadable(text.empty);
    // The page's own first sentence says that none was found.
    throw error.code === "unreadable_puzzle" ? unreadable(error.message.replace(/^no puzzle found: /i, "")) : error;
  }
}

/** @param {string} warning */
const worded = (warning) => common.sentence(FAULT.test(warning) ? text.leftOut(warning) : warning);

/** @param {Reading} reading */
export function warningsOf({ warnings }) {
  const lines = warnings.slice(0, WARNINGS_SHOWN).map((warning) => h("p", {}, worded(warning)));
  const more = warnings.length - lines.length;
  return lines.length > 0 && callout("plain", lines, more > 0 && h("p", {}, text.moreWarnings(more)));
}
