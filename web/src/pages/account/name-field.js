// Asks for the name that other players will see.

import { rename } from "../../state/account.js";
import { onPlayerChange, player } from "../../state/player.js";
import { loadForVisit, saveForVisit } from "../../state/tab.js";
import { field } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { text } from "../../words/controls.js";
import { needPlayer } from "./need-player.js";

/**
 * `save` makes the player if there is none yet, and stores the name.
 * @param {{required: boolean, lasting?: boolean}} options What is typed in a `lasting` one outlasts a reload, as by a
 *   change of language.
 */
export function nameField({ required, lasting }) {
  const input = h("input", {
    type: "text",
    class: "input",
    value: (lasting ? loadForVisit("name.v1") : undefined) ?? player.name,
    dir: "auto",
    maxlength: 40,
    autocomplete: "nickname",
    required,
    pattern: required && ".*\\S.*",
    oninput: (event) => lasting && saveForVisit("name.v1", event.target.value),
  });
  let shown = player.name;
  // A name that is changed elsewhere shows here, unless something has been typed.
  const stop = onPlayerChange(() => {
    if (!input.isConnected) return stop();
    if (input.value === shown && shown !== player.name) input.value = player.name;
    shown = player.name;
  });

  async function save() {
    const asked = input.value.trim();
    await needPlayer();
    // Signing in may have brought another player's name.
    const typed = input.value;
    await rename(typed.trim() || asked);
    if (input.value !== typed) return;
    input.value = player.name;
    if (lasting) saveForVisit("name.v1", undefined);
  }
  return { element: field(text.yourName, input), save };
}
