// Returns to a place on a page that is still being filled. The browser tries too early, on the page before.

/** Keeps to `depth` while the page grows, until the reader takes over or the page goes. @param {number} depth @param {HTMLElement} page */
export function scrollBackTo(depth, page) {
  const listening = new AbortController();
  const growth = new ResizeObserver(() => (page.isConnected ? scrollTo(0, depth) : stop()));
  function stop() {
    growth.disconnect();
    listening.abort();
  }
  growth.observe(page);
  for (const type of ["pointerdown", "wheel", "keydown"]) {
    addEventListener(type, stop, { capture: true, passive: true, signal: listening.signal });
  }
}
