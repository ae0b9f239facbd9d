// The home page: a new game, today's puzzle, saved games, and the other ways to play.

import { chosenOrder, isClassic, LEVELS, learnKinds } from "../../play/kinds.js";
import { keepReady } from "../../play/ready.js";
import { onPlayerChange, onSignInChange, player, playerKnown } from "../../state/player.js";
import { KEYS, onStored } from "../../state/storage.js";
import { onNewDay } from "../../state/today.js";
import { action } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { toast } from "../../ui/notify.js";
import { styled, useStyles } from "../../ui/styles.js";
import { levelNames } from "../../wording/levels.js";
import { text as common } from "../../words/common.js";
import { text } from "../../words/home.js";
import { text as levelText } from "../../words/levels.js";
import { frame } from "../site/frame.js";
import { dailyCard } from "./daily.js";
import { keepDoor, removalNote } from "./door.js";
import { openEnterCode } from "./enter-code.js";
import { homeExtras } from "./extras.js";
import { browseLevels, newGameCard } from "./new-game-card.js";
import { openRaces } from "./open-races.js";
import { recoverLine, recoveryOffer } from "./recovery.js";
import { savedGames } from "./saved-games.js";
import { showcase } from "./showcase.js";
import { studyLine } from "./study-line.js";
import { TILE, tileFace } from "./tile.js";

useStyles("pages/home/home.css");

/** @param {HTMLElement} pastRaces @param {ReturnType<typeof homeExtras>} extras */
function otherWays(pastRaces, { aside, tiles }) {
  const openRace = async () => (await styled(import("../race/new-race.js"))).openNewRace();
  const openPairing = async () => (await styled(import("../dialogs/pairing.js"))).openPairing();
  return h(
    "section",
    { class: "stack" },
    h("div", { class: "site-heading" }, h("h2", {}, text.more), pastRaces),
    aside,
    h(
      "div",
      { class: "home-ways" },
      tiles,
      action(
        TILE,
        tileFace(ICONS.stairs, {
          label: levelText.withTechniques,
          detail: levelNames(LEVELS.map(({ level }) => level)),
        }),
        browseLevels,
      ),
      action(TILE, tileFace(ICONS.flag, text.wayRace), openRace),
      h("a", { ...TILE, href: "/import" }, tileFace(ICONS.inbox, text.wayImport)),
      action(TILE, tileFace(ICONS.hash, text.wayCode), openEnterCode),
      action(TILE, tileFace(ICONS.phone, text.wayPair), openPairing),
      h("a", { ...TILE, href: "/worksheets" }, tileFace(ICONS.printer, text.wayWorksheets)),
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
  const study = studyLine(games.noneSolved);
  const newGame = newGameCard(games.latest);
  const races = openRaces(games, listening.signal);
  const top = h("div", { class: "home-top" }, newGame.element, daily.element, showcase());
  const extras = homeExtras(root, newGame.element, [study.element, recoverLine(listening.signal)], listening.signal);
  fill(
    root,
    removalNote(listening.signal),
    top,
    recoveryOffer(listening.signal),
    races.element,
    games.element,
    otherWays(races.past, extras),
  );

  async function refresh() {
    if (!player.id) await playerKnown();
    games.refresh().then(study.draw);
    study.refresh();
    daily.refresh();
    if (!player.id) return;
    await races.refresh();
    keepReady(chosenOrder());
  }

  function draw() {
    top.classList.toggle("visitor", !player.id);
    extras.draw();
    newGame.draw();
    // A player's browser keeps the list, for a gallery that is first opened with no network.
    if (player.id || !isClassic(chosenOrder())) learnKinds().then(newGame.draw, () => {});
    keepReady(chosenOrder());
    daily.draw();
    games.followSettings();
  }

  // Another device may have played while the tab was away.
  document.addEventListener("visibilitychange", () => document.hidden || refresh(), listening);
  for (const type of ["online", "delivered", "unsent", "results"]) addEventListener(type, refresh, listening);
  addEventListener("forgotten", daily.refresh, listening);
  onStored(KEYS.outbox, games.followOutboxes, listening.signal);
  onNewDay(daily.refresh, listening.signal);
  onNewDay(study.refresh, listening.signal);
  const stopRefreshing = onSignInChange(refresh);
  const stopDrawing = onPlayerChange(draw);
  draw();
  refresh();
  keepDoor(root, listening.signal);
  return () => {
    listening.abort();
    stopRefreshing();
    stopDrawing();
  };
}
