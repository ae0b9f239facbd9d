// When somebody else's move replaces what the panel shows, a finger may be on its way to what was there.

import { useStyles } from "../../../ui/styles.js";

useStyles("pages/game/layout/stray-taps.css");

/** Long enough to see the change, and to hold back a tap that had begun. */
const DEAF_MS = 1000;

let timer = 0;

/** For a moment, the panel's changing part takes no tap. The keyboard goes on working. @param {HTMLElement} panel */
export function dropStrayTaps(panel) {
  panel.classList.add("deaf");
  clearTimeout(timer);
  timer = setTimeout(() => panel.classList.remove("deaf"), DEAF_MS);
}
