// The ways into a race: an address and a short code to type, a QR code, and a link.

import { fillLater } from "../../ui/controls.js";
import { copyField } from "../../ui/copy.js";
import { fill, h } from "../../ui/dom.js";
import { inFours, qrCode, reachAdvice } from "../../ui/handover.js";
import { text } from "../../words/race.js";

/** A long address breaks only before a dot or a slash. @param {string} address */
const breakable = (address) => address.split(/(?=[./])/).flatMap((part) => [part, h("wbr")]);

/** @param {import("../../net/schema.js").Race["invite"]} invite */
export function invitation({ url, code, short_code }) {
  const address = `${new URL(url).host}/join`;
  const [qr, advice] = [h("div", { class: "stack" }), h("div", { class: "race-advice" })];
  fillLater(qr, async () => {
    fill(advice, await reachAdvice(url));
    return qrCode(url);
  });
  const steps = h(
    "dl",
    { class: "race-steps" },
    h("dt", {}, text.goTo),
    h("dd", { class: "race-address", "--letters": address.length }, breakable(address)),
    h("dt", {}, text.typeCode),
    // A race from 0.1.0 has only its long code.
    short_code
      ? h("dd", { class: "race-code mono" }, `${short_code.slice(0, 3)} ${short_code.slice(3)}`)
      : h("dd", { class: "mono" }, inFours(code)),
  );
  return [h("div", { class: "race-ways" }, steps, qr, copyField(text.link, url)), advice];
}
