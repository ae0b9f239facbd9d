// Asks for the name that other players will see.

import { controls as text } from "../../messages/controls.js";
import { request } from "../../net/api.js";
import { player, syncPlayer } from "../../state/player.js";
import { field } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { needPlayer } from "./need-player.js";

/** `save` makes the player if there is none yet, and stores the name. @param {{required: boolean}} options */
export function nameField({ required }) {
  const input = h("input", {
    type: "text",
    class: "input",
    value: player.name,
    maxlength: 40,
    autocomplete: "nickname",
    required,
    pattern: required && ".*\\S.*",
  });
  async function save() {
    const name = input.value.trim();
    await needPlayer();
    if (name === player.name) return;
    await request("PATCH", "/players/me", { name });
    await syncPlayer();
  }
  return { element: field(text.yourName, input), save };
}
