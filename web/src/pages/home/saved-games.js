// The saved games on the home page: the one to continue, and the lists of the others.

import { Problem } from "../../net/api.js";
import { settings } from "../../state/player.js";
import { action, callout, explain, segments } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { announce } from "../../ui/notify.js";
import { text } from "../../words/home.js";
import { gameCard } from "./game-card.js";
import { raceCard } from "./race-card.js";
import { fetchShelves, gamesOn, recallShelves } from "./shelves.js";

/** @import {Shelves} from "./shelves.js" */

/** On a phone the games stand in one column, and six would bury the rest of the page. */
const PAGE = matchMedia("(min-width: 46em)").matches ? 6 : 3;
/** A server that comes back sends no `online` event. */
const RETRY_MS = 5000;
/** A clock that runs is different in every answer. By less than this, that is no news. */
const DRIFT_MS = 30_000;

/** @param {Shelves} shelves */
const idsOn = (shelves) => `${gamesOn(shelves).map(({ id }) => id)}`;
/** @param {Shelves} shelves */
const unsavedOn = (shelves) => `${gamesOn(shelves).flatMap(({ id, unsaved }) => (unsaved ? id : []))}`;

/** @param {Shelves} one @param {Shelves} other */
function alike(one, other) {
  /** @param {Shelves} shelves */
  const timeless = (shelves) => JSON.stringify(shelves, (key, value) => (key === "elapsed_ms" ? 0 : value));
  const others = gamesOn(other);
  return (
    timeless(one) === timeless(other) &&
    gamesOn(one).every(
      ({ status, elapsed_ms }, at) =>
        Math.abs(elapsed_ms - others[at].elapsed_ms) <= (status === "playing" ? DRIFT_MS : 0),
    )
  );
}

/** The settings that a card goes by. */
const look = () => `${settings.showTimer} ${settings.showMistakes}`;

export function savedGames() {
  let shelves = recallShelves();
  /** @type {keyof Shelves} */
  let shown = "unfinished";
  const lengths = { unfinished: PAGE + 1, solved: PAGE };
  let turns = 0;
  let drawnLook = "";
  /** The races that are under way. @type {string[]} */
  let running = [];
  let announced = "";

  /** @param {import("./shelves.js").Listed} game */
  const isRacing = ({ race, role, damaged }) => !!race && running.includes(race) && role === "owner" && !damaged;

  const title = h("h2", { tabindex: -1 }, text.yourGames);
  const latest = h("ul", { class: "home-latest" });
  const trouble = h("div", { role: "status" });
  const list = h("ul", { class: "home-games" });
  const empty = h("p", { class: "card muted" });
  const more = action({}, text.showMore, showMore);
  /** @param {keyof Shelves} shelf */
  const choose = (shelf) => {
    shown = shelf;
    draw();
  };
  const choice = segments(text.shelf, text.shelves, shown, choose);
  const top = h("div", { class: "site-heading" }, title, choice);
  const element = h("section", { class: "stack home-saved" }, top, trouble, list, empty, more);

  function draw() {
    const all = gamesOn(shelves);
    const racing = shelves.unfinished.games.find(isRacing);
    const next = racing ?? shelves.unfinished.games.find(({ role, damaged }) => role !== "spectator" && !damaged);
    const games = shelves[shown].games.filter((game) => game !== next);
    const removed = () => refresh().then(() => (element.hidden ? element.closest("main") : title)?.focus());
    fill(latest, racing ? raceCard(racing) : next && gameCard(next, removed, true)).hidden = !next;
    if (racing && racing.id !== announced) announce(text.raceOn.title);
    announced = racing?.id ?? "";
    element.hidden = all.every((game) => game === next) && !trouble.hasChildNodes();
    const cards = games.map((game) => gameCard(game, removed));
    fill(list, cards).hidden = games.length === 0;
    fill(empty, shown === "solved" ? text.noneSolved : next ? text.noOthers : text.noneUnfinished).hidden =
      games.length > 0;
    more.hidden = !shelves[shown].more;
    drawnLook = look();
  }

  async function refresh() {
    const turn = ++turns;
    try {
      const fresh = await fetchShelves(lengths);
      if (turn !== turns) return;
      const unchanged = alike(fresh, shelves) && !trouble.hasChildNodes();
      // Redrawing the same list would only take the focus away.
      if (unchanged) return;
      shelves = fresh;
      fill(trouble);
    } catch (error) {
      const before = shelves;
      shelves = recallShelves();
      // The notice at the top says so.
      if (error instanceof Problem && error.status === 401) {
        fill(trouble);
        return draw();
      }
      const message = error instanceof Problem && error.status === 0 ? text.offline : explain(error);
      const wait = Math.max(RETRY_MS, error instanceof Problem ? error.retryAfter * 1000 : 0);
      setTimeout(() => turn === turns && element.isConnected && !document.hidden && refresh(), wait);
      if (trouble.textContent === message && idsOn(shelves) === idsOn(before)) return;
      fill(trouble, callout("plain", message));
    }
    draw();
  }

  /** Another tab may have sent what is shown as unsaved. */
  function followOutboxes() {
    if (!unsavedOn(shelves)) return;
    const now = recallShelves();
    if (unsavedOn(now) === unsavedOn(shelves)) return;
    shelves = now;
    draw();
  }

  /** @param {string[]} races Those that are under way. */
  function followRaces(races) {
    if (`${races}` === `${running}`) return;
    running = races;
    draw();
  }

  async function showMore() {
    const before = list.children.length;
    lengths[shown] = shelves[shown].games.length + 2 * PAGE;
    await refresh();
    list.querySelectorAll("a")[before]?.focus();
  }

  draw();
  const noneSolved = () => shelves.solved.games.length === 0;
  return {
    latest,
    element,
    refresh,
    noneSolved,
    followOutboxes,
    followRaces,
    followSettings: () => drawnLook === look() || draw(),
  };
}
