// "Finish the singles": whether it can be done, doing it, and its offer in the top bar.

import { predict } from "../../play/predict.js";
import { singlesOf } from "../../play/singles.js";
import { settings } from "../../state/player.js";
import { confirmDialog } from "../../ui/dialog.js";
import { h, write } from "../../ui/dom.js";
import { announce, toast } from "../../ui/notify.js";
import { useStyles } from "../../ui/styles.js";
import { text as gameText } from "../../words/game.js";
import { text } from "../../words/singles.js";

useStyles("pages/game/singles.css");

/** @import {Controls} from "./controls.js" */

/** Fewer cells are quicker to fill than the offer is to read. */
const WORTH_OFFERING = 3;
/** Of a puzzle that is all singles, only this last part is a chore. */
const TAIL = 1 / 4;

/** @param {Controls} controls */
const allowed = ({ editable, game }) => editable && !game.racing;

/** The command, if it solves the board as far as this device can tell. It is `sure` if the device can judge the win. @param {Controls} controls */
function planOf({ state, game: { values, rules, struck, wrong } }) {
  const place = wrong.length ? undefined : singlesOf(values, rules, struck);
  if (!place?.length) return;
  const command = { type: /** @type {const} */ ("finish_singles"), step: { place, eliminate: [] } };
  const { game } = predict(state, { ...command, id: "" });
  return game.conflicts.length ? undefined : { command, cells: place.length, sure: game.status === "solved" };
}

/** Whether it can be done, late enough in the game and not too late. @param {Controls} controls */
export function offersFinish(controls) {
  const { game, session } = controls;
  const plan = allowed(controls) && planOf(controls);
  if (!plan || plan.cells < WORTH_OFFERING || (!plan.sure && session.cutOff)) return false;
  return plan.cells <= (singlesOf(game.givens, game.rules)?.length ?? Infinity) * TAIL;
}

/** @param {Controls} controls */
export async function finishSingles(controls) {
  const { session, game } = controls;
  const cells = planOf(controls)?.cells;
  if (cells && game.shared && !(await confirmDialog(text.sharedTitle, text.sharedWarning({ cells }), text.agree)))
    return;
  if (!session.state || !allowed(controls)) return;
  // A teammate may have played on since it was offered.
  const plan = planOf(controls);
  if (!plan) return toast(text.more);
  if (!plan.sure && !controls.reachesServer()) return;
  controls.edit(plan.command);
  /** @param {import("../../play/session.js").News} news */
  function listen({ results = [] }) {
    if (results.some(({ reason }) => reason === "more_than_singles")) toast(text.more);
    if (!session.outbox.moves) session.listeners.delete(listen);
  }
  session.listeners.add(listen);
}

/** It lies over the game's name, far from the pad, and moves nothing. @param {Controls} controls @param {HTMLElement} bar */
export function createOffer(controls, bar) {
  const cost = h("small");
  const onclick = () => finishSingles(controls);
  const element = h("button", { class: "singles-offer", hidden: true, onclick }, text.finish, " ", cost);
  bar.querySelector(".game-name")?.append(element);
  let position = "";
  let told = false;

  function draw() {
    const { game, session } = controls;
    const now =
      settings.offerSingles && allowed(controls) ? `${game.values} ${game.struck} ${game.wrong} ${session.cutOff}` : "";
    if (now !== position) element.hidden = !now || !offersFinish(controls);
    position = now;
    // It covers the sign, whose bad news must not be lost.
    write(cost, session.cutOff ? text.costWhile({ sign: gameText.signs[session.sign] }) : text.cost);
    if (!element.hidden && !told) announce(text.offered);
    told ||= !element.hidden;
  }

  return { draw };
}
