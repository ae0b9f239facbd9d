// Has the server read a text or a file, and shows what it warned of.

import { common } from "../../messages/common.js";
import { puzzle as text } from "../../messages/puzzle.js";
import { Problem, request } from "../../net/api.js";
import { callout } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { useStyles } from "../../ui/styles.js";

/** @import {Reading} from "../../net/schema.js" */

useStyles("pages/import/import.css");

const LARGEST_FILE = 4 * 1024 * 1024;
const WARNINGS_SHOWN = 3;

/** A file goes as its bytes, since the server tells its encoding. @param {string | File} source @returns {Promise<Reading>} */
export async function read(source) {
  const bytes = new Blob([source]);
  // The server would hang up in mid-upload, which a browser reports as a dead network.
  if (bytes.size > LARGEST_FILE) throw new Problem(413, { detail: text.tooLarge });
  try {
    return await request("POST", "/puzzles/parse", bytes, { patienceMs: 0 });
  } catch (error) {
    if (!(error instanceof Problem && error.status === 422)) throw error;
    throw new Problem(422, { detail: text.unreadable(common.sentence(error.message)) });
  }
}

/** @param {Reading} reading */
export function warningsOf({ warnings }) {
  const lines = warnings.slice(0, WARNINGS_SHOWN).map((warning) => h("p", {}, common.sentence(warning)));
  const more = warnings.length - lines.length;
  return lines.length > 0 && callout("plain", lines, more > 0 && h("p", {}, text.moreWarnings(more)));
}
