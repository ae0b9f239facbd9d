// The board of a replay, and the words for what is on it: a move, or the step that was there to be found before it.

import { colouring } from "../../board/colours.js";
import { createExhibit } from "../../board/exhibit.js";
import { CELLS } from "../../board/grid.js";
import { createReasoning, linkedName } from "../../board/reasoning.js";
import { request } from "../../net/api.js";
import { amendVisit } from "../../state/tab.js";
import { action } from "../../ui/controls.js";
import { fill, h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { announce } from "../../ui/notify.js";
import { asClock } from "../../wording/common.js";
import { text } from "../../words/replay.js";
import { narrate } from "./narration.js";
import { aimOf, boardAfter, isHelp, mended, verdictsOf } from "./review.js";

/** @import {Game, Step} from "../../net/schema.js" */
/** @import {Move} from "./review.js" */

/** @param {Game} game @param {Move[]} moves @param {() => boolean} showsWrong */
export function createStage(game, moves, showsWrong) {
  const board = createExhibit({ numbered: true });
  const caption = h("div", { class: "stack" });
  const reasoning = createReasoning(board);
  const verdicts = verdictsOf(game, moves);
  /** @type {Move | undefined} */
  let current;
  let stepOnShow = false;
  const toggle = action({}, "", () => current && (stepOnShow ? showMove(current.number) : showStep(current)));

  /** @param {number} count */
  function positionAfter(count) {
    const position = boardAfter(game.givens, moves, count);
    const wrong = CELLS.filter((cell) => showsWrong() && verdicts.isWrong(cell, Number(position.values[cell])));
    return { ...position, rules: game.rules, wrong, colouring: colouring(position) };
  }

  /** @param {number} number @param {boolean} [playing] */
  function showMove(number, playing = false) {
    const move = moves[number - 1];
    [current, stepOnShow] = [move, false];
    board.draw({ ...positionAfter(number), lit: move ? aimOf(move) : [] });
    reasoning.element.hidden = true;
    const place = text.moveOf({ number, total: moves.length });
    const top = h(
      "div",
      { class: "row" },
      h("strong", {}, asClock(move?.entry.elapsed_ms ?? 0)),
      showsWrong() &&
        move?.mistakes > 0 &&
        h("span", { class: "chip replay-mistake" }, icon(ICONS.cross), text.mistake),
      move && isHelp(move) && h("span", { class: "chip" }, text.hint),
      h("span", { class: "fine" }, place),
    );
    caption.setAttribute("aria-live", playing ? "off" : "polite");
    fill(caption, top, h("p", {}, move ? narrate(move) : text.start));
    // A step leaves the wrong digits off, and so tells which they are.
    fill(toggle, text.showStep).hidden = !game.gives_hints || (!showsWrong() && game.status !== "solved");
    toggle.disabled = !move || playing;
    return place;
  }

  /** @param {Move} move @param {number} [part] */
  async function showStep(move, part) {
    /** @type {{step: Step | null}} */
    const { step } = await request("GET", `/games/${game.id}/log/${move.entry.version}/step`);
    if (move !== current) return;
    stepOnShow = true;
    fill(toggle, text.showMove);
    if (!step) return void fill(caption, h("p", {}, text.stepWithheld));
    const played = boardAfter(game.givens, moves, move.number - 1);
    const before = mended(played, verdicts, step);
    board.draw({ ...before, rules: game.rules, colouring: colouring(before) }, step, before.struck);
    const setAside = before.values !== played.values && h("p", { class: "fine" }, text.setAside);
    const leave = () => amendVisit({ bookmark: { number: move.number, part: reasoning.part } });
    fill(caption, h("strong", {}, text.thereWas, " ", linkedName(step, leave)), setAside);
    reasoning.show(step, part);
    reasoning.element.hidden = false;
    // On a phone the board now stays in sight, and may have come to lie over the step's name.
    caption.scrollIntoView({ block: "nearest" });
    announce(reasoning.spoken());
  }

  return {
    board: board.element,
    words: h("div", { class: "card stack replay-caption" }, caption, reasoning.element, toggle),
    showMove,
    showStep,
    redraw: () => showMove(current?.number ?? 0),
    toggle,
  };
}
