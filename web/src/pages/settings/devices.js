// The player's devices and keys. Each is one token, which Remove ends.

import { request, serverNow, unlessGone } from "../../net/api.js";
import { player } from "../../state/player.js";
import { action, callout, field, fillLater, form, switchRow } from "../../ui/controls.js";
import { copyField } from "../../ui/copy.js";
import { confirmDialog, openDialog } from "../../ui/dialog.js";
import { h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { styled } from "../../ui/styles.js";
import { isolated } from "../../wording/common.js";
import { ago } from "../../wording/time.js";
import { text } from "../../words/settings.js";
import { needPlayer } from "../account/need-player.js";
import { card } from "../site/frame.js";

/** @import {Device} from "../../net/schema.js" */

/** @param {string} token @param {boolean} readOnly */
function showKey(token, readOnly) {
  const dialog = openDialog(
    text.keyTitle,
    callout("plain", readOnly ? text.readOnlyKeyOnce : text.keyOnce),
    copyField(text.key, token),
    h("p", { class: "fine" }, text.keyExample),
    h("code", {}, `curl -H "Authorization: Bearer $TOKEN" ${location.origin}/api/v1/games`),
    h("a", { class: "button", href: "/api-reference", target: "_blank" }, text.reference),
  );
  dialog.toggleAttribute("data-precious");
}

export function devicesCard() {
  const list = h("div", { class: "stack" });
  let readOnly = false;
  const label = h("input", {
    type: "text",
    class: "input",
    dir: "auto",
    maxlength: 40,
    placeholder: text.keyPlaceholder,
  });

  /** @param {Device} device */
  function row(device) {
    const kind = device.read_only ? "readOnly" : device.kind;
    const name = isolated(device.label) || text.unnamedDevice;
    async function remove() {
      if (!(await confirmDialog(text.removeTitle({ label: name }), text.removeDetail[kind], text.remove))) return;
      await request("DELETE", `/players/me/devices/${device.id}`).catch(unlessGone);
      await refresh();
      link.focus();
    }
    return h(
      "li",
      {},
      h(
        "span",
        { class: "grow" },
        name,
        h("small", {}, text.aboutDevice[kind]({ when: ago(device.last_seen, serverNow()) })),
      ),
      device.current
        ? h("span", { class: "chip" }, text.thisDevice)
        : action({ class: "quiet risky", "aria-label": text.removeNamed({ label: name }) }, text.remove, remove),
    );
  }

  const refresh = () =>
    fillLater(list, async () => {
      if (!player.id) return h("p", { class: "muted" }, text.noDevices);
      if (player.signedOut) return h("p", { class: "muted" }, text.signInForDevices);
      const { devices } = await request("GET", "/players/me/devices");
      return h("ul", { class: "list" }, devices.map(row));
    });

  async function makeKey() {
    const read_only = readOnly;
    await needPlayer();
    const { token } = await request("POST", "/players/me/devices", {
      label: label.value.trim() || text.keyPlaceholder,
      read_only,
    });
    label.value = "";
    showKey(token, read_only);
    await refresh();
  }

  const link = action({}, [icon(ICONS.phone), text.link], async () => {
    const { openPairing } = await styled(import("../dialogs/pairing.js"));
    openPairing().addEventListener("close", refresh);
  });
  const choice = switchRow(text.readOnly, readOnly, (on) => {
    readOnly = on;
  });
  const makeButton = h("button", {}, icon(ICONS.key), text.newKey);
  const element = card(
    text.devices,
    list,
    link,
    h("p", { class: "fine" }, text.keyDetail),
    form(makeKey, choice, h("div", { class: "row fields" }, field(text.keyLabel, label), makeButton)),
  );
  return { element, refresh };
}
