// What a racer or the host can do at each stage of a race.

import { common } from "../../messages/common.js";
import { race as text } from "../../messages/race.js";
import { request } from "../../net/api.js";
import { player } from "../../state/player.js";
import { action, callout } from "../../ui/controls.js";
import { confirmDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { navigate } from "../../ui/navigation.js";

/** @import {Race} from "../../net/schema.js" */
/** @import {Child} from "../../ui/dom.js" */

/** @param {{title: string, detail: string, action: string}} words */
const agreed = (words) => confirmDialog(words.title, words.detail, words.action);

/** The stream brings the result of starting and finishing. @param {Race} race @returns {Child[]} */
export function actionsFor(race) {
  const path = `/races/${race.id}`;
  const hosting = race.host.id === player.id;
  const host = common.name(race.host.name);
  const you = race.racers.find((racer) => racer.id === player.id);
  const solving = you?.time_ms === null;

  /** @param {string} label @param {typeof text.leaving} words */
  const exit = (label, words) =>
    action({ class: "quiet risky" }, label, async () => {
      if (!(await agreed(words))) return;
      await request("DELETE", path);
      navigate("/", { replace: true });
    });

  if (race.status === "waiting") {
    if (!hosting) return [callout("plain", text.waitingFor(host)), exit(text.leave, text.leaving)];
    const start = () => request("POST", `${path}/start`);
    return [
      action({ class: "primary", disabled: race.racers.length === 0 }, text.start, start),
      exit(text.cancel, text.cancelling),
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
    return [board, hosting ? action({}, text.finish, finish) : solving && exit(text.leave, text.leaving)];
  }

  const { rematch } = race;
  const openRematch = async () => navigate(`/races/${(await request("POST", `${path}/rematch`)).id}`);
  async function joinRematch() {
    await request("POST", `/invites/${rematch?.code}/accept`);
    navigate(`/races/${rematch?.id}#joined`);
  }
  if (hosting) return [action({ class: "primary" }, text.rematch, openRematch), board];
  return [rematch && action({ class: "primary" }, text.joinRematch, joinRematch), board];
}
