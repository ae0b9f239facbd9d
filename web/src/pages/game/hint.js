// A hint, in three stages: where to look; the technique, drawn on the board and explained; applying it. A warning
// about the player's notes comes before them.

import { bit, DIGITS } from "../../board/grid.js";
import { layoutOf } from "../../board/layout.js";
import { createOverlay } from "../../board/overlay.js";
import { premisesOf } from "../../board/premises.js";
import { hintText as text } from "../../messages/game-extras.js";
import { pausedAutomatically } from "../../play/clock.js";
import { settings } from "../../state/player.js";
import { announce, toast } from "../../ui/notify.js";
import { createHintCard } from "./hint-card.js";
import { askForHint, whyNone } from "./hint-request.js";

/** @import {Game, Step} from "../../net/schema.js" */
/** Without a step, the server has yet to answer. @typedef {{basis: string, step?: Step, slow?: boolean, stage: "warning" | "look" | "explained"}} Hint */
/**
 * What a hint needs of the board under it.
 * @typedef {object} Needs
 * @property {boolean} [candidates] They must show, whatever the settings say.
 * @property {import("../../board/premises.js").Premises} [restsOn]
 */

const SLOW_MS = 3000;

/** As much of a step as says where to look. @param {Step} step */
const whereOf = ({ houses, areas, rules }) => ({ houses, areas, rules });

/** A teammate may have taken it already, and the next is not this player's to take. @param {Step} step @returns {import("../../play/outbox.js").Given} */
function taking(step) {
  const { cells, place, eliminate } = step;
  return { type: "take_hint", step, expected_step: { cells, place, eliminate } };
}

/** A variant's cells may have nine candidates each, so a step on its clues shows only those of its own. @param {Step} step @param {number[]} candidates */
function narrowed({ rules, cells, areas = [], candidates: marks, eliminate }, candidates) {
  if (!rules || settings.showCandidates) return candidates;
  /** @type {number[]} */
  const some = [];
  const marked = [...marks, ...eliminate].map(({ cell }) => cell);
  for (const cell of [...cells, ...areas.flat(), ...marked]) some[cell] = candidates[cell];
  return some;
}

/** What a hint rests on, notes apart. @param {Game} game */
const basisOf = (game) => `${game.status === "playing" || pausedAutomatically(game)} ${game.values} ${game.struck}`;

/** Whether the notes can stand for the candidates. @param {Step} step @param {Game} game */
const fullyNoted = ({ warning }, { values, notes, rules }) =>
  !warning && layoutOf(rules).cells.every((cell) => values[cell] !== "0" || notes[cell]);

/** The server passes over a step that the notes already show, so Apply would play another. @param {Step} step @param {Game} game */
const doneByHand = (step, game) =>
  step.eliminate.length > 0 &&
  fullyNoted(step, game) &&
  step.eliminate.every(({ cell, digit }) => !(game.notes[cell] & bit(digit)));

