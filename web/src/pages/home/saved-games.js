// The saved games on the home page.

import { common } from "../../messages/common.js";
import { ago } from "../../messages/controls.js";
import { home as text } from "../../messages/home.js";
import { Problem, request, serverNow } from "../../net/api.js";
import { dropCopy } from "../../play/copies.js";
import { settings } from "../../state/player.js";
import { action, callout, explain, segments } from "../../ui/controls.js";
import { confirmDialog } from "../../ui/dialog.js";
import { fill, h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { miniBoard } from "../../ui/mini-board.js";
import { toast } from "../../ui/notify.js";
import { fetchShelves, recallShelves } from "./shelves.js";

/** @import {GameSummary} from "../../net/schema.js" */
/** @import {Shelves} from "./shelves.js" */

/** On a phone the games stand in one column, and six would bury the rest of the page. */
const PAGE = matchMedia("(min-width: 46em)").matches ? 6 : 3;
/** A server that comes back sends no `online` event. */
const RETRY_MS = 5000;

/** @param {string} grid */
const blanks = (grid) => grid.split("0").length - 1;

/** @param {GameSummary} game @param {() => Promise<void>} removed */
function gameCard(game, removed) {
  const owned = game.role === "owner";
  const solved = game.status === "solved";
  const tag = game.daily ? "daily" : game.race ? "race" : game.role !== "owner" && game.role;
  const difficulty = common.difficulty(game.difficulty);
  const progress = [
    solved ? settings.showMistakes && text.mistakes(game.mistakes) : text.cellsLeft(blanks(game.values)),
    (solved || settings.showTimer) && common.clock(game.elapsed_ms),
  ];
  const name = `${difficulty}, ${ago(game.updated_at, serverNow())}`;

  async function remove() {
    const words = owned ? text.deleting : text.leaving;
    if (!(await confirmDialog(words.title, words.detail, words.action))) return;
    await request("DELETE", `/games/${game.id}`);
    dropCopy(game.id);
    toast(words.done);
    await removed();
  }

  return h(
    "li",
    { class: "card home-game" },
    h(
      "a",
      { href: `/games/${game.id}` },
      miniBoard(game.givens, game.values),
      h(
        "div",
        { class: "grow" },
        h("div", { class: "row" }, h("strong", {}, difficulty), tag && h("span", { class: "chip" }, text.tags[tag])),
        h("div", { class: "fine" }, progress.filter(Boolean).join(" · ")),
        !solved && h("div", { class: "meter", "--part": 1 - blanks(game.values) / blanks(game.givens) }),
        h("div", { class: "fine" }, ago(game.updated_at, serverNow())),
      ),
    ),
    action(
      { class: "quiet muted", "aria-label": owned ? text.deleteNamed(name) : text.leaveNamed(name) },
      icon(ICONS.trash),
      remove,
    ),
  );
}

/** @param {(games: GameSummary[]) => void} onGames Hears of every list that is drawn. */
export function savedGames(onGames) {
  let shelves = recallShelves();
  /** @type {keyof Shelves} */
  let shown = "unfinished";
  const lengths = { unfinished: PAGE, solved: PAGE };
  let latest = 0;

  const title = h("h2", { tabindex: -1 });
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
    const all = [...shelves.unfinished.games, ...shelves.solved.games];
    const { games } = shelves[shown];
    element.hidden = all.length === 0 && !trouble.hasChildNodes();
    fill(title, shown === "solved" ? text.yourGames : text.continue);
    const cards = games.map((game) => gameCard(game, () => refresh().then(() => title.focus())));
    fill(list, cards).hidden = games.length === 0;
    fill(empty, shown === "solved" ? text.noneSolved : text.noneUnfinished).hidden = games.length > 0;
    more.hidden = !shelves[shown].more;
    onGames(all);
  }

  async function refresh() {
    const turn = ++latest;
    try {
      const fresh = await fetchShelves(lengths);
      if (turn !== latest) return;
      const unchanged = JSON.stringify(fresh) === JSON.stringify(shelves) && !trouble.hasChildNodes();
      // Redrawing the same list would only take the focus away.
      if (unchanged) return;
      shelves = fresh;
      fill(trouble);
    } catch (error) {
      const message = error instanceof Problem && error.status === 0 ? text.offline : explain(error);
      const wait = Math.max(RETRY_MS, error instanceof Problem ? error.retryAfter * 1000 : 0);
      setTimeout(() => turn === latest && element.isConnected && !document.hidden && refresh(), wait);
      if (trouble.textContent === message) return;
      fill(trouble, callout("plain", message));
    }
    draw();
  }

  async function showMore() {
    const before = shelves[shown].games.length;
    lengths[shown] = before + 2 * PAGE;
    await refresh();
    list.querySelectorAll("a")[before]?.focus();
  }

  draw();
  return { element, refresh };
}
