// Home's part in keeping one's games: the way back for a browser that has forgotten its player, and after a few wins
// the one offer of a recovery key.

import { Problem, request } from "../../net/api.js";
import { changeSettings, onPlayerChange, player, playerKnown, settings } from "../../state/player.js";
import { action } from "../../ui/controls.js";
import { fill, h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { toast } from "../../ui/notify.js";
import { styled } from "../../ui/styles.js";
import { text as account } from "../../words/account.js";
import { text } from "../../words/recovery.js";
import { askToSignIn } from "../account/ask-to-sign-in.js";

/** @import {Device, Stats} from "../../net/schema.js" */

const WINS = 3;

/** The setting names the player, since settings are taken along by someone who starts afresh. */
const unoffered = () => Boolean(player.id) && !player.signedOut && settings.keyOffered !== player.id;

/** Any key that can sign in will do, unless only this browser's cookie has it. @param {Device} device */
const recovers = ({ kind, read_only, current }) => kind === "key" && !read_only && !current;

async function isDue() {
  if (!unoffered() || (await request("GET", "/players/me/devices")).devices.some(recovers)) return false;
  /** @type {Stats} */
  const stats = await request("GET", "/players/me/stats");
  const rows = [stats, ...stats.kinds].flatMap(({ difficulties, unrated }) => [...difficulties, unrated]);
  return rows.reduce((wins, { solved }) => wins + solved, 0) >= WINS;
}

/** Focus goes to the page, when what had it has gone. @param {HTMLElement} element */
const leave = (element) => element.closest("main")?.focus({ preventScroll: true });

/**
 * It is asked for only as the page opens, so it never arrives while someone is busy, and is spent only by being seen.
 * @param {AbortSignal} signal
 */
export function recoveryOffer(signal) {
  const element = h("section", { class: "card home-offer", hidden: true });
  let offeredTo = "";
  let seen = false;
  const watcher = new IntersectionObserver(onSight, { threshold: 0.5 });

  /** @param {IntersectionObserverEntry[]} sights */
  function onSight(sights) {
    if (seen || element.hidden || !sights.some(({ intersectionRatio }) => intersectionRatio >= 0.5)) return;
    seen = true;
    changeSettings({ keyOffered: offeredTo });
  }

  function close() {
    element.hidden = true;
    leave(element);
  }

  async function accept() {
    const { makeRecoveryKey } = await styled(import("../account/recovery-key.js"));
    (await makeRecoveryKey()).addEventListener("close", close);
  }

  function decline() {
    close();
    toast(text.later);
  }

  async function offer() {
    await playerKnown();
    const asked = player.id;
    if (!(await isDue()) || signal.aborted || player.id !== asked || !unoffered()) return;
    offeredTo = asked;
    fill(
      element,
      h("span", { class: "site-badge" }, icon(ICONS.key)),
      h("div", {}, h("h2", {}, text.offerTitle), h("p", { class: "fine" }, text.why)),
      h("div", { class: "row" }, action({}, text.make, accept), action({ class: "quiet" }, text.decline, decline)),
    ).hidden = false;
    watcher.observe(element);
  }

  // Another device or tab may get there first.
  const stop = onPlayerChange(() => {
    if (player.id !== offeredTo || player.signedOut || !(seen || unoffered())) element.hidden = true;
  });
  signal.addEventListener("abort", () => {
    stop();
    watcher.disconnect();
  });
  // With no answer, it waits for another day.
  offer().catch((error) => error instanceof Problem || Promise.reject(error));
  return element;
}

/** One line, for a visitor or a browser that is signed out. @param {AbortSignal} signal */
export function recoverLine(signal) {
  async function recover() {
    await askToSignIn();
    if (element.hidden) leave(element);
  }
  const button = action({ class: "quiet site-line" }, account.recover, recover);
  const element = h("p", { class: "fine home-recover" }, text.playedBefore, " ", button);
  const draw = () => {
    element.hidden = Boolean(player.id) && !player.signedOut;
  };
  signal.addEventListener("abort", onPlayerChange(draw));
  draw();
  return element;
}
