// Makes sense of whatever is typed for a code. No DOM here.

const SHORT_LENGTH = 6;
const PAIRING_LENGTH = 8;
/** An invitation's own code is longer still. Anything shorter is a slip in one of the other two. */
const LONG_LENGTH = 16;

/**
 * A link may name any host: its page on this server takes the code. What cannot be a code gets a `slip`, and so is never
 * sent, to be counted as a guess.
 * @param {string} typed
 * @returns {{page: "pair" | "join", code: string, short?: boolean, slip?: undefined}
 *   | {slip: "wrongLength" | "lookAlike" | "otherScript"}}
 */
export function readCode(typed) {
  const plain = typed.normalize("NFKC");
  const link = plain.match(/\/(pair|join)\/([\w-]{8,})/i);
  const bare = link?.[2] ?? plain.replace(/^.*\/(pair|join)\b/i, "");
  const code = bare.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();
  if (/\W/.test(code)) return { slip: "otherScript" };
  if (code.length === SHORT_LENGTH)
    return /[0O1I]/.test(code) ? { slip: "lookAlike" } : { page: "join", code, short: true };
  if (code.length === PAIRING_LENGTH || link?.[1] === "pair") return { page: "pair", code };
  if (code.length < LONG_LENGTH) return { slip: "wrongLength" };
  return { page: "join", code: bare.replace(/\W/g, "").toLowerCase() };
}
