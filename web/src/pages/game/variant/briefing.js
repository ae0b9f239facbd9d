// When a game's rules open by themselves, and how they get out of the way.

import { KEYS, load, save } from "../../../state/storage.js";
import { digitKey } from "../../../ui/keys.js";
import { topicsOf } from "../../dialogs/topics.js";

/** @import {Game} from "../../../net/schema.js" */

/** Games whose rules were shown, and kinds that were solved. The oldest is forgotten first. */
const MOST_KEPT = 200;

/** @returns {string[]} */
const briefed = () => [load(KEYS.briefed) ?? []].flat();

/** @param {string} name */
const remember = (name) => save(KEYS.briefed, [...briefed().filter((other) => other !== name), name].slice(-MOST_KEPT));

/** Whether its kind says all that there is to know. @param {Game} game */
export const isStandard = ({ variant, rules, warnings }) =>
  variant !== "other" && !rules.title && !rules.author && !rules.text && !warnings?.length;

/** @param {Game} game */
const kindOf = ({ rules }) => `${rules.size} ${topicsOf(rules).map(({ key }) => key)}`;

/** Whoever has solved one of a kind needs no telling again. @param {Game} game */
export const noteSolved = (game) => isStandard(game) && game.you.role !== "spectator" && remember(kindOf(game));

/** A racer has read a standard kind's rules in the lobby, and the clock runs. @param {import("../controls.js").Controls} controls */
export function needsBriefing({ game, state: { history } }) {
  const moved = history.undo.length + history.redo.length > 0;
  if (moved || game.status === "solved" || briefed().includes(game.id)) return false;
  return !isStandard(game) || !(game.racing || briefed().includes(kindOf(game)));
}

/**
 * The player did not ask for this dialog, so a key or a tap that was meant for the board closes it and goes on there.
 * @param {HTMLDialogElement} dialog @param {import("../controls.js").Controls} controls @param {import("../../../board/board.js").Board} board
 */
export function brief(dialog, controls, board) {
  remember(controls.game.id);
  // Reading is not playing.
  controls.session.holdClock(true);
  dialog.addEventListener("close", () => controls.session.holdClock(false));
  dialog.addEventListener("keydown", (event) => {
    const scrolls = /^Arrow(Up|Down)$/.test(event.key) && dialog.scrollHeight > dialog.clientHeight;
    const forBoard = digitKey(event) || (event.key.startsWith("Arrow") && !scrolls);
    if (!forBoard || event.altKey || event.metaKey) return;
    event.preventDefault();
    dialog.close();
    board.grid.dispatchEvent(new KeyboardEvent("keydown", event));
  });
  dialog.addEventListener("mousedown", ({ target, clientX, clientY }) => {
    // By now the dialog has closed itself, so the board can be found.
    const cell = target === dialog ? document.elementsFromPoint(clientX, clientY) : [];
    const hit = board.cells.findIndex((element) => cell.includes(element));
    if (hit >= 0) controls.select([hit], hit);
  });
}
