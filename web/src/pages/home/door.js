// What a closed server shows to a stranger in the place of the home page.

import { door as text } from "../../messages/door.js";
import { request } from "../../net/api.js";
import { onSignInChange, player, playerKnown } from "../../state/player.js";
import { h } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { navigate } from "../../ui/navigation.js";
import { wayBackIn } from "../account/way-back-in.js";
import { codeForm } from "../site/code-form.js";
import { prompt } from "../site/frame.js";

/** Once it is known to be, so that the home page does not flash by each time. */
let isClosed = false;

/** The home page waits for none of this, since most servers are open. @param {HTMLElement} root @param {AbortSignal} leaving */
export async function keepDoor(root, leaving) {
  if (player.id) return;
  const [server] = await Promise.all([isClosed || request("GET", "/server").catch(() => ({})), playerKnown()]);
  isClosed ||= !!server.invite_only;
  if (!isClosed || player.id || leaving.aborted) return;
  prompt(
    root,
    ICONS.key,
    text.title,
    h("p", { class: "muted" }, text.detail),
    codeForm(),
    h("p", { class: "fine" }, text.noCode),
    wayBackIn(),
  );
  const stop = onSignInChange(() => navigate("/", { replace: true }));
  leaving.addEventListener("abort", stop);
}
