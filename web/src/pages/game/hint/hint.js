// A hint, in three stages: where to look; the technique, drawn on the board and explained; applying it. A warning
// about the player's notes comes before them.

import { bit, DIGITS } from "../../../board/grid.js";
import { createOverlay } from "../../../board/overlay.js";
import { isPlayed } from "../../../play/predict.js";
import { settings } from "../../../state/player.js";
import { amendVisit } from "../../../state/tab.js";
import { announce, toast } from "../../../ui/notify.js";
import { text } from "../../../words/hint.js";
import { LANGUAGE } from "../../../words/language.js";
import { dropStrayTaps } from "../layout/stray-taps.js";
import { createHintCard } from "./card.js";
import { basisOf, doneByHand, needsOf, outlasts } from "./needs.js";
import { askForHint, askForSteps, countedHint, whyNone, whyRefused } from "./request.js";
import { lengthOf, onward, tourFrom } from "./tour.js";

/** @import {Step} from "../../../net/schema.js" */
/**
 * @typedef {object} Hint
 * @property {string} basis
 * @property {"warning" | "look" | "explained"} stage
 * @property {Step} [step] The one on show. Without it, the server has yet to answer.
 * @property {number} [part] Of its explanation.
 * @property {import("./tour.js").Tour} [tour] Once another step has been asked for.
 * @property {boolean} [slow] The server keeps it waiting.
 * @property {boolean} [carried] It has outlasted a teammate's move, so the server's hint may be another by now.
 */

const SLOW_MS = 3000;

/** As much of a step as says where to look. @param {Step} step */
const whereOf = ({ houses, areas, rules }) => ({ houses, areas, rules });

/** The command that plays a step. @param {Step} step @param {boolean} isHint @returns {import("../../../play/outbox.js").Given} */
function playing(step, isHint) {
  const { cells, place, eliminate } = step;
  // A teammate may have taken it already, and the next is not this player's to take.
  if (isHint) return { type: "take_hint", step, expected_step: { cells, place, eliminate } };
  if (!place.length) return { type: "disqualify_candidates", candidates: eliminate };
  return { type: "enter", as: "value", cells: [place[0].cell], digit: place[0].digit, on: true };
}

