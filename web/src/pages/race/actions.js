// What a racer or the host can do at each stage of a race.

import { request, unlessGone } from "../../net/api.js";
import { player } from "../../state/player.js";
import { action, callout } from "../../ui/controls.js";
import { confirmDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { navigate } from "../../ui/navigation.js";
import { playerName } from "../../wording/common.js";
import { text } from "../../words/race.js";
import { text as roster } from "../../words/roster.js";
import { goToRematch, rematchIsOpen } from "./rematch.js";
import { downloadResults } from "./results-file.js";
import { youIn } from "./standings.js";
import { addressOf, guestsOf, isHosting, viewOf } from "./views.js";

/** @import {Race} from "../../net/schema.js" */
/** @import {Child} from "../../ui/dom.js" */

/** @param {{title: string, detail: string, action: string}} words */
const agreed = (words) => confirmDialog(words.title, words.detail, words.action);

/** The stream brings the result of starting and finishing. @param {Race} race @returns {Child[]} */
export function actionsFor(race) {
  const path = `/races/${race.id}`;
  const hosting = isHosting(race);
  const solving = youIn(race)?.time_ms === null;

  /** @param {string} label @param {typeof text.leaving} words @param {string} method @param {string} route */
  const exit = (label, words, method, route) =>
    action({ class: "quiet risky" }, label, async () => {
      if (!(await agreed(words))) return;
      await request(method, route).catch(unlessGone);
      navigate("/", { replace: true });
    });
  const leave = () =>
    exit(text.leave, race.status === "running" ? text.forfeiting : text.leaving, "POST", `${path}/leave`);

  if (race.status === "waiting") {
    if (!hosting) return [callout("plain", text.waitingFor({ host: playerName(race.host.name) })), leave()];
    const start = () => request("POST", `${path}/start`);
    return [
      action({ class: "primary", disabled: race.racers.length === 0 }, text.start, start),
      exit(text.cancel, text.cancelling, "DELETE", path),
    ];
  }

  const running = race.status === "running";
  const board =
    race.game &&
    (solving
      ? h("a", { class: running ? "button primary" : "button", href: `/games/${race.game}` }, text.toBoard)
      : h("a", { class: "button", href: `/games/${race.game}/replay` }, text.replay));
  if (running) {
    const finish = async () => (await agreed(text.finishing)) && request("POST", `${path}/finish`);
    return [board, hosting ? action({}, text.finish, finish) : solving && leave()];
  }

  const label = hosting ? (race.rematch ? text.toRematch : text.rematch) : rematchIsOpen(race) && text.joinRematch;
  return [label && action({ class: "primary" }, label, () => goToRematch(race)), board];
}

/** Whether the host races: they can step out until they have solved, and in again only in the lobby. @param {Race} race */
function stepping(race) {
  const you = youIn(race);
  const waiting = race.status === "waiting";
  const stepIn = () => request("POST", `/invites/${race.invite.code}/accept?rules=any`);
  const stepOut = async () =>
    (waiting || (await agreed(text.steppingOut))) &&
    request("DELETE", `/races/${race.id}/racers/${player.id}`).catch(unlessGone);
  if (!you) return waiting && action({}, text.stepIn, stepIn);
  return race.status !== "finished" && you.time_ms === null && action({}, text.stepOut, stepOut);
}

/** Back must not put a class's full table on the projector unasked. @param {Race} race */
function projectorLink(race) {
  const href = addressOf(race, "projector");
  /** @param {MouseEvent} event */
  function onclick(event) {
    if (viewOf(race) !== "projector" || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(href, { replace: true });
  }
  return h("a", { class: "button", href, onclick }, text.projector);
}

/** The host's lesser buttons. @param {Race} race @param {import("./views.js").View} view @param {() => void} openRoster @returns {Child[]} */
export function toolsFor(race, view, openRoster) {
  if (!isHosting(race)) return [];
  const showEveryone = async () => (await agreed(text.revealing)) && navigate(addressOf(race, "everyone"));
  return [
    view === "projector"
      ? race.status !== "waiting" && action({}, text.showEveryone, showEveryone)
      : projectorLink(race),
    race.status === "finished" && action({}, text.download, () => downloadResults(race)),
    guestsOf(race).length > 0 && action({}, roster.title, openRoster),
    stepping(race),
  ];
}
