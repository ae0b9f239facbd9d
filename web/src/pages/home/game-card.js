// One saved game on the home page.

import { common } from "../../messages/common.js";
import { ago } from "../../messages/controls.js";
import { home as text } from "../../messages/home.js";
import { Problem, request, serverNow } from "../../net/api.js";
import { Outbox } from "../../play/outbox.js";
import { forgetGame } from "../../play/unsent.js";
import { settings } from "../../state/player.js";
import { action } from "../../ui/controls.js";
import { confirmDialog } from "../../ui/dialog.js";
import { h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { miniBoard } from "../../ui/mini-board.js";
import { toast } from "../../ui/notify.js";

/** @param {string} grid */
const blanks = (grid) => grid.split("0").length - 1;

/** @param {import("./shelves.js").Listed} game @param {() => Promise<void>} removed @param {boolean} [latest] Whether it is the one to continue. */
export function gameCard(game, removed, latest) {
  const owned = game.role === "owner";
  const solved = game.status === "solved";
  const tag = game.daily ? "daily" : game.race ? "race" : game.role !== "owner" && game.role;
  const difficulty = common.difficulty(game.difficulty);
  const progress = [
    solved ? settings.showMistakes && text.mistakes(game.mistakes) : text.cellsLeft(blanks(game.values)),
    (solved || settings.showTimer) && common.clock(game.elapsed_ms),
  ];
  const when = ago(game.updated_at, serverNow());
  const name = `${difficulty}, ${when}`;

  async function remove() {
    const words = owned ? text.deleting : text.leaving;
    if (!(await confirmDialog(words.title, words.detail, words.action))) return;
    await request("DELETE", `/games/${game.id}`).catch((error) => {
      const gone = error instanceof Problem && error.code === "not_found";
      if (!gone && !new Outbox(game.id).unstarted) throw error;
    });
    forgetGame(game.id);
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
        game.unsaved ? h("div", { class: "fine risky" }, text.unsaved) : !latest && h("div", { class: "fine" }, when),
        latest && h("span", { class: "button primary" }, text.continue),
      ),
    ),
    action(
      { class: "quiet muted", "aria-label": owned ? text.deleteNamed(name) : text.leaveNamed(name) },
      icon(ICONS.trash),
      remove,
    ),
  );
}
