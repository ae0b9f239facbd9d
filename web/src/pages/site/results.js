// When what a page shows of the player's results may be out of date.

import { onSignInChange } from "../../state/player.js";
import { onNewDay } from "../../state/today.js";

/** Calls back only while the page is in sight, and as it comes back into sight. @param {() => void} listener @param {AbortSignal} signal */
export function onNewResults(listener, signal) {
  const tell = () => document.hidden || listener();
  document.addEventListener("visibilitychange", tell, { signal });
  for (const type of ["online", "delivered", "results"]) addEventListener(type, tell, { signal });
  onNewDay(tell, signal);
  signal.addEventListener("abort", onSignInChange(tell));
}
