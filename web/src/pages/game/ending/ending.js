// The end of a game: a ripple over the board, the figures, what the coach says, and the way on.

import { columnOf, rowOf } from "../../../board/grid.js";
import { Problem } from "../../../net/api.js";
import { wishAfter } from "../../../play/next.js";
import { h, icon, write } from "../../../ui/dom.js";
import { ICONS } from "../../../ui/icons.js";
import { announce, toast } from "../../../ui/notify.js";
import { useStyles } from "../../../ui/styles.js";
import { asClock } from "../../../wording/common.js";
import { text } from "../../../words/ending.js";
import { text as gameText } from "../../../words/game.js";
import { text as menuText } from "../../../words/menu.js";
import { startGame } from "../../site/new-game.js";
import { createDailyEnding } from "./daily.js";
import { createDebrief } from "./debrief.js";

useStyles("pages/game/ending/ending.css");

let starting = false;

/** Starts another game like this one. @param {import("../../../net/schema.js").Game} game */
export async function startNextGame(game) {
  if (starting) return;
  starting = true;
  try {
    await startGame(wishAfter(game));
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    toast(error.message);
  } finally {
    starting = false;
  }
}

/** Spreads out from the last cell. @param {import("../../../board/board.js").Board} board @param {number} origin */
function ripple(board, origin) {
  for (const [cell, element] of board.cells.entries()) {
    element.style.setProperty("--far", `${Math.hypot(rowOf(cell) - rowOf(origin), columnOf(cell) - columnOf(origin))}`);
  }
  board.element.classList.add("rippling");
}

/**
 * @param {import("../controls.js").Controls} controls
 * @param {import("../../../board/board.js").Board} board
 * @param {boolean} witnessed Whether it was solved while this page was open.
 */
export function createEnding(controls, board, witnessed) {
  const { game } = controls;
  const { outbox } = controls.session;
  const counts = () => ({
    ms: controls.session.clock.ms,
    mistakes: controls.game.mistakes,
    hints: controls.game.hints_used + Number(outbox.commands.some(({ type }) => type === "finish_singles")),
  });
  const figures = ({ ms, mistakes, hints } = counts()) => [asClock(ms), `${mistakes}`, `${hints}`];
  const labels = [gameText.time, gameText.mistakes, text.hints];
  const raced = game.race && game.you.role === "owner";
  const values = labels.map(() => h("dd"));
  const remark = h("p", { role: "status" });
  const debrief = createDebrief(controls, witnessed);
  const daily = game.daily && !controls.watching ? createDailyEnding(controls, counts, witnessed) : null;
  const result = h(
    "div",
    { class: "ending-result" },
    icon(ICONS.check),
    h("h2", {}, game.shared ? text.solvedTogether : text.solved),
    h(
      "dl",
      {},
      labels.map((label, index) => h("div", {}, h("dt", {}, label), values[index])),
    ),
  );
  const element = h(
    "div",
    { class: "card ending" },
    h("div", { class: "ending-news" }, h("div", {}, result, remark, daily?.elements, debrief.element)),
    h(
      "div",
      { class: "row" },
      h("a", { class: "button", href: `/games/${game.id}/replay` }, menuText.replay),
      raced && h("a", { class: "button primary", href: `/races/${game.race}` }, menuText.standings),
      h("button", { class: raced ? null : "primary", onclick: () => startNextGame(game) }, text.next),
    ),
  );
  if (witnessed) {
    ripple(board, controls.cursor);
    announce([text.solved, ...figures().map((figure, index) => `${labels[index]} ${figure}.`)].join(" "));
  }

  function draw() {
    for (const [index, figure] of figures().entries()) write(values[index], figure);
    const { behind, replica } = controls.session;
    const unsaved = behind && (controls.game.racing ? text.raceUnsaved : text.unsaved);
    const late = replica.ownMs !== undefined && text.raceClock({ time: asClock(replica.ownMs) });
    write(remark, unsaved || late || (raced && controls.game.mistakes > 0 ? text.racePenalty : ""));
    daily?.draw();
    debrief.draw();
  }

  return { element, draw };
}
