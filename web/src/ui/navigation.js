// Going to another page, and naming this one. The router follows the address.

/** @type {unknown} */
let left;

/** What the last page kept in its entry of the history. */
export const stateLeft = () => left;

/** @param {string} path @param {{replace?: boolean, state?: unknown}} [options] */
export function navigate(path, { replace, state = null } = {}) {
  left = history.state;
  history[replace ? "replaceState" : "pushState"](state, "", path);
  dispatchEvent(new Event("navigated"));
}

/** @param {string} title */
export function setTitle(title) {
  document.title = title ? `${title} · Ninefold` : "Ninefold";
}
