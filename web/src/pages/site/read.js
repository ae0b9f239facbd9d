// Has the server read a text or a file, and shows what it warned of. The editor's own addresses are read here.

import { isVariant } from "../../board/layout.js";
import { Problem, request } from "../../net/api.js";
import { callout } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { asSentence } from "../../wording/common.js";
import { text } from "../../words/puzzle.js";
import { draftIn, isCutShort, withoutAddresses } from "../import/model/address.js";

/** @import {NamedGrid, Reading} from "../../net/schema.js" */
/**
 * A classic puzzle has no `rules`. A `source` is the link, with any solution that it holds. A draft from the editor may be unfinished.
 * @typedef {import("../import/model/draft.js").Draft & {name?: NamedGrid["name"], isDraft?: boolean}} Found
 */
/** A `fault` loses a puzzle, and a `remark` does not. @typedef {{words: string, type: "fault" | "remark" | "drawings"}} Warning */
/** @typedef {{warnings: Warning[], puzzles: Found[]}} Read */

const LARGEST_FILE = 4 * 1024 * 1024;
/** What the routes that take one puzzle accept. */
const LARGEST_SOURCE = 64 * 1024;
const WARNINGS_SHOWN = 3;

/** How long typing must rest before the server is asked. */
export const REST_MS = 350;

/** @param {string} detail */
const unreadable = (detail) => new Problem(422, { code: "unreadable_puzzle", detail });

/** The server writes a missing sum or number as null. @template T @param {T} rules @returns {T} */
export const withoutNulls = (rules) => JSON.parse(JSON.stringify(rules, (_, value) => value ?? undefined));

/** The text of each puzzle that is in f-puzzles' form, in a file that has one on each line. @param {string} content @param {Reading} reading */
function sourcesOf(content, { puzzles, reasons = [] }) {
  const links = content.split(/[\r\n]+/).filter((line) => /N4Ig|"grid"\s*:\s*\[/.test(line));
  if (links.length === 0) return [];
  if (puzzles.length === 1 && !reasons.map(typeOf).includes("fault")) return [content.trim()];
  const linked = links.length === puzzles.length ? puzzles : puzzles.filter(({ rules }) => rules);
  return links.length === linked.length ? puzzles.map((puzzle) => links[linked.indexOf(puzzle)]) : [];
}

/** @param {Reading} reading @param {string} content @returns {Read} */
function withSources(reading, content) {
  const sources = sourcesOf(content, reading);
  const puzzles = reading.puzzles.map(({ rules, ...puzzle }, index) => ({
    ...puzzle,
    ...(rules && isVariant(rules) && { rules: withoutNulls(rules) }),
    ...(sources[index]?.length <= LARGEST_SOURCE && { source: sources[index] }),
  }));
  const warnings = reading.warnings.map((words, index) => ({ words, type: typeOf(reading.reasons?.[index]) }));
  return { warnings, puzzles };
}

/** @param {import("../../net/schema.js").Message} [message] @returns {Warning["type"]} */
function typeOf(message) {
  if (message?.reason !== "remark") return "fault";
  return /"remark-drawings"/.test(JSON.stringify(message)) ? "drawings" : "remark";
}

/** A file goes as its bytes, since the server tells its encoding. @param {string} content @returns {Promise<Read>} */
async function parse(content, bytes = new Blob([content])) {
  try {
    return withSources(await request("POST", "/puzzles/parse?rules=any", bytes, { patienceMs: 0 }), content);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    // The server takes an empty file, and `{}`, for a request that lacks its field.
    if (error.code === "bad_request") throw unreadable(text.empty);
    throw error;
  }
}

/** @param {import("../import/model/address.js").Address} address @returns {Promise<Found[]>} */
async function draftsAt(address) {
  if (isCutShort(address)) throw unreadable(text.cutShort);
  const draft = draftIn(address);
  if (typeof draft === "string") return (await parse(draft)).puzzles;
  return [{ ...draft, name: draft.rules?.title, isDraft: true }];
}

/** @param {string | File} source @returns {Promise<Read>} */
export async function read(source) {
  const bytes = new Blob([source]);
  // The server would hang up in mid-upload, which a browser reports as a dead network.
  if (bytes.size > LARGEST_FILE) throw new Problem(413, { detail: text.tooLarge });
  // A file may have changed since it was chosen.
  const content = await bytes.text().catch(() => "");
  const { addresses, rest } = withoutAddresses(content);
  if (addresses.length === 0) return parse(content, bytes);
  const drafts = [];
  for (const address of addresses) drafts.push(...(await draftsAt(address)));
  if (!rest.trim()) return { warnings: [], puzzles: drafts };
  const others = await parse(rest).catch((error) => {
    // Such as the words of a message.
    if (error.code !== "unreadable_puzzle") throw error;
  });
  return { warnings: others?.warnings ?? [], puzzles: [...drafts, ...(others?.puzzles ?? [])] };
}

/** @param {Warning} warning */
const worded = ({ words, type }) => asSentence(type === "fault" ? text.leftOut({ fault: words }) : words);

/** @param {Read} reading */
export function warningsOf({ warnings }) {
  const lines = warnings.slice(0, WARNINGS_SHOWN).map((warning) => h("p", {}, worded(warning)));
  const more = warnings.length - lines.length;
  return lines.length > 0 && callout("plain", lines, more > 0 && h("p", {}, text.moreWarnings({ more })));
}

/** The same beside a verdict, which tells of drawings itself. @param {Read} reading */
export const remarksOf = (reading) =>
  warningsOf({
    ...reading,
    warnings: reading.warnings.filter(({ type }) => type !== "drawings"),
  });
