// "Continue on another device": a code and its QR code, until it is used or runs out.

import { Problem, request } from "../../net/api.js";
import { sleep } from "../../net/sleep.js";
import { action, callout, fillLater } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { inFours, qrCode, reachAdvice } from "../../ui/handover.js";
import { announce } from "../../ui/notify.js";
import { useStyles } from "../../ui/styles.js";
import { asClock } from "../../wording/common.js";
import { text } from "../../words/account.js";
import { needPlayer } from "../account/need-player.js";

useStyles("pages/dialogs/dialogs.css");

/** Counted here and not from `expires_at`, since this device's clock may be wrong. */
const LIFETIME_MS = 10 * 60_000;

/** @param {string} code @returns {Promise<"waiting" | "claimed" | "ended">} */
const stateOf = (code) =>
  request("GET", `/pairings/${code}`).then(
    ({ claimed }) => (claimed ? "claimed" : "waiting"),
    (error) => (error instanceof Problem && !error.passing ? "ended" : "waiting"),
  );

export function openPairing() {
  const body = h("div", { class: "stack" });
  const dialog = openDialog(text.pairing, body);

  /** @param {"good" | "plain"} tone @param {string} message @param {HTMLElement} next */
  function end(tone, message, next) {
    fill(body, callout(tone, message), next);
    announce(message);
    next.focus();
  }

  /** @param {string} code @param {HTMLElement} remaining */
  async function waitForUse(code, remaining) {
    const deadline = Date.now() + LIFETIME_MS;
    while (dialog.open && Date.now() < deadline) {
      fill(remaining, text.expiresIn({ time: asClock(deadline - Date.now()) }));
      await sleep(1000);
      const state = await stateOf(code);
      if (state === "ended") break;
      if (state === "claimed") {
        return end("good", text.linked, h("button", { class: "primary", onclick: () => dialog.close() }, text.done));
      }
    }
    if (dialog.open) end("plain", text.expired, action({ class: "primary" }, text.newCode, showCode));
  }

  function showCode() {
    return fillLater(body, async () => {
      await needPlayer();
      const { code, url } = await request("POST", "/pairings");
      const game = location.pathname.match(/^\/games\/([\w-]+)/)?.[1];
      const [qr, advice] = await Promise.all([qrCode(game ? `${url}?game=${game}` : url), reachAdvice(url)]);
      const remaining = h("p", { class: "fine" });
      waitForUse(code, remaining);
      return [advice, h("p", {}, text.scan), h("p", { class: "pairing-code mono" }, inFours(code)), qr, remaining];
    });
  }

  showCode();
  return dialog;
}
