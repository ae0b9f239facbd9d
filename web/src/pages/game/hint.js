// A hint, in three stages: where to look; the technique, drawn on the board and explained; applying it.

import { bit, CELLS, DIGITS } from "../../board/grid.js";
import { createOverlay } from "../../board/overlay.js";
import { common } from "../../messages/common.js";
import { gameText } from "../../messages/game.js";
import { hintText as text } from "../../messages/game-extras.js";
import { settings } from "../../state/player.js";
import { fill, h, icon } from "../../ui/dom.js";
import { announce, toast } from "../../ui/notify.js";
import { useStyles } from "../../ui/styles.js";
import { write } from "./parts.js";

useStyles("pages/game/hint.css");

/** @import {Game, Step} from "../../net/schema.js" */
/** Without a step, the server has yet to answer. @typedef {{basis: string, step?: Step, explained?: boolean}} Hint */

/** What a hint rests on, notes apart. @param {Game} game */
const basisOf = (game) => `${game.status} ${game.values} ${game.struck}`;

/** @param {Game} game */
const fullyNoted = ({ values, notes }) => CELLS.every((cell) => values[cell] !== "0" || notes[cell]);

/** The server passes over a step that the notes already show, so Apply would play another. @param {Step} step @param {Game} game */
const doneByHand = ({ eliminate }, game) =>
  eliminate.length > 0 && fullyNoted(game) && eliminate.every(({ cell, digit }) => !(game.notes[cell] & bit(digit)));

/** @param {import("./controls.js").Controls} controls @param {import("../../board/board.js").Board} board */
export function createHint(controls, board) {
  const overlay = createOverlay(board);
  const ruler = (/** @type {string} */ way) =>
    h(
      "div",
      { class: `ruler ${way}`, "aria-hidden": true },
      DIGITS.map((number) => h("span", {}, number)),
    );
  board.frame.append(ruler("across"), ruler("down"));
  /** @type {Hint | null} */
  let hint = null;

  const words = h("div", { class: "hint-text", tabindex: 0, role: "group", "aria-label": gameText.hint });
  const stages = h("span", { class: "hint-stage muted" });
  const rewind = h("button", { onclick: () => finish("rewind") }, text.rewind);
  const next = h("button", { class: "primary", onclick: advance });
  const dismiss = h(
    "button",
    { class: "quiet", "aria-label": common.close, onclick: close },
    icon("M6 6l12 12M18 6L6 18"),
  );
  const element = h(
    "div",
    { class: "card hint" },
    words,
    h("div", { class: "hint-actions" }, dismiss, stages, rewind, next),
  );

  /** @param {Hint | null} shown */
  function show(shown) {
    hint = shown;
    const { step, explained } = shown ?? {};
    overlay.draw(!step ? null : explained ? step : { houses: step.houses });
    if (step && explained) fill(words, h("h2", {}, step.name), " ", h("p", {}, step.text));
    else fill(words, h("h2", {}, text.whereToLook), " ", h("p", {}, step?.look ?? text.thinking));
    words.scrollTop = 0;
    if (step) announce(explained ? `${step.name}. ${step.text}` : step.look);
    controls.redraw();
  }

  /** @returns {boolean} Whether there was one to close. */
  function close() {
    const wasOpen = !!hint;
    show(null);
    return wasOpen;
  }

  async function ask() {
    if (controls.session.sign === "offline") return toast(gameText.needsServer);
    const asked = { basis: basisOf(controls.game) };
    show(asked);
    const step = (await controls.session.send({ type: "hint" }).result)?.hint;
    if (hint === asked) show(step ? { ...asked, step } : null);
  }

  /** @param {"take_hint" | "rewind"} type */
  function finish(type) {
    if (controls.session.sign === "offline") return toast(gameText.needsServer);
    const { place = [], eliminate = [] } = hint?.step ?? {};
    const inView = settings.showCandidates || eliminate.some(({ cell }) => controls.game.notes[cell]);
    if (eliminate.length && !place.length && !inView) toast(text.struckUnseen);
    close();
    controls.edit({ type });
  }

  function advance() {
    if (!controls.canHint) return announce(text.none);
    if (!hint) ask();
    else if (hint.explained) finish("take_hint");
    else if (hint.step) show({ ...hint, explained: true });
  }

  function draw() {
    const { game } = controls;
    const mistake = hint?.step?.technique === "mistake";
    write(stages, text.stage(hint?.explained ? 2 : 1));
    write(next, !hint?.explained ? text.explain : mistake ? text.takeBack : text.apply);
    next.setAttribute("aria-disabled", `${!hint?.step}`);
    rewind.hidden = !mistake || game.shared || !game.wrong.length;
  }

  /** A step about candidates needs them on show, unless the player's own notes are complete. */
  function needs() {
    if (!hint?.step) return null;
    const noted = fullyNoted(controls.game);
    const { eliminate, candidates, place } = hint.step;
    return { candidates: !!hint.explained && !noted && (eliminate.length > 0 || candidates.length > place.length) };
  }

  /** A hint about another position would mislead. */
  function checkBoard() {
    if (!hint) return;
    if (hint.basis !== basisOf(controls.game) || (hint.step && doneByHand(hint.step, controls.game))) close();
    else if (!hint.step && controls.session.sign === "offline" && close()) toast(gameText.needsServer);
  }

  return { element, draw, advance, close, needs, checkBoard, isOpen: () => !!hint };
}
