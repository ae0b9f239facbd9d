// Loads the page afresh at a moment when that costs the player nothing.

/** While two servers behind one address differ, this keeps the page from reloading without end. */
const RELOAD_GAP_MS = 20_000;

let reloading = 0;

/** Moves survive a reload, being stored. Open dialogs and typed text would not, so it waits for those. */
function reloadWhenIdle() {
  const typed = [...document.querySelectorAll("textarea")].some((box) => box.value);
  const busy = typed || document.querySelector("dialog[open], [role=menu], input:focus");
  if (busy || Math.abs(Date.now() - (history.state?.reloadedAt ?? 0)) < RELOAD_GAP_MS) return;
  clearInterval(reloading);
  history.replaceState({ ...history.state, reloadedAt: Date.now() }, "");
  location.reload();
}

export function reloadSoon() {
  reloading ||= setInterval(reloadWhenIdle, 500);
}
