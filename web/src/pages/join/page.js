// Where an invitation leads: who asks, to what, and under which name to join.

import { Problem, request } from "../../net/api.js";
import { onSignInChange, player, playerKnown } from "../../state/player.js";
import { form } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { navigate } from "../../ui/navigation.js";
import { difficultyName, isolated } from "../../wording/common.js";
import { sentences } from "../../wording/lists.js";
import { raceRules } from "../../wording/race.js";
import { text as common } from "../../words/common.js";
import { text as door } from "../../words/door.js";
import { text } from "../../words/invite.js";
import { text as raceText } from "../../words/race.js";
import { isClosed } from "../account/closed.js";
import { nameField } from "../account/name-field.js";
import { notingNewcomer } from "../account/newcomer.js";
import { askAgain } from "../site/code-form.js";
import { comingKind } from "../site/coming-kind.js";
import { deadEnd, prompt, showFailure } from "../site/frame.js";
import { isRemoval } from "../site/removal.js";
import { isFromHost, welcome } from "./welcome.js";

/** @import {InvitePreview} from "../../net/schema.js" */

/** @param {HTMLElement} root @param {string} code */
async function enter(root, code) {
  try {
    const { game, race } = await request("POST", `/invites/${code}/accept?rules=any`);
    if (root.isConnected) navigate(game ? `/games/${game.id}` : `/races/${race.id}#joined`, { replace: true });
  } catch (error) {
    if (isRemoval(error)) return deadEnd(root, raceText.removed);
    if (!(error instanceof Problem && error.code === "wrong_stage")) throw error;
    // Only someone who has left a race is refused while it runs.
    const { status } = await request("GET", `/invites/${code}`);
    if (root.isConnected) deadEnd(root, status === "finished" ? text.raceOver : text.raceLeft);
  }
}

/** Accepting takes those who were in it to the standings, and is refused for anyone else. @param {HTMLElement} root @param {string} code */
async function showFinishedRace(root, code) {
  if (!player.id || player.signedOut) deadEnd(root, text.raceOver);
  else await enter(root, code).catch((error) => showFailure(root, error, text.badLink));
  return onSignInChange(() => navigate(location.pathname, { replace: true }));
}

/** @param {HTMLElement} root @param {Record<string, string>} params */
export async function mount(root, { code }) {
  if (isFromHost(code)) return welcome(root, code);
  /** @type {InvitePreview & {role: "player" | "spectator" | "racer"}} */
  let invitation;
  try {
    [invitation] = await Promise.all([request("GET", `/invites/${code}`), playerKnown()]);
  } catch (error) {
    if (isRemoval(error)) return void deadEnd(root, raceText.removed);
    return askAgain(root, code, error) ? undefined : showFailure(root, error, text.badLink);
  }
  const { role, host, difficulty, status } = invitation;
  if (status === "finished") return showFinishedRace(root, code);
  if (invitation.withdrawn && !player.id && (await isClosed())) return void deadEnd(root, door.withdrawn);
  const name = nameField({ required: true, lasting: true });

  async function accept() {
    await notingNewcomer(name.save);
    await enter(root, code);
  }

  prompt(
    root,
    role === "racer" ? ICONS.flag : ICONS.people,
    text.invites[role]({ host: isolated(host) || text.someone }),
    // It is what they agree to, so it comes before the button.
    invitation.host_can_replay && h("p", { class: "fine" }, raceText.replays),
    form(accept, name.element, h("button", { class: "primary" }, text.accept[role])),
    difficulty && h("p", {}, h("span", { class: "chip" }, difficultyName(difficulty))),
    comingKind(invitation),
    h("p", { class: "muted" }, sentences(text.whatHappens[role], role === "racer" && raceRules())),
    h("a", { class: "button quiet", href: "/" }, common.cancel),
  );
}