/** @param {import("../controls.js").Controls} controls @param {import("../../../board/board.js").Board} board @param {HTMLElement} panel */
export function createHint(controls, board, panel) {
  const overlay = createOverlay(board);
  const card = createHintCard(overlay, { close, another, onPart });
  /** @type {Hint | null} */
  let hint = null;
  /** A teammate's, which is on the board but has no card. @type {Step | null} */
  let offered = null;
  /** The cells whose notes the player has chosen to leave as they are. @type {Set<number>} */
  const passed = new Set();
  let lastSeen = controls.game;

  /** @param {Hint} shown @returns {import("./card.js").Face} */
  function faceOf({ step, stage, part, tour, carried, slow = false }) {
    const { shared, wrong } = controls.game;
    if (!step) {
      return {
        title: text.whereToLook,
        lines: [slow ? text.stillThinking : text.thinking],
        next: [text.explain, null],
      };
    }
    if (stage === "warning") {
      const lines = [text.warning({ warning: step.warning?.text ?? "" })];
      return { title: text.checkNotes, lines, next: [text.goOn, advance], other: [text.complete, completeNotes] };
    }
    const mistake = step.technique === "mistake";
    /** @type {import("./card.js").Key | undefined} */
    const other = mistake && !shared && wrong.length > 0 ? [text.rewind, () => finish({ type: "rewind" })] : undefined;
    if (stage === "look") return { title: text.whereToLook, lines: [step.look], next: [text.explain, advance], other };
    const place = tour ? text.stepOf({ number: tour.at + 1, total: lengthOf(tour) }) : "";
    return {
      title: step.name,
      step,
      part,
      lines: step.assumed && settings.showCandidates ? [text.fromNotes] : [],
      next: [controls.watching ? text.done : mistake ? text.takeBack : text.apply, advance],
      other: controls.watching ? undefined : other,
      tour: mistake || carried ? undefined : { place, canGoBack: !!tour?.at, busy: slow },
    };
  }

  function drawOverlay() {
    const { step, stage } = hint ?? { step: offered, stage: "look" };
    overlay.draw(
      step ? { warning: { cells: step.warning?.cells }, look: whereOf(step), explained: step }[stage] : null,
    );
    board.element.classList.toggle("numbered", !!hint);
    board.element.classList.toggle("offered", !hint && !!offered);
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
    if (shown) {
      const face = faceOf(shown);
      card.draw(face);
      const heading = shown.stage === "look" ? [] : [face.tour?.place, face.title].filter(Boolean);
      if (shown.step) announce([...heading, [card.reasoning.spoken(), ...face.lines].join(" ").trim()].join(". "));
    }
    keep();
    controls.redraw();
  }

  /** @param {number} part */
  function onPart(part) {
    if (hint) hint.part = part;
    keep();
  }

  /** In this entry of the tab's history, so that Back from a lesson, or a reload, finds it with no new count. */
  function keep() {
    const tour = hint?.tour && { ...hint.tour, waiting: [], fetched: 0 };
    const kept = hint?.step && { ...hint, tour, slow: false, language: LANGUAGE };
    if (board.element.isConnected && (kept || history.state?.hint)) amendVisit({ hint: kept });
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
    if (hint || !controls.reachesServer(text.offline)) return;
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
    show(step ? { basis: asked.basis, step, stage: warns ? "warning" : "look" } : null);
    if (step) return;
    dropStrayTaps(panel);
    if (refusal) toast(refusal);
    else controls.reachesServer(text.offline);
  }

  /** @param {boolean} [back] */
  async function another(back) {
    const from = hint;
    if (!from?.step || from.slow || from.carried || from.stage !== "explained" || from.step.technique === "mistake")
      return;
    let tour = from.tour ?? tourFrom(from.step);
    from.slow = true;
    controls.redraw();
    try {
      tour = back
        ? { ...tour, at: Math.max(0, tour.at - 1) }
        : await onward(tour, (skip) => askForSteps(controls, skip));
    } catch (error) {
      const why = whyRefused(error);
      return isShown(from) && controls.reachesServer() && toast(why);
    } finally {
      from.slow = false;
      controls.redraw();
    }
    if (!isShown(from) || from.carried) return;
    if (tour.shown.length > 1) show({ ...from, tour, step: tour.shown[tour.at], part: 0 });
    else if (!back) toast(text.noOther);
  }

  /** @param {import("../../../play/outbox.js").Given} command */
  function finish(command) {
    // A step that the page can play by itself needs no server.
    const foreseen = hint?.step?.technique !== "mistake";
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
    if (hint.stage === "explained") return finish(playing(hint.step, !hint.tour?.at && !hint.carried));
    if (hint.stage === "warning") for (const cell of hint.step.warning?.cells ?? []) passed.add(cell);
    show({ ...hint, stage: hint.stage === "warning" ? "look" : "explained" });
  }

  /** What H does: it reads a long hint to its end before it applies it. @param {boolean} [back] */
  function readOn(back) {
    if (hint?.stage !== "explained") return advance();
    if (!card.reasoning.turn(back ? -1 : 1) && !back) advance();
  }

  /** @returns {import("./needs.js").Needs | null} */
  function needs() {
    if (!hint?.step) return null;
    return hint.stage === "explained" ? needsOf(hint.step, controls.game) : {};
  }

  /** A hint about another position would mislead. @param {boolean} [own] Whether any change is this player's doing. */
  function checkBoard(own) {
    const [before, { game }] = [lastSeen, controls];
    lastSeen = game;
    if (!hint) return;
    const { step, tour } = hint;
    const basis = basisOf(game);
    const done = step && !tour?.at && doneByHand(step, game);
    if (!done && hint.basis === basis) return;
    if (own) return void close();
    if (step && !done && game.shared && outlasts(step, before, game)) {
      Object.assign(hint, { basis, carried: true, tour: undefined });
      return keep();
    }
    close();
    dropStrayTaps(panel);
    // A pause and a win speak for themselves.
    if (game.status !== "playing") return;
    if (!game.shared) toast(text.none.changed);
    else toast(text.overtaken[done || (step && isPlayed(step, game)) ? "played" : "changed"]);
  }

  /** The player has changed their language, perhaps to read this very hint. @param {Hint} kept */
  async function reword({ basis, stage }) {
    show({ basis, stage: "look" });
    const [asked, step] = [hint, await countedHint(controls)];
    if (hint === asked) show(step && { basis, step, stage });
  }

  /** @type {Hint & {language: string} | undefined} */
  const kept = history.state?.hint;
  if (kept && kept.basis !== basisOf(controls.game)) show(null);
  else if (kept) (kept.language === LANGUAGE ? show : reword)(kept);

  const draw = () => hint && card.draw(faceOf(hint));
  return {
    element: card.element,
    draw,
    open,
    offer,
    adopt,
    readOn,
    another,
    close,
    needs,
    checkBoard,
    isOpen: () => !!hint,
  };
}
