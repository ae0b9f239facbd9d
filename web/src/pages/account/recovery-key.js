// Makes a recovery key, which is a key like any other, and helps to put it somewhere safe.

import { request } from "../../net/api.js";
import { player } from "../../state/player.js";
import { action, callout } from "../../ui/controls.js";
import { copyButton } from "../../ui/copy.js";
import { openDialog } from "../../ui/dialog.js";
import { dialogFoot } from "../../ui/dialog-foot.js";
import { fill, h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { saveFile } from "../../ui/save-file.js";
import { useStyles } from "../../ui/styles.js";
import { text as account } from "../../words/account.js";
import { text } from "../../words/recovery.js";
import { needPlayer } from "./need-player.js";

useStyles("pages/account/recovery-key.css");

/** Resolves to its dialog, once that is open. */
export async function makeRecoveryKey() {
  await needPlayer();
  const { token } = await request("POST", "/players/me/devices", { label: text.label });
  const key = h("code", { translate: "no" }, token);
  const saved = h("div", { role: "status" });
  function save() {
    // Older editors on Windows need both characters.
    saveFile(account.keyFileName, keyFile(token, location.origin, player.name).join("\r\n"));
    fill(saved, callout("good", text.saved({ name: account.keyFileName }))).scrollIntoView({ block: "nearest" });
  }
  const dialog = openDialog(
    text.dialogTitle,
    h("p", {}, text.saveNow, " ", text.secret),
    h("div", { class: "recovery-key" }, key, copyButton(text.label, key)),
    action({ class: "primary" }, [icon(ICONS.inbox), text.saveFile], save),
    saved,
    h("p", { class: "fine" }, text.howToUse({ host: location.host })),
    dialogFoot(text.done),
  );
  dialog.toggleAttribute("data-precious");
  return dialog;
}

/** The lines of the file. @param {string} key @param {string} address @param {string} name */
function keyFile(key, address, name) {
  const { title, titleNamed, when, go, choose, open, secret } = text.file;
  return [name ? titleNamed({ name }) : title, "", key, "", when, "", go({ address }), choose, open, "", secret, ""];
}
