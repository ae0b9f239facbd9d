// One saved game on the home page.

import { request, serverNow, unlessGone } from "../../net/api.js";
import { Outbox } from "../../play/outbox.js";
import { forgetGame } from "../../play/unsent.js";
import { settings } from "../../state/player.js";
import { today } from "../../state/today.js";
import { action } from "../../ui/controls.js";
import { confirmDialog } from "../../ui/dialog.js";
import { h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { toast } from "../../ui/notify.js";
import { asClock, isolated, shortDate } from "../../wording/common.js";
import { kindText } from "../../wording/kinds.js";
import { sentences } from "../../wording/lists.js";
import { ago } from "../../wording/time.js";
import { text } from "../../words/home.js";
import { rulesOf, thumbnail } from "./thumbnail.js";

/** A grid has zeros beyond a small board too. @param {string} grid @param {number} [size] */
const blanks = (grid, size = 9) => size * size - grid.replaceAll("0", "").length;

/** @param {import("./shelves.js").Listed} game */
function tagsOf({ daily, race, role, shared }) {
  const company = role === "spectator" ? text.tags.spectator : (shared || role === "player") && text.tags.shared;
  const ofDay = daily && (daily === today() ? text.tags.daily : text.dailyOf({ date: shortDate(daily) }));
  const tags = [ofDay || (race && text.tags.race), company];
  return tags.map((tag) => tag && h("span", { class: "chip" }, tag));
}

/** @param {import("./shelves.js").Listed} game @param {() => Promise<void>} removed @param {boolean} [latest] Whether it is the one to continue. */
export function gameCard(game, removed, latest) {
  const owned = game.role === "owner";
  const solved = game.status === "solved";
  const rules = rulesOf(game);
  const label = game.damaged ? text.damaged.title : kindText.label(game);
  const own = isolated(rules?.title ?? "");
  const title = own || label;
  const left = blanks(game.values, game.size);
  const progress = [
    solved ? settings.showMistakes && text.mistakes({ mistakes: game.mistakes }) : text.cellsLeft({ left }),
    (solved || settings.showTimer) && asClock(game.elapsed_ms),
  ];
  const when = ago(game.updated_at, serverNow());
  const name = `${title}, ${when}`;

  async function remove() {
    const words = owned ? text.deleting : text.leaving;
    const detail = owned && game.race && !solved ? sentences(text.forfeit, words.detail) : words.detail;
    if (!(await confirmDialog(words.title, detail, words.action))) return;
    // The role on this card may be out of date, so the request says which of the two was meant.
    const asking = owned ? request("DELETE", `/games/${game.id}`) : request("POST", `/games/${game.id}/leave`);
    await asking.catch((error) => new Outbox(game.id).unstarted || unlessGone(error));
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
      thumbnail(game, rules),
      h(
        "div",
        { class: "grow" },
        h("div", { class: "row" }, h("strong", {}, title), tagsOf(game)),
        own && h("div", { class: "fine" }, label),
        game.damaged
          ? h("div", { class: "fine risky" }, text.damaged.detail)
          : h("div", { class: "fine" }, progress.filter(Boolean).join(" · ")),
        !solved && !game.damaged && h("div", { class: "meter", "--part": 1 - left / blanks(game.givens, game.size) }),
        game.unsaved ? h("div", { class: "fine risky" }, text.unsaved) : !latest && h("div", { class: "fine" }, when),
        latest && h("span", { class: "button primary" }, text.continue),
      ),
    ),
    action(
      {
        class: "quiet muted",
        "aria-label": owned ? text.deleteNamed({ game: name }) : text.leaveNamed({ game: name }),
      },
      icon(ICONS.trash),
      remove,
    ),
  );
}