/** @param {import("./controls.js").Controls} controls @param {import("../../board/board.js").Board} board */
export function createHint(controls, board) {
  const overlay = createOverlay(board);
  const card = createHintCard(close);
  /** @type {Hint | null} */
  let hint = null;
  /** A teammate's, which is on the board but has no card. @type {Step | null} */
  let offered = null;
  /** The cells whose notes the player has chosen to leave as they are. @type {Set<number>} */
  const passed = new Set();

  /** @param {Hint} shown @returns {import("./hint-card.js").Face} */
  function faceOf({ step, stage, slow }) {
    const { shared, wrong } = controls.game;
    if (!step) {
      const lines = [slow ? text.stillThinking : text.thinking];
      return { title: text.whereToLook, lines, stage: text.stage(1), next: [text.explain, null] };
    }
    if (stage === "warning") {
      const lines = [text.warning(step.warning?.text ?? "")];
      return {
        title: text.checkNotes,
        lines,
        stage: "",
        next: [text.goOn, advance],
        other: [text.complete, completeNotes],
      };
    }
    const mistake = step.technique === "mistake";
    /** @type {import("./hint-card.js").Key | undefined} */
    const other = mistake && !shared && wrong.length > 0 ? [text.rewind, () => finish({ type: "rewind" })] : undefined;
    if (stage === "look") {
      return {
        title: text.whereToLook,
        lines: [step.look],
        stage: text.stage(1),
        next: [text.explain, advance],
        other,
      };
    }
    const lines = [step.text, ...(step.assumed && settings.showCandidates ? [text.fromNotes] : [])];
    if (controls.watching) return { title: step.name, lines, stage: "", next: [text.done, close] };
    return {
      title: step.name,
      lines,
      stage: text.stage(2),
      next: [mistake ? text.takeBack : text.apply, advance],
      other,
    };
  }

  function drawOverlay() {
    const { step, stage } = hint ?? { step: offered, stage: "look" };
    overlay.draw(
      step ? { warning: { cells: step.warning?.cells }, look: whereOf(step), explained: step }[stage] : null,
    );
  }

  /** @param {Step | null} step */
  function offer(step) {
    if (step === offered) return;
    offered = step;
    drawOverlay();
  }

  /** Opens the card on a hint that is counted already. @param {Step} step @param {Hint["stage"]} stage */
  const adopt = (step, stage) => show({ basis: basisOf(controls.game), step, stage });

  /** @param {Hint | null} shown */
  function show(shown) {
    hint = shown;
    drawOverlay();
    board.element.classList.toggle("numbered", !!shown);
    if (shown?.step) {
      const { title, lines } = faceOf(shown);
      announce(shown.stage === "look" ? lines[0] : `${title}. ${lines.join(" ")}`);
    }
    controls.redraw();
  }

  /** @returns {boolean} Whether there was one to close. */
  function close() {
    const wasOpen = !!hint;
    show(null);
    return wasOpen;
  }

  const isShown = (/** @type {Hint} */ asked) => hint === asked;

  async function open() {
    if (offered && !hint) return adopt(offered, "look");
    if (!controls.canHint) return toast(whyNone(controls.game));
    if (hint || !controls.reachesServer()) return;
    /** @type {Hint} */
    const asked = { basis: basisOf(controls.game), stage: "look" };
    show(asked);
    const waiting = setTimeout(() => {
      asked.slow = true;
      controls.redraw();
    }, SLOW_MS);
    const { step, refusal } = await askForHint(controls);
    clearTimeout(waiting);
    if (!isShown(asked)) return;
    // With candidates on show, the notes are not.
    const warns = !settings.showCandidates && step?.warning?.cells.some((cell) => !passed.has(cell));
    show(step ? { ...asked, step, stage: warns ? "warning" : "look" } : null);
    if (refusal) toast(refusal);
    else if (!step) controls.reachesServer();
  }

  /** @param {import("../../play/outbox.js").Given} command */
  function finish(command) {
    // A step that the page can play by itself needs no server.
    const foreseen = command.step && hint?.step?.technique !== "mistake";
    if (!foreseen && !controls.reachesServer()) return;
    close();
    controls.edit(command);
  }

  /** Adds every candidate to the doubtful notes, which does not tell which was missing. */
  function completeNotes() {
    const doubtful = hint?.step?.warning?.cells ?? [];
    close();
    for (const digit of DIGITS) {
      const cells = doubtful.filter((cell) => controls.game.candidates[cell] & ~controls.game.notes[cell] & bit(digit));
      if (cells.length) controls.edit({ type: "enter", as: "note", cells, digit, on: true });
    }
  }

  function advance() {
    if (!hint?.step) return open();
    if (hint.stage === "explained" && controls.watching) return close();
    if (hint.stage === "explained") return finish(taking(hint.step));
    if (hint.stage === "warning") for (const cell of hint.step.warning?.cells ?? []) passed.add(cell);
    show({ ...hint, stage: hint.stage === "warning" ? "look" : "explained" });
  }

  /** @returns {Needs | null} */
  function needs() {
    if (!hint?.step) return null;
    const { step, stage } = hint;
    if (stage !== "explained" || step.technique === "mistake") return {};
    const aboutCandidates = step.eliminate.length > 0 || step.candidates.length > step.place.length;
    const { marks, candidates } = premisesOf(step, controls.game, controls.game.candidates);
    return {
      candidates: aboutCandidates && !fullyNoted(step, controls.game),
      restsOn: { marks, candidates: narrowed(step, candidates) },
    };
  }

  /** A hint about another position would mislead. */
  function checkBoard() {
    if (hint && (hint.basis !== basisOf(controls.game) || (hint.step && doneByHand(hint.step, controls.game)))) close();
  }

  const draw = () => hint && card.draw(faceOf(hint));
  return { element: card.element, draw, open, offer, adopt, advance, close, needs, checkBoard, isOpen: () => !!hint };
}
