// The player's own date, which decides the daily puzzle and the streak.

/** As YYYY-MM-DD. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * Calls back when the date turns. It looks every second, since a timer set for midnight would stand still while the
 * device sleeps.
 * @param {() => void} listener @param {AbortSignal} signal
 */
export function onNewDay(listener, signal) {
  let date = today();
  const timer = setInterval(() => {
    if (date === today()) return;
    date = today();
    listener();
  }, 1000);
  signal.addEventListener("abort", () => clearInterval(timer));
}
