// "Play together": the owner's links for players and spectators, and who is on the board.

import { request, unlessGone } from "../../net/api.js";
import { forgetGame } from "../../play/unsent.js";
import { player } from "../../state/player.js";
import { action, fillLater, form, segments } from "../../ui/controls.js";
import { copyField } from "../../ui/copy.js";
import { confirmDialog, openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { qrCode, reachAdvice } from "../../ui/handover.js";
import { navigate } from "../../ui/navigation.js";
import { toast } from "../../ui/notify.js";
import { playerName } from "../../wording/common.js";
import { text } from "../../words/invite.js";
import { nameField } from "../account/name-field.js";

/** @import {Game, Invite, Member} from "../../net/schema.js" */

const REFRESH_MS = 2000;

/** A racer's game takes no invites while the race runs. It may have ended since the dialog opened. @param {Game} game */
const awaitsRaceEnd = async ({ id, racing }) => racing && (await request("GET", `/games/${id}`)).racing;

/** @param {Game} game */
function links(game) {
  const path = `/games/${game.id}/invites`;
  const panel = h("div", { class: "stack" });
  /** @type {keyof typeof text.roles} */
  let role = "player";

  /** @param {Invite[]} invites */
  async function linkOrOffer(invites) {
    if (await awaitsRaceEnd(game)) return h("p", { class: "muted" }, text.afterRace);
    const about = h("p", { class: "muted" }, text.about[role]);
    const revoke = invites.length > 0 && action({ class: "quiet risky" }, text.revoke, revokeAll);
    const url = invites.find((invite) => invite.role === role)?.url;
    if (url) return [about, await qrCode(url), copyField(text.link, url), await reachAdvice(url), revoke];

    const name = player.name ? null : nameField({ required: true });
    async function make() {
      await name?.save();
      await request("POST", path, { role });
      await show();
      panel.querySelector("button")?.focus();
    }
    return [about, form(make, name?.element, h("button", { class: "primary" }, text.makeLink)), revoke];
  }

  // One at a time, so that a slow answer cannot put one role's link under the other's name.
  let showing = Promise.resolve();
  function show() {
    showing = showing.then(() => fillLater(panel, async () => linkOrOffer((await request("GET", path)).invites)));
    return showing;
  }

  async function revokeAll() {
    await request("DELETE", path);
    toast(text.revoked);
    await show();
    panel.querySelector("button")?.focus();
  }

  show();
  /** @param {keyof typeof text.roles} chosen */
  const choose = (chosen) => {
    role = chosen;
    panel.inert = true;
    show().then(() => {
      panel.inert = false;
    });
  };
  return [segments(text.role, text.roles, role, choose), panel];
}

/** @param {Game} game */
function members(game) {
  const list = h("ul", { class: "list" });
  const title = h("h3", { tabindex: -1 }, text.members);
  const element = h("section", {}, title, list);
  let drawn = "";

  /** @param {Member} member */
  function row({ id, name, role }) {
    const shown = playerName(name);
    async function remove() {
      if (!(await confirmDialog(text.removeTitle({ name: shown }), text.removeDetail, text.remove))) return;
      await request("DELETE", `/games/${game.id}/players/${id}`);
      await refresh();
      title.focus();
    }
    const isYou = id === game.you.id;
    const removable = game.you.role === "owner" && !isYou;
    return h(
      "li",
      {},
      h("span", { class: "grow" }, isYou ? text.you({ name: shown }) : shown, h("small", {}, text.memberRoles[role])),
      removable &&
        action({ class: "quiet risky", "aria-label": text.removeNamed({ name: shown }) }, text.remove, remove),
    );
  }

  /** @param {Member[]} players */
  function draw(players) {
    const summary = JSON.stringify(players.map(({ id, name, role }) => [id, name, role]));
    if (summary !== drawn) fill(list, players.map(row));
    drawn = summary;
    element.hidden = players.length < 2;
  }

  async function refresh() {
    const fresh = await request("GET", `/games/${game.id}`).catch(() => null);
    if (fresh) draw(fresh.players);
  }

  draw(game.players);
  return { element, refresh };
}

/** @param {Game} game */
export function openInvite(game) {
  async function leave() {
    if (!(await confirmDialog(text.leaving.title, text.leaving.detail, text.leaving.action))) return;
    await request("POST", `/games/${game.id}/leave`).catch(unlessGone);
    forgetGame(game.id);
    navigate("/", { replace: true });
  }

  const owner = game.you.role === "owner";
  const people = members(game);
  const dialog = openDialog(
    text.title,
    owner ? links(game) : h("p", { class: "muted" }, text.ownerOnly),
    people.element,
    !owner && action({ class: "risky" }, text.leave, leave),
  );
  // The game page holds the stream, and a browser has few connections to spare for a second one.
  const timer = setInterval(people.refresh, REFRESH_MS);
  dialog.addEventListener("close", () => clearInterval(timer));
  return dialog;
}
