// Where an invitation leads: who asks, to what, and under which name to join.

import { common } from "../../messages/common.js";
import { invite as text } from "../../messages/invite.js";
import { request } from "../../net/api.js";
import { playerKnown } from "../../state/player.js";
import { form } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { navigate } from "../../ui/navigation.js";
import { nameField } from "../account/name-field.js";
import { prompt, showFailure } from "../site/frame.js";

/** @import {Difficulty} from "../../net/schema.js" */

/** @param {HTMLElement} root @param {Record<string, string>} params */
export async function mount(root, { code }) {
  /** @type {{role: "player" | "spectator" | "racer", host: string, difficulty: Difficulty | null}} */
  let invitation;
  try {
    [invitation] = await Promise.all([request("GET", `/invites/${code}`), playerKnown()]);
  } catch (error) {
    return showFailure(root, error, text.badLink);
  }
  const { role, host, difficulty } = invitation;
  const name = nameField({ required: true });

  async function accept() {
    await name.save();
    const { game, race } = await request("POST", `/invites/${code}/accept`);
    navigate(game ? `/games/${game.id}` : `/races/${race.id}#joined`, { replace: true });
  }

  prompt(
    root,
    role === "racer" ? ICONS.flag : ICONS.people,
    text.invites[role](host || text.someone),
    difficulty && h("p", {}, h("span", { class: "chip" }, common.difficulty(difficulty))),
    h("p", { class: "muted" }, text.whatHappens[role]),
    form(accept, name.element, h("button", { class: "primary" }, text.accept[role])),
    h("a", { class: "button quiet", href: "/" }, common.cancel),
  );
}
