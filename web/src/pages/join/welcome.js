// Where the host's invitation leads. It is to the server itself, and to no game.

import { request } from "../../net/api.js";
import { onSignInChange, player, playerKnown } from "../../state/player.js";
import { form } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { navigate } from "../../ui/navigation.js";
import { toast } from "../../ui/notify.js";
import { text } from "../../words/door.js";
import { takeErrand } from "../account/closed.js";
import { nameField } from "../account/name-field.js";
import { notingNewcomer } from "../account/newcomer.js";
import { recoverButton } from "../account/recover-button.js";
import { prompt, showFailure } from "../site/frame.js";

/** @param {string} code */
export const isFromHost = (code) => code.startsWith("host_");

const isIn = () => !!player.id && !player.signedOut;

/** @param {HTMLElement} root @param {string} code */
export async function welcome(root, code) {
  const goOn = () => root.isConnected && navigate(takeErrand(), { replace: true });
  await playerKnown();
  // People keep the message with the link, and come back by it long after it has run out.
  if (isIn()) {
    goOn();
    return void toast(text.alreadyIn);
  }
  try {
    await request("GET", `/server/invites/${code}`);
  } catch (error) {
    return showFailure(root, error, text.badLink);
  }
  const name = nameField({ required: true, lasting: true });
  let isJoining = false;

  async function accept() {
    isJoining = true;
    await notingNewcomer(name.save).finally(() => (isJoining = isIn()));
    goOn();
  }

  prompt(
    root,
    ICONS.people,
    text.invited,
    form(accept, name.element, h("button", { class: "primary" }, text.accept)),
    h("p", { class: "muted" }, text.whatHappens),
    recoverButton(),
  );
  // A new player stays until their name is stored.
  return onSignInChange(() => !isJoining && isIn() && goOn());
}
