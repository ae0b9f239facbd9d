// Going to another page, and naming this one. The router follows the address.

/** What the last page kept in its entry of the history. @type {unknown} */
export let stateLeft;

/** @param {string} path @param {{replace?: boolean, state?: unknown}} [options] */
export function navigate(path, { replace, state = null } = {}) {
  stateLeft = history.state;
  history[replace ? "replaceState" : "pushState"](state, "", path);
  dispatchEvent(new Event("navigated"));
}

/** @param {string} title */
export function setTitle(title) {
  document.title = title ? `${title} · Ninefold` : "Ninefold";
}
