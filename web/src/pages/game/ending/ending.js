// The end of a game: a ripple over the board, the figures, what the coach says, and the way on.

import { columnOf, rowOf } from "../../../board/grid.js";
import { h, icon, write } from "../../../ui/dom.js";
import { ICONS } from "../../../ui/icons.js";
import { announce } from "../../../ui/notify.js";
import { useStyles } from "../../../ui/styles.js";
import { asClock } from "../../../wording/common.js";
import { text } from "../../../words/ending.js";
import { text as gameText } from "../../../words/game.js";
import { text as menuText } from "../../../words/menu.js";
import { youIn } from "../../race/standings.js";
import { dropStrayTaps } from "../layout/stray-taps.js";
import { createDailyEnding } from "./daily.js";
import { createDebrief } from "./debrief.js";
import { startNextGame } from "./next-game.js";

useStyles("pages/game/ending/ending.css");

/** Spreads out from the last cell. @param {import("../../../board/board.js").Board} board @param {number} origin */
function ripple(board, origin) {
  for (const [cell, element] of board.cells.entries()) {
    element.style.setProperty("--far", `${Math.hypot(rowOf(cell) - rowOf(origin), columnOf(cell) - columnOf(origin))}`);
  }
  board.element.classList.add("rippling");
}

/** A racer's time as the standings have it, or will, and how much of it is for mistakes. @param {import("../controls.js").Controls} controls */
function timeOf({ race, game, session: { clock } }) {
  const you = race && youIn(race);
  if (race && you?.time_ms) return { ms: you.time_ms, penaltyMs: you.mistakes * race.penalty_ms };
  const penaltyMs = race && game.racing ? game.mistakes * race.penalty_ms : 0;
  return { ms: clock.ms + penaltyMs, penaltyMs };
}

/**
 * @param {import("../controls.js").Controls} controls
 * @param {import("../../../board/board.js").Board} board
 * @param {HTMLElement} panel
 * @param {boolean} witnessed Whether it was solved while this page was open.
 */
export function createEnding(controls, board, panel, witnessed) {
  const { game } = controls;
  const { outbox } = controls.session;
  const counts = () => ({
    ms: timeOf(controls).ms,
    mistakes: controls.game.mistakes,
    hints: controls.game.hints_used + Number(outbox.commands.some(({ type }) => type === "finish_singles")),
  });
  const figures = ({ ms, mistakes, hints } = counts()) => [asClock(ms), `${mistakes}`, `${hints}`];
  const labels = [gameText.time, gameText.mistakes, text.hints];
  const raced = game.race && game.you.role === "owner";
  const together = game.shared && !raced && !controls.watching;
  const names = labels.map((label) => h("dt", {}, label));
  const values = labels.map(() => h("dd"));
  const standings = h("a", { class: "button primary", href: `/races/${game.race}` }, menuText.standings);
  const next = h(
    "button",
    { onclick: () => startNextGame(game, { together }) },
    together ? text.nextTogether : text.next,
  );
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
      names.map((name, index) => h("div", {}, name, values[index])),
    ),
  );
  const news = h("div", { class: "ending-news" }, h("div", {}, result, remark, daily?.elements, debrief.element));
  new ResizeObserver(debrief.fit).observe(news);
  const element = h(
    "div",
    { class: "card ending" },
    news,
    h(
      "div",
      { class: "row" },
      h("a", { class: "button", href: `/games/${game.id}/replay` }, menuText.replay),
      raced && standings,
      next,
    ),
  );
  if (witnessed) {
    if (game.shared) dropStrayTaps(panel);
    ripple(board, controls.cursor);
    announce([text.solved, ...figures().map((figure, index) => `${labels[index]} ${figure}.`)].join(" "));
  }

  function draw() {
    for (const [index, figure] of figures().entries()) write(values[index], figure);
    const { mistakes, hints } = counts();
    write(names[1], gameText.mistakesUnder({ count: mistakes }));
    write(names[2], text.hintsUnder({ count: hints }));
    standings.hidden = !raced || !controls.inRace;
    next.classList.toggle("primary", standings.hidden);
    const { behind, replica } = controls.session;
    const unsaved = behind && (controls.game.racing ? text.raceUnsaved : text.unsaved);
    const late = replica.ownMs !== undefined && text.raceClock({ time: asClock(replica.ownMs) });
    const { ms, penaltyMs } = timeOf(controls);
    const penalised = penaltyMs > 0 && text.racePenalty({ time: asClock(ms - penaltyMs), penalty: asClock(penaltyMs) });
    write(remark, unsaved || [late, penalised].filter(Boolean).join(" "));
    daily?.draw();
    debrief.draw();
  }

  return { element, draw };
}
