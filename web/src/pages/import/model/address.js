// A draft in the import page's address, where a reload, Back and another tab all find it. Rules may be long, so they
// go in the fragment, which no proxy sees.

import { draftOf, isBlank, MARKS } from "./draft.js";
import { areDrawable } from "./shapes.js";

/** @import {Draft} from "./draft.js" */
/** @typedef {{search: string, hash: string}} Address */

const GRID = /^\d{81}$/;
/** A mask's nine bits take two digits of base 32. */
const RADIX = 32;
const MASKS = /^([0-9a-f][0-9a-v]){81}$/;
const HALF_A_POSITION = /&(values=\d{0,80}|(notes|corner|struck)=([0-9a-f][0-9a-v]){0,80}[0-9a-f]?)$/;
/** A sentence's punctuation after it is no part of it. */
const IN_TEXT = /\/import(\?puzzle=\d{81}(?=[&#])[\w&=%-]*)(#[^\s<>]*[\w%}=])?/g;

/** The address that opens it for correction. @param {Draft} draft */
export function addressOf(draft) {
  if (isBlank(draft)) return "/import";
  const { givens, position, rules, source } = draft;
  const query = new URLSearchParams({ puzzle: givens });
  if (position) query.set("values", position.values);
  for (const kind of MARKS) {
    const masks = position?.[kind];
    if (masks) query.set(kind, masks.map((mask) => mask.toString(RADIX).padStart(2, "0")).join(""));
  }
  const fragment = new URLSearchParams({ ...(rules && { rules: JSON.stringify(rules) }), ...(source && { source }) });
  return `/import?${query}&edit${`${fragment}` && `#${fragment}`}`;
}

/** @param {string} json */
function parsed(json) {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** Whether it breaks off in its position or its rules, as a long link may in a chat. @param {Address} address */
export function isCutShort({ search, hash }) {
  const json = new URLSearchParams(hash.slice(1)).get("rules");
  if (json !== null) return parsed(json) === undefined;
  return /^#r(ule?|u)?$/.test(hash) || HALF_A_POSITION.test(search);
}

/**
 * Takes the addresses of drafts out of a text. The server would read only their givens.
 * @param {string} text
 */
export function withoutAddresses(text) {
  // One that a puzzle's own text quotes is not that puzzle.
  if (/^\s*(\[\s*)?\{/.test(text)) return { addresses: [], rest: text };
  const addresses = [...text.matchAll(IN_TEXT)].map(([, search, hash = ""]) => ({ search, hash }));
  const rest = text.split("\n").filter((line) => !line.match(IN_TEXT));
  return { addresses, rest: rest.join("\n") };
}

/**
 * @param {Address} address
 * @returns {Draft | string} What is no draft is a text for the server's reader, which takes it or says what is wrong.
 */
export function draftIn({ search, hash }) {
  const [query, fragment] = [new URLSearchParams(search), new URLSearchParams(hash.slice(1))];
  const part = (/** @type {string} */ name, /** @type {RegExp} */ shape) => query.get(name)?.match(shape)?.[0];
  const givens = part("puzzle", GRID);
  if (!givens) return query.get("puzzle") ?? "";
  const [json, source] = [fragment.get("rules"), fragment.get("source") || undefined];
  const rules = json === null ? undefined : parsed(json);
  if (json !== null && !areDrawable(rules)) return source ?? `{"givens": "${givens}", "rules": ${json}}`;
  return draftOf({ givens, rules, source }, part("values", GRID) ?? givens, (kind) =>
    part(kind, MASKS)
      ?.match(/../g)
      ?.map((pair) => Number.parseInt(pair, RADIX)),
  );
}
