// The server's refusals, worded for people. Its own words for some of them tell a script which field or route to use.

import { text } from "../words/refusals.js";
import { asSentence } from "./common.js";

/** A field, a command or a route. */
const FOR_SCRIPTS = /`|(^|[^\w/])\/[a-z]/;

/** @param {{code?: string, reason?: string, message: string}} problem */
export function refusalOf({ code = "", reason, message }) {
  // The reader writes for people, and may quote anything that it was given.
  if (code === "unreadable_puzzle")
    return text.unreadable({ why: reason === "no-puzzle" ? text.howToWrite : asSentence(message) });
  if (code in text.codes) return text.codes[/** @type {keyof typeof text.codes} */ (code)];
  // The name of a request's field means nothing to someone who filled in a form.
  const fault = message.replace(/^`\w+`\s?[:：]\s?/, "");
  return reason === "bad-request" || (code && FOR_SCRIPTS.test(fault)) ? text.other : asSentence(fault);
}
