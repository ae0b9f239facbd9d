// Style sheets that come with the modules that need them. No module waits for its own: in WebKit, two imports of a
// module with a top-level await race each other (https://bugs.webkit.org/show_bug.cgi?id=242740).

import { Problem } from "../net/api.js";
import { h } from "./dom.js";

const RETRY_MS = 3000;

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** The address of one of this build's files. @param {string} path From the client's root. */
export const assetAt = (path) => `/assets/${document.documentElement.dataset.edition}/${path}`;

/** Settles with the first try. A sheet that was lost is asked for until it comes. @param {string} path */
function link(path) {
  return new Promise((onload, reject) => {
    const element = h("link", { rel: "stylesheet", href: assetAt(path), onload, onerror });
    function onerror() {
      element.remove();
      sheets.set(path, Promise.resolve());
      setTimeout(() => link(path).catch(() => {}), RETRY_MS);
      reject(new Problem(0));
    }
    document.head.append(element);
  });
}

/** Call it at the top of a module. @param {string} path From the client's root. */
export function useStyles(path) {
  if (sheets.has(path)) return;
  const arriving = link(path);
  arriving.catch(() => {});
  sheets.set(path, arriving);
}

/**
 * Wrap every `import()` in this, so that nothing is drawn unstyled. It fails as a request does.
 * @template T @param {Promise<T>} importing
 */
export async function styled(importing) {
  const module = await importing.catch((error) => {
    console.warn(error);
    throw new Problem(0);
  });
  await Promise.all(sheets.values());
  return module;
}
