// Tells the style sheet how much of the screen's height is not the board's, so that a floating verdict covers none of it.

/** @param {HTMLElement} board @param {HTMLElement} above @param {HTMLElement} verdict @param {AbortSignal} signal */
export function watchHeadroom(board, above, verdict, signal) {
  const observer = new ResizeObserver(() => {
    const taken = board.getBoundingClientRect().top + scrollY + verdict.offsetHeight;
    board.style.setProperty("--taken", `${Math.ceil(taken)}px`);
  });
  for (const part of [above, verdict]) observer.observe(part);
  signal.addEventListener("abort", () => observer.disconnect());
}
