// The settings page: preferences, name, devices and keys, signing in and out, and downloading or deleting one's data.

import { request } from "../../net/api.js";
import { unsentMoves } from "../../play/backlog.js";
import { forgetPlayer, onSignInChange, player, playerKnown } from "../../state/player.js";
import { action, form } from "../../ui/controls.js";
import { confirmDialog } from "../../ui/dialog.js";
import { fill, h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { navigate } from "../../ui/navigation.js";
import { toast } from "../../ui/notify.js";
import { text as accountText } from "../../words/account.js";
import { text as recovery } from "../../words/recovery.js";
import { text } from "../../words/settings.js";
import { nameField } from "../account/name-field.js";
import { makeRecoveryKey } from "../account/recovery-key.js";
import { waysBack } from "../account/sign-in.js";
import { settleUp } from "../account/switch-player.js";
import { preferences } from "../dialogs/preferences.js";
import { card, frame, heading } from "../site/frame.js";
import { devicesCard } from "./devices.js";
import { downloadForm } from "./download.js";

function nameCard() {
  const name = nameField({ required: false, lasting: true });
  async function save() {
    await name.save();
    toast(text.nameSaved);
  }
  const row = h("div", { class: "row fields" }, name.element, h("button", {}, text.save));
  return card(text.name, form(save, row, h("p", { class: "fine" }, text.nameDetail)));
}

/** @param {() => void} made */
function recoveryCard(made) {
  const make = action({}, [icon(ICONS.key), recovery.make], () => makeRecoveryKey().then(made));
  return card(recovery.title, h("p", {}, recovery.why), make, h("p", { class: "fine" }, recovery.lost));
}

function dataCard() {
  async function signOut() {
    await settleUp();
    const moves = unsentMoves();
    const [detail, agree] = moves
      ? [text.signOutLoses({ moves }), text.signOutAnyway]
      : [text.signOutDetail, text.signOut];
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
    downloadForm(),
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
  const safety = recoveryCard(devices.refresh);
  const signIn = card(
    accountText.recover,
    waysBack(text.yourKey, () => navigate("/")),
  );
  const you = h("div", { class: "stack" }, card(text.preferences, playing.elements), nameCard(), safety);
  const account = h("div", { class: "stack" }, devices.element, signIn, data);
  fill(root, heading(text.title, text.lead), h("div", { class: "site-split" }, you, account));

  function showPlayer() {
    data.hidden = !player.id;
    safety.hidden = !player.id || player.signedOut;
    devices.refresh();
  }
  showPlayer();
  const stop = onSignInChange(showPlayer);
  return () => {
    stop();
    playing.stop();
  };
}
