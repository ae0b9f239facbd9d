// Says what has happened: aloud for changes that the eye would see, on the screen too for those it would miss.

import { placeOf } from "../../board/cell.js";
import { CELLS, digitsOf } from "../../board/grid.js";
import { pausedAutomatically } from "../../play/clock.js";
import { isPlayed } from "../../play/predict.js";
import { settings } from "../../state/player.js";
import { announce, toast } from "../../ui/notify.js";
import { asSentence, digitList, playerName } from "../../wording/common.js";
import { text as boardText } from "../../words/board.js";
import { text as common } from "../../words/common.js";
import { text } from "../../words/game.js";

/** @import {Game} from "../../net/schema.js" */
/** @import {Controls} from "./controls.js" */

/** @param {Game} before @param {Controls} controls @param {number} cell @returns {string} Empty if the cell is as it was. */
function changeOf(before, { game, palette }, cell) {
  const differs = (/** @type {"values" | "notes" | "corner" | "struck" | "markers"} */ layer) =>
    before[layer][cell] !== game[layer][cell];
  if (differs("values")) return `${Number(game.values[cell]) || boardText.empty}`;
  if (differs("struck")) return boardText.candidates(digitList(digitsOf(game.candidates[cell])));
  if (differs("notes")) return boardText.notes(digitList(digitsOf(game.notes[cell])));
  if (differs("corner")) return boardText.corner(digitList(digitsOf(game.corner[cell])));
  if (palette) return palette.colourChange(before, game, cell);
  return differs("markers") ? boardText.marker({ colour: game.markers[cell] }) : "";
}

/** @param {Game} before @param {Controls} controls @param {boolean} own */
function tellBoard(before, controls, own) {
  const { game } = controls;
  const changed = CELLS.filter((cell) => changeOf(before, controls, cell));
  if (!changed.length) return;
  // Of a digit and the notes that it cleaned, only the digit is news.
  const entered = changed.filter((cell) => before.values[cell] !== game.values[cell]);
  const cells = entered.length ? entered : changed;
  const [cell] = cells;
  const conflict = settings.showConflicts && entered.length && game.conflicts.includes(cell) && boardText.conflict;
  const what =
    cells.length > 1
      ? text.cellsChanged({ count: cells.length })
      : [placeOf(cell), changeOf(before, controls, cell), conflict].filter(Boolean).join(", ");
  if (own || game.players.length < 2) return announce(what);
  const author = game.players.find(({ id, selection }) => id !== game.you.id && selection.includes(cell));
  if (!settings.muteTeammates) announce(text.by({ name: author ? playerName(author.name) : text.teammate, what }));
}

/** @param {Game} before @param {Game} game */
function tellMistakes(before, game) {
  if (game.mistakes <= before.mistakes) return;
  const fresh = game.wrong.filter((cell) => !before.wrong.includes(cell));
  if (
    settings.muteTeammates &&
    game.players.some(({ id, selection }) => id !== game.you.id && selection.includes(fresh[0]))
  )
    return;
  const where = settings.showWrong ? fresh.map((cell) => text.wrongAt({ place: placeOf(cell) })) : [];
  const words = [...where, settings.showMistakes ? text.mistakesNow({ count: game.mistakes }) : ""].join(" ").trim();
  if (words) announce(words);
}

/** @param {Controls} controls @returns {(news: import("../../play/session.js").News) => void} */
export function createNarrator(controls) {
  let before = controls.game;
  let trouble = controls.session.full ? "full" : "";
  let atRisk = false;
  let waiting = controls.session.outbox.commands;

  return ({ own = false, restored, crossed, refusal, answered = [], results = [] }) => {
    const { game, session } = controls;
    tellBoard(before, controls, own);
    tellMistakes(before, game);
    if (game.status === "paused" && before.status === "playing" && !pausedAutomatically(game)) announce(text.paused);
    before = game;

    if (restored) toast(text.restored);
    if (crossed) toast(results.some(({ reason }) => reason === "solved") ? text.solvedMeanwhile : text.crossed);
    if (refusal) toast(text.refused({ why: asSentence(refusal.message) }));
    for (const [index, { reason }] of results.entries()) {
      if (reason !== "superseded" && reason !== "not_next") continue;
      // Whoever played the hint first, the player has what they asked for.
      const step = waiting.find(({ id }) => id === answered[index])?.step;
      if (!step || !isPlayed(step, game)) toast(text.surprises[reason]);
    }
    waiting = session.outbox.commands;

    const { sign } = session;
    if (sign === "signedOut" && trouble !== sign) announce(`${common.signedOut} ${text.movesWait}`);
    else if (sign === "full" && trouble !== sign) controls.showWayOn();
    else if ((sign === "offline" && !trouble) || (sign === "saved" && trouble)) announce(text.signs[sign]);
    if (sign !== "saving" && sign !== "connecting") trouble = sign === "saved" ? "" : sign;
    if (!atRisk && trouble && session.outbox.atRisk) toast(text.atRisk);
    atRisk = !!trouble && session.outbox.atRisk;
  };
}
