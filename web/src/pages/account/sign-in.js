// The ways on for a device that is signed out: a pairing code, a key, or being someone new.

import { account as text } from "../../messages/account.js";
import { Problem } from "../../net/api.js";
import { unsentMoves } from "../../play/backlog.js";
import { pruneCopies } from "../../play/copies.js";
import { becomeNewPlayer } from "../../state/account.js";
import { player } from "../../state/player.js";
import { action, field, form, VERBATIM } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { toast } from "../../ui/notify.js";
import { admit } from "./admit.js";
import { becomePlayer } from "./switch-player.js";

/** Signs in with a key, or with a pairing code or its link. @param {string} typed @returns {Promise<boolean>} False when the player backed out. */
export async function signInWith(typed) {
  const plain = (typed.match(/\/pair\/([\w-]+)/)?.[1] ?? typed).replace(/[\s-]/g, "");
  const isCode = /^[a-z\d]{8}$/i.test(plain);
  try {
    const done = await (isCode
      ? becomePlayer(`/pairings/${plain}/claim`, {})
      : becomePlayer("/sign-in", { token: plain }));
    if (done) toast(text.signedIn);
    return done;
  } catch (error) {
    if (!(error instanceof Problem && error.code && [401, 404].includes(error.status))) throw error;
    throw new Problem(error.status, { detail: isCode ? text.badCode.detail : text.badKey });
  }
}

/** Resolves when it closes. */
export function openSignIn() {
  const secret = h("input", { type: "text", class: "input mono", required: true, ...VERBATIM });
  const signIn = async () => (await signInWith(secret.value)) && dialog.close();
  async function startAfresh() {
    await admit(becomeNewPlayer);
    pruneCopies(0);
    dialog.close();
  }
  const dialog = openDialog(
    player.signedOut ? text.signedOutTitle : text.signIn,
    h("p", {}, text.signInDetail),
    form(signIn, field(text.codeOrKey, secret), h("button", { class: "primary" }, text.signIn)),
    player.signedOut && [
      action({}, text.afresh, startAfresh),
      h("p", { class: "fine" }, text.afreshDetail(unsentMoves())),
    ],
  );
  return new Promise((resolve) => dialog.addEventListener("close", resolve));
}
