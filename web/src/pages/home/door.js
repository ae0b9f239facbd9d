// What a closed server's home page says to those who are not in: a stranger, and a device that is signed out.

import { onSignInChange, player, playerKnown } from "../../state/player.js";
import { callout } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { navigate } from "../../ui/navigation.js";
import { text } from "../../words/door.js";
import { isClosed, takeErrand } from "../account/closed.js";
import { recoverButton } from "../account/recover-button.js";
import { codeForm } from "../site/code-form.js";
import { prompt } from "../site/frame.js";

/** The home page waits for none of this, since most servers are open. @param {HTMLElement} root @param {AbortSignal} leaving */
export async function keepDoor(root, leaving) {
  if (player.id) return;
  const [closed] = await Promise.all([isClosed(), playerKnown()]);
  if (!closed || player.id || leaving.aborted) return;
  prompt(
    root,
    ICONS.key,
    text.title,
    h("p", { class: "muted" }, text.detail),
    codeForm(),
    h("p", { class: "fine" }, text.noCode),
    recoverButton(),
  );
  const stop = onSignInChange(() => navigate(takeErrand(), { replace: true }));
  leaving.addEventListener("abort", stop);
}

/** The server refuses a removed player as it does a removed device, and only the device can sign in again. @param {AbortSignal} leaving */
export function removalNote(leaving) {
  const element = callout("plain", text.perhapsRemoved);
  element.hidden = true;
  async function draw() {
    const closed = player.signedOut && (await isClosed());
    element.hidden = !closed || !player.signedOut;
  }
  leaving.addEventListener("abort", onSignInChange(draw));
  draw();
  return element;
}
