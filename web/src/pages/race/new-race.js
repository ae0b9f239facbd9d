// The dialog that makes a race, for a host who races or one who only runs it.

import { Problem, request } from "../../net/api.js";
import { newId } from "../../play/outbox.js";
import { player } from "../../state/player.js";
import { field, form, switchRow, VERBATIM } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { navigate } from "../../ui/navigation.js";
import { sentences } from "../../wording/lists.js";
import { raceRules } from "../../wording/race.js";
import { text } from "../../words/race.js";
import { nameField } from "../account/name-field.js";
import { orderChoice } from "../site/order-choice.js";
import { read, warningsOf } from "../site/read.js";

/** Making or searching a puzzle under other rules can take seconds. */
const PATIENCE_MS = 60_000;

/** A request that got no answer may have made its race, so asking for the same again uses the same id. */
let unanswered = { wish: "", id: "" };

/** @param {object} body @returns {Promise<string>} The id of a race that is in its lobby. */
async function openLobby(body) {
  const wish = JSON.stringify([player.id, body]);
  if (unanswered.wish !== wish) unanswered = { wish, id: newId() };
  const { id, status } = await request("POST", "/races", { id: unanswered.id, ...body }, { patienceMs: PATIENCE_MS });
  unanswered = { wish: "", id: "" };
  // Its host may have found the first one on the home page, and run it.
  return status === "waiting" ? id : openLobby(body);
}

/** @param {string} [brought] The text of a puzzle that has been checked, and that the race is to be on. */
export function openNewRace(brought) {
  let racing = true;
  let warnedOf = "";
  const name = nameField({ required: true });
  const choice = brought ? null : orderChoice();
  const puzzle = h("textarea", { class: "input mono", rows: 3, ...VERBATIM, oninput: forgetDoubts });
  const doubts = h("div", { class: "stack", role: "status" });
  const puzzleField = field(text.puzzle, puzzle);

  /** @param {boolean} own */
  function useOwnPuzzle(own) {
    puzzle.required = own;
    puzzleField.hidden = !own;
    choice?.element.toggleAttribute("hidden", own);
    forgetDoubts();
  }

  /** Nobody sees the puzzle before the start, so the reader's doubts stop the form once. */
  async function ownPuzzle() {
    const typed = puzzle.value;
    const reading = await read(typed);
    if (reading.puzzles.length > 1) throw new Problem(422, { code: "many_puzzles" });
    const [{ givens, rules, source }] = reading.puzzles;
    if (reading.warnings.length === 0 || typed === warnedOf)
      return source ?? (rules ? JSON.stringify({ givens, rules }) : givens);
    warnedOf = typed;
    fill(doubts, warningsOf(reading), h("p", { class: "fine" }, text.readInPart)).scrollIntoView({ block: "nearest" });
  }

  function forgetDoubts() {
    warnedOf = "";
    fill(doubts);
  }

  async function create() {
    const own = brought ?? (puzzle.required && (await ownPuzzle()));
    if (puzzle.required && !own) return;
    await name.save();
    const body = { racing, ...(own ? { puzzle: own } : await choice?.order()) };
    const id = await openLobby(body).catch((error) => {
      throw error.code === "rule_in_words" ? new Problem(422, { detail: text.ruleInWords }) : error;
    });
    navigate(`/races/${id}`);
  }

  useOwnPuzzle(false);
  openDialog(
    text.newRace,
    h("p", { class: "muted" }, sentences(text.sameForAll, raceRules())),
    form(
      create,
      name.element,
      choice?.element,
      switchRow(text.racing, racing, (on) => {
        racing = on;
      }),
      !brought && switchRow(text.ownPuzzle, false, useOwnPuzzle),
      puzzleField,
      doubts,
      h("button", { class: "primary" }, text.create),
    ),
  );
}
