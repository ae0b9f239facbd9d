// Shows the page that the address names. A page is a module, loaded when first needed, whose `mount(root, params)`
// fills a fresh <main> and may return a function that cleans up. The param `from` is the page before, or "".

import { h } from "../ui/dom.js";
import { navigate } from "../ui/navigation.js";
import { scrollBackTo } from "../ui/scroll-back.js";
import { styled } from "../ui/styles.js";
import { text as common } from "../words/common.js";

/** @typedef {(() => void) | void} Cleanup */
/** @typedef {{mount(root: HTMLElement, params: Record<string, string>): Cleanup | Promise<Cleanup>}} Page */

/** @type {Record<string, () => Promise<Page>>} */
const PAGES = {
  "/": () => import("./home/page.js"),
  "/games/:id": () => import("./game/page.js"),
  "/games/:id/replay": () => import("./replay/page.js"),
  "/solver": () => import("./solver/page.js"),
  "/import": () => import("./import/page.js"),
  "/pair/:code": () => import("./pair/page.js"),
  "/join": () => import("./code/page.js"),
  "/join/:code": () => import("./join/page.js"),
  "/races": () => import("./races/page.js"),
  "/races/:id": () => import("./race/page.js"),
  "/learn": () => import("./learn/page.js"),
  "/learn/:id": () => import("./lesson/page.js"),
  "/practice": () => import("./practice/page.js"),
  "/practice/:id": () => import("./practice/page.js"),
  "/daily": () => import("./daily/page.js"),
  "/worksheets": () => import("./worksheets/page.js"),
  "/printed/:code": () => import("./printed/page.js"),
  "/stats": () => import("./stats/page.js"),
  "/settings": () => import("./settings/page.js"),
  "/api-reference": () => import("./reference/page.js"),
};

let leave = () => {};

/** @returns {{load: () => Promise<Page>, params: Record<string, string>}} */
function route() {
  for (const [pattern, load] of Object.entries(PAGES)) {
    const match = location.pathname.match(`^${pattern.replace(/:(\w+)/, "(?<$1>[^/]+)")}/?$`);
    if (match) return { load, params: { ...match.groups } };
  }
  return { load: () => import("./missing/page.js"), params: {} };
}

const address = () => location.pathname + location.search;
let shown = "";
let onShown = () => {};

/** How far down each address was, when it was left. @type {Map<string, number>} */
const depths = new Map();

/** @param {boolean} moved Whether another page was on show before. @param {number} [depth] */
async function show(moved, depth = 0) {
  leave();
  let left = false;
  leave = () => {
    left = true;
  };
  const from = shown;
  shown = address();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  // The old page stays in sight while the next loads, and a second tap on it would act again.
  const old = document.querySelector("main:not([inert])");
  if (old) depths.set(from, scrollY);
  old?.toggleAttribute("inert", true);
  const { load, params } = route();
  const page = await styled(load()).catch(() => null);
  if (left) return;
  // A browser remembers a failed import, and an upgraded server has other files: only a fresh load can help.
  if (!page && moved && navigator.onLine) return location.reload();

  const root = h("main", { tabindex: -1 });
  document.getElementById("app")?.replaceChildren(root);
  scrollTo(0, 0);
  if (moved) root.focus({ preventScroll: true });
  if (!page) {
    root.className = "stack notice";
    return root.append(h("h1", {}, common.offline), h("button", { onclick: () => location.reload() }, common.retry));
  }
  const cleanup = await page.mount(root, { ...params, from });
  if (left) return cleanup?.();
  if (cleanup) leave = cleanup;
  // A page may have chosen a place of its own.
  if (depth && !scrollY) scrollBackTo(depth, root);
  onShown();
}

/**
 * One step back closes the topmost dialog, and stays. The step is refused, so the history has no entry for a dialog
 * that a reload or Forward could find. A browser that does not let it be refused leaves the page.
 * @param {Event & {navigationType: string, destination: {index: number}}} event @param {number} index This entry's.
 */
function closeOnBack(event, index) {
  const dialog = [...document.querySelectorAll("dialog")].filter(({ open }) => open).at(-1);
  const isBack = event.navigationType === "traverse" && event.destination.index === index - 1;
  if (!dialog || !isBack || !event.cancelable) return;
  event.preventDefault();
  dialog.close();
}

/** Resolves once the first page is there. @param {() => void} afterEach */
export function startRouter(afterEach) {
  onShown = afterEach;
  addEventListener("navigated", () => show(true));
  addEventListener("readdressed", () => (shown = address()));
  addEventListener("popstate", () => shown === address() || show(true, depths.get(address())));
  // TypeScript has no types for it yet.
  const { navigation } = /** @type {any} */ (window);
  navigation?.addEventListener("navigate", (/** @type {any} */ event) =>
    closeOnBack(event, navigation.currentEntry.index),
  );
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[href^='/']:not([download], [target])");
    if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    const path = link.getAttribute("href") ?? "/";
    navigate(path, { replace: path === shown });
  });
  return show(false);
}
