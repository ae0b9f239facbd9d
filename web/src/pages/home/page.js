// The home page: a new game, today's puzzle, saved games, and the other ways to play.

import { common, isolated } from "../../messages/common.js";
import { home as text } from "../../messages/home.js";
import { keepReady } from "../../play/ready.js";
import { changeSettings, onPlayerChange, onSignInChange, player, playerKnown, settings } from "../../state/player.js";
import { KEYS, onStored } from "../../state/storage.js";
import { onNewDay } from "../../state/today.js";
import { action, difficultyChoice } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { toast } from "../../ui/notify.js";
import { styled, useStyles } from "../../ui/styles.js";
import { frame } from "../site/frame.js";
import { startGame } from "../site/new-game.js";
import { dailyCard } from "./daily.js";
import { openEnterCode } from "./enter-code.js";
import { openRaces } from "./open-races.js";
import { savedGames } from "./saved-games.js";
import { showcase } from "./showcase.js";
import { way } from "./way.js";

useStyles("pages/home/home.css");

/** @param {HTMLElement} latest The game to continue. */
function newGameCard(latest) {
  const headline = h("h1");
  const lead = h("p", { class: "muted" }, text.lead);
  const level = h("p", { class: "fine" });
  const choice = difficultyChoice(settings.difficulty, (difficulty) => changeSettings({ difficulty }));
  const start = action({ class: "primary" }, text.newGame, () => startGame({ difficulty: settings.difficulty }));
  return {
    element: h("section", { class: "card home-new" }, h("div", {}, headline, lead, latest), choice, level, start),
    draw() {
      headline.textContent = player.id && !player.signedOut ? text.welcomeBack(isolated(player.name)) : text.headline;
      lead.hidden = Boolean(player.id);
      level.textContent = text.levels[settings.difficulty];
      for (const radio of choice.querySelectorAll("input")) radio.checked = radio.value === settings.difficulty;
    },
  };
}

function otherWays() {
  const tile = { class: "button home-way" };
  const openRace = async () => (await styled(import("../race/new-race.js"))).openNewRace();
  const openPairing = async () => (await styled(import("../dialogs/pairing.js"))).openPairing();
  return h(
    "section",
    { class: "stack" },
    h("h2", {}, text.more),
    h(
      "div",
      { class: "home-ways" },
      action(tile, way(ICONS.flag, text.ways.race), openRace),
      h("a", { ...tile, href: "/import" }, way(ICONS.inbox, text.ways.import)),
      action(tile, way(ICONS.hash, text.ways.code), openEnterCode),
      action(tile, way(ICONS.phone, text.ways.pair), openPairing),
    ),
  );
}

/** @param {HTMLElement} root */
export function mount(root) {
  frame(root, "");
  if (location.search === "?signed-out") {
    history.replaceState(null, "", "/");
    toast(common.signedOut);
  }
  const listening = new AbortController();
  const daily = dailyCard();
  const games = savedGames();
  const newGame = newGameCard(games.latest);
  const races = openRaces(games.refresh, listening.signal);
  const top = h("div", { class: "home-top" }, newGame.element, daily.element, showcase());
  fill(root, top, races.element, games.element, otherWays());

  async function refresh() {
    if (!player.id) await playerKnown();
    games.refresh();
    daily.refresh();
    if (!player.id) return;
    await races.refresh();
    keepReady(settings.difficulty);
  }

  function draw() {
    top.classList.toggle("visitor", !player.id);
    newGame.draw();
    keepReady(settings.difficulty);
    daily.draw();
    games.followSettings();
  }

  // Another device may have played while the tab was away.
  document.addEventListener("visibilitychange", () => document.hidden || refresh(), listening);
  for (const type of ["online", "delivered", "unsent", "results"]) addEventListener(type, refresh, listening);
  addEventListener("forgotten", daily.refresh, listening);
  onStored(KEYS.outbox, games.followOutboxes, listening.signal);
  onNewDay(daily.refresh, listening.signal);
  const stopRefreshing = onSignInChange(refresh);
  const stopDrawing = onPlayerChange(draw);
  draw();
  refresh();
  return () => {
    listening.abort();
    stopRefreshing();
    stopDrawing();
  };
}
