// "Continue on another device": a code and its QR code, until it is used or runs out.

import { account as text } from "../../messages/account.js";
import { common } from "../../messages/common.js";
import { request } from "../../net/api.js";
import { action, callout, fillLater } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { inFours, qrCode, reachAdvice } from "../../ui/handover.js";
import { announce } from "../../ui/notify.js";
import { useStyles } from "../../ui/styles.js";
import { needPlayer } from "../account/need-player.js";

useStyles("pages/dialogs/dialogs.css");

/** Counted here and not from `expires_at`, since this device's clock may be wrong. */
const LIFETIME_MS = 10 * 60_000;

/** @returns {Promise<string[]>} */
const deviceIds = async () =>
  (await request("GET", "/players/me/devices")).devices.map((/** @type {{id: string}} */ device) => device.id);

export function openPairing() {
  const body = h("div", { class: "stack" });
  const dialog = openDialog(text.pairing, body);

  /** @param {"good" | "plain"} tone @param {string} message @param {HTMLElement} next */
  function end(tone, message, next) {
    fill(body, callout(tone, message), next);
    announce(message);
    next.focus();
  }

  /** @param {string[]} before The devices before the code was made. @param {HTMLElement} remaining */
  async function waitForUse(before, remaining) {
    const deadline = Date.now() + LIFETIME_MS;
    while (dialog.open && Date.now() < deadline) {
      fill(remaining, text.expiresIn(common.clock(deadline - Date.now())));
      await new Promise((resolve) => setTimeout(resolve, 1000));
      const now = await deviceIds().catch(() => before);
      if (now.some((id) => !before.includes(id))) {
        return end("good", text.linked, h("button", { class: "primary", onclick: () => dialog.close() }, text.done));
      }
    }
    if (dialog.open) end("plain", text.expired, action({ class: "primary" }, text.newCode, showCode));
  }

  function showCode() {
    return fillLater(body, async () => {
      await needPlayer();
      const [before, { code, url }] = await Promise.all([deviceIds(), request("POST", "/pairings")]);
      const game = location.pathname.match(/^\/games\/([\w-]+)/)?.[1];
      const [qr, advice] = await Promise.all([qrCode(game ? `${url}?game=${game}` : url), reachAdvice(url)]);
      const remaining = h("p", { class: "fine" });
      waitForUse(before, remaining);
      return [advice, h("p", {}, text.scan), h("p", { class: "pairing-code mono" }, inFours(code)), qr, remaining];
    });
  }

  showCode();
  return dialog;
}
