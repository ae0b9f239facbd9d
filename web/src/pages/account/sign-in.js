// The ways on for a device that is signed out: a pairing code, a key, or being someone new.

import { Problem } from "../../net/api.js";
import { unsentMoves } from "../../play/backlog.js";
import { pruneCopies } from "../../play/copies.js";
import { becomeNewPlayer } from "../../state/account.js";
import { player } from "../../state/player.js";
import { action, field, form, VERBATIM } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { toast } from "../../ui/notify.js";
import { text } from "../../words/account.js";
import { admit } from "./admit.js";
import { keyIn } from "./key-text.js";
import { becomePlayer } from "./switch-player.js";

/** How much of a file is searched for a key. */
const LARGEST_FILE = 64 * 1024;

/** Signs in with a key, or with a pairing code or its link. @param {string} typed @returns {Promise<boolean>} False when the player backed out. */
export async function signInWith(typed) {
  const plain = keyIn(typed) ?? (typed.match(/\/pair\/([\w-]+)/)?.[1] ?? typed).replace(/[\s-]/g, "");
  const isCode = /^[a-z\d]{8}$/i.test(plain);
  try {
    const done = await (isCode
      ? becomePlayer(`/pairings/${plain}/claim`, {})
      : becomePlayer("/sign-in", { token: plain }));
    if (done) toast(text.signedIn);
    return done;
  } catch (error) {
    if (error instanceof Problem && error.reason === "read-only-key")
      throw new Problem(error.status, { detail: text.readOnlyKey });
    if (!(error instanceof Problem && error.code && [401, 404].includes(error.status))) throw error;
    throw new Problem(error.status, { detail: isCode ? text.badCode.detail : text.badKey });
  }
}

/** Signs in with the file that a recovery key was saved in. @param {() => void} done */
function keyFileForm(done) {
  const picker = h("input", {
    type: "file",
    accept: ".txt,text/plain",
    hidden: true,
    onchange: () => element.requestSubmit(),
  });
  async function signIn() {
    const reading = picker.files?.[0]?.slice(0, LARGEST_FILE).text();
    const key = keyIn((await reading?.catch(() => "")) ?? "");
    // Or choosing the same file again would be no change.
    picker.value = "";
    if (!key) throw new Problem(400, { detail: text.noKeyInFile({ name: text.keyFileName }) });
    if (await signInWith(key)) done();
  }
  const open = h("button", { type: "button", onclick: () => picker.click() }, icon(ICONS.key), text.openKeyFile);
  const element = form(signIn, open, picker);
  return element;
}

/** Every way back to one's games. @param {string} label Of the box. @param {() => void} done */
export function waysBack(label, done) {
  const secret = h("input", { type: "text", class: "input mono", required: true, ...VERBATIM });
  const signIn = async () => (await signInWith(secret.value)) && done();
  return [
    h("p", {}, text.signInDetail),
    keyFileForm(done),
    form(signIn, h("div", { class: "row fields" }, field(label, secret), h("button", {}, text.signIn))),
    h("p", { class: "fine" }, text.noKey),
  ];
}

/** Resolves when it closes. */
export function openSignIn() {
  async function startAfresh() {
    await admit(becomeNewPlayer);
    pruneCopies(0);
    dialog.close();
  }
  const dialog = openDialog(
    player.signedOut ? text.signedOutTitle : text.recover,
    waysBack(text.codeOrKey, () => dialog.close()),
    player.signedOut && [
      action({}, text.afresh, startAfresh),
      h("p", { class: "fine" }, text.afreshDetail({ moves: unsentMoves() })),
    ],
  );
  return new Promise((resolve) => dialog.addEventListener("close", resolve));
}
