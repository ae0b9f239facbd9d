// Starts the client: the theme, the player, puzzles pasted or dropped on any page, and the router.

import { startRouter } from "./pages/router.js";
import { onPlayerChange, settings, syncPlayer } from "./state/player.js";
import { guardSecondTaps } from "./ui/second-tap.js";
import { styled } from "./ui/styles.js";
import { startUpkeep } from "./upkeep.js";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

function applyTheme() {
  const dark = settings.theme === "system" ? systemIsDark.matches : settings.theme === "dark";
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  document.querySelector("[name=theme-color]")?.setAttribute("content", dark ? "#12151c" : "#f6f5f1");
}

const offers = () => styled(import("./pages/import/offer.js"));

/** @param {Event} event @param {DataTransfer | null} data */
async function offerPuzzle(event, data) {
  const text = data?.getData("text");
  // A spreadsheet copies a picture along with its cells, and a dropped file may bring its path as text.
  const file = event.type === "drop" || !text?.trim() ? data?.files[0] : undefined;
  const typing = event.target instanceof Element && event.target.matches("textarea, [type=text], [type=number]");
  const source = file ?? (!typing && text?.trim() && text);
  if (!source) return;
  event.preventDefault();
  (await offers()).offer(source);
}

function start() {
  applyTheme();
  systemIsDark.addEventListener("change", applyTheme);
  onPlayerChange(applyTheme);
  addEventListener("paste", (event) => offerPuzzle(event, event.clipboardData));
  addEventListener("drop", (event) => offerPuzzle(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
  guardSecondTaps();
  syncPlayer();
  startUpkeep(startRouter(() => history.state?.offer && offers().then(({ reopen }) => reopen(), console.warn)));
}

if (!document.documentElement.hasAttribute("data-too-old")) start();
