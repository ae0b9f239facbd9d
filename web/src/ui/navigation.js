// Going to another page, and naming this one. The router follows the address.

/** @param {string} path @param {{replace?: boolean}} [options] */
export function navigate(path, { replace } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  dispatchEvent(new Event("navigated"));
}

/** @param {string} title */
export function setTitle(title) {
  document.title = title ? `${title} · Ninefold` : "Ninefold";
}
