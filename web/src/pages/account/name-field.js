// Asks for the name that other players will see.

import { rename } from "../../state/account.js";
import { onPlayerChange, player } from "../../state/player.js";
import { field } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { text } from "../../words/controls.js";
import { needPlayer } from "./need-player.js";

/** `save` makes the player if there is none yet, and stores the name. @param {{required: boolean}} options */
export function nameField({ required }) {
  const input = h("input", {
    type: "text",
    class: "input",
    value: player.name,
    dir: "auto",
    maxlength: 40,
    autocomplete: "nickname",
    required,
    pattern: required && ".*\\S.*",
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
    if (input.value === typed) input.value = player.name;
  }
  return { element: field(text.yourName, input), save };
}
