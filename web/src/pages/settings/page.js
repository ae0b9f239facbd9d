// The settings page: preferences, name, devices and keys, signing in and out, and deleting one's data.

import { settings as text } from "../../messages/settings.js";
import { request } from "../../net/api.js";
import { unsentMoves } from "../../play/backlog.js";
import { forgetPlayer, onSignInChange, player, playerKnown } from "../../state/player.js";
import { action, field, form, VERBATIM } from "../../ui/controls.js";
import { confirmDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { navigate } from "../../ui/navigation.js";
import { toast } from "../../ui/notify.js";
import { nameField } from "../account/name-field.js";
import { signInWith } from "../account/sign-in.js";
import { settleUp } from "../account/switch-player.js";
import { preferences } from "../dialogs/preferences.js";
import { card, frame, heading } from "../site/frame.js";
import { devicesCard } from "./devices.js";

function nameCard() {
  const name = nameField({ required: false });
  async function save() {
    await name.save();
    toast(text.nameSaved);
  }
  const row = h("div", { class: "row fields" }, name.element, h("button", {}, text.save));
  return card(text.name, form(save, row, h("p", { class: "fine" }, text.nameDetail)));
}

function signInCard() {
  const key = h("input", { type: "text", class: "input mono", required: true, ...VERBATIM });
  const signIn = async () => (await signInWith(key.value)) && navigate("/");
  const row = h("div", { class: "row fields" }, field(text.yourKey, key), h("button", {}, text.signIn));
  return card(text.signInTitle, form(signIn, row));
}

function dataCard() {
  async function signOut() {
    await settleUp();
    const moves = unsentMoves();
    const [detail, agree] = moves ? [text.signOutLoses(moves), text.signOutAnyway] : [text.signOutDetail, text.signOut];
    if (!(await confirmDialog(text.signOutTitle, detail, agree))) return;
    await request("POST", "/sign-out");
    forgetPlayer();
  }
  async function erase() {
    if (!(await confirmDialog(text.eraseTitle, text.eraseDetail, text.eraseAction))) return;
    await request("DELETE", "/players/me");
    forgetPlayer();
  }
  return card(
    text.data,
    h("p", { class: "fine" }, text.dataDetail),
    h("div", { class: "row" }, action({}, text.signOut, signOut), action({ class: "risky" }, text.erase, erase)),
  );
}

/** @param {HTMLElement} root */
export async function mount(root) {
  frame(root, text.title);
  await playerKnown();
  const playing = preferences();
  const devices = devicesCard();
  const data = dataCard();
  const you = h("div", { class: "stack" }, card(text.preferences, playing.elements), nameCard());
  const account = h("div", { class: "stack" }, devices.element, signInCard(), data);
  fill(root, heading(text.title, text.lead), h("div", { class: "site-split" }, you, account));

  function showPlayer() {
    data.hidden = !player.id;
    devices.refresh();
  }
  showPlayer();
  const stop = onSignInChange(showPlayer);
  return () => {
    stop();
    playing.stop();
  };
}
