// The dialog that makes a race, for a host who races or one who only runs it.

import { race as text } from "../../messages/race.js";
import { request } from "../../net/api.js";
import { settings } from "../../state/player.js";
import { difficultyChoice, field, form, switchRow, VERBATIM } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { navigate } from "../../ui/navigation.js";
import { nameField } from "../account/name-field.js";

export function openNewRace() {
  let { difficulty } = settings;
  let racing = true;
  const name = nameField({ required: true });
  const levels = difficultyChoice(difficulty, (chosen) => {
    difficulty = chosen;
  });
  const puzzle = h("textarea", { class: "input mono", rows: 3, ...VERBATIM });
  const puzzleField = field(text.puzzle, puzzle);

  /** @param {boolean} own */
  function useOwnPuzzle(own) {
    puzzle.required = own;
    puzzleField.hidden = !own;
    levels.hidden = own;
  }

  async function create() {
    await name.save();
    const { id } = await request("POST", "/races", {
      racing,
      ...(puzzle.required ? { puzzle: puzzle.value } : { difficulty }),
    });
    navigate(`/races/${id}`);
  }

  useOwnPuzzle(false);
  openDialog(
    text.newRace,
    h("p", { class: "muted" }, text.rules()),
    form(
      create,
      name.element,
      levels,
      switchRow(text.racing, racing, (on) => {
        racing = on;
      }),
      switchRow(text.ownPuzzle, false, useOwnPuzzle),
      puzzleField,
      h("button", { class: "primary" }, text.create),
    ),
  );
}
