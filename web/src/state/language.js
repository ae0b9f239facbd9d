// Keeps the page in the language that its player has chosen. The server picks a page's language before any script runs, so
// the setting is copied to a cookie, and a change takes a fresh page.

import { LANGUAGE } from "../words/language.js";
import { onPlayerChange, playerKnown, settings } from "./player.js";

const COOKIE = "ninefold_language";
const YEAR_S = 365 * 24 * 3600;
const RETRY_MS = 10_000;

/** Whether a fresh page would be in another language than this one. It fails while the server cannot be reached. */
export async function isServedOtherwise() {
  // A page that is left before the server has heard would take the old setting for the newer.
  await playerKnown();
  const code = encodeURIComponent(settings.language ?? "");
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is newer than the browsers that are supported
  document.cookie = `${COOKIE}=${code}; path=/; max-age=${code ? YEAR_S : 0}; samesite=lax`;
  const reply = await fetch("/", { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(RETRY_MS) });
  const served = reply.headers.get("Content-Language");
  if (!served) throw new TypeError("something else than the server answered");
  return served !== LANGUAGE;
}

/** Calls back when the setting, changed in any tab or on any device, calls for another page. @param {() => void} reload */
export function followLanguage(reload) {
  /** @type {string | undefined} */
  let followed;
  let timer = 0;
  function follow() {
    if (followed === settings.language) return;
    followed = settings.language;
    clearTimeout(timer);
    isServedOtherwise().then(
      (differs) => differs && reload(),
      () => {
        followed = undefined;
        timer = setTimeout(follow, RETRY_MS);
      },
    );
  }
  follow();
  onPlayerChange(follow);
  addEventListener("online", follow);
}
