// The ways into a race: an address and a short code to type, a QR code, and a link.

import { fillLater } from "../../ui/controls.js";
import { copyField } from "../../ui/copy.js";
import { fill, h } from "../../ui/dom.js";
import { inFours, qrCode, reachAdvice } from "../../ui/handover.js";
import { text } from "../../words/race.js";

/** @typedef {import("../../net/schema.js").Race["invite"]} Invite */

/** A long address breaks only before a dot or a slash. @param {string} address */
const breakable = (address) => address.split(/(?=[./])/).flatMap((part) => [part, h("wbr")]);

/** @param {string} url */
const addressIn = (url) => `${new URL(url).host}/join`;

/** @param {string} code */
const inThrees = (code) => `${code.slice(0, 3)} ${code.slice(3)}`;

/** For a phone, where the whole invitation is below the racers. A screen reader finds that one. @param {Invite} invite */
export const codeAtHand = ({ url, short_code }) =>
  short_code
    ? h(
        "p",
        { class: "race-at-hand", "aria-hidden": true },
        h("span", { class: "fine" }, breakable(addressIn(url))),
        h("strong", { class: "mono" }, inThrees(short_code)),
      )
    : null;

/** @param {Invite} invite @param {boolean} hosting Only a host can act on advice about the server. */
export function invitation({ url, code, short_code }, hosting) {
  const address = addressIn(url);
  const [qr, advice] = [h("div", { class: "stack" }), h("div", { class: "race-advice" })];
  fillLater(qr, async () => {
    if (hosting) fill(advice, await reachAdvice(url));
    return qrCode(url);
  });
  const steps = h(
    "dl",
    { class: "race-steps" },
    h("dt", {}, text.goTo),
    h("dd", { class: "race-address", "--letters": address.length }, breakable(address)),
    h("dt", {}, text.typeCode),
    // A race from 0.1.0 has only its long code.
    short_code ? h("dd", { class: "race-code mono" }, inThrees(short_code)) : h("dd", { class: "mono" }, inFours(code)),
  );
  return { element: h("div", { class: "race-ways" }, steps, qr, copyField(text.link, url)), advice };
}
