// A race's page, live from its stream: the lobby, the progress, the standings.

import { common } from "../../messages/common.js";
import { kindText } from "../../messages/kinds.js";
import { race as text } from "../../messages/race.js";
import { request, serverNow } from "../../net/api.js";
import { followStream } from "../../net/stream.js";
import { onPlayerChange, player, playerKnown } from "../../state/player.js";
import { callout, fillLater } from "../../ui/controls.js";
import { copyField } from "../../ui/copy.js";
import { fill, h } from "../../ui/dom.js";
import { inFours, qrCode, reachAdvice } from "../../ui/handover.js";
import { navigate } from "../../ui/navigation.js";
import { announce } from "../../ui/notify.js";
import { useStyles } from "../../ui/styles.js";
import { briefing } from "../site/briefing.js";
import { deadEnd, frame, heading, showFailure } from "../site/frame.js";
import { actionsFor } from "./actions.js";
import { racerList } from "./racers.js";
import { rematchIsOpen } from "./rematch.js";
import { news } from "./standings.js";

/** @import {Race} from "../../net/schema.js" */

useStyles("pages/race/race.css");

/** More racers than this are set closer and in columns, so that a class fits on one screen. */
const FEW_RACERS = 8;

/** @param {Race["invite"]} invite */
function invitation({ url, code }) {
  const element = h("div", { class: "stack" });
  fillLater(element, async () => [
    await qrCode(url),
    copyField(text.link, url),
    h("p", { class: "fine" }, text.code, " ", h("code", { class: "race-code" }, inFours(code))),
    await reachAdvice(url),
  ]);
  return element;
}

/** All that the buttons depend on. They are made anew only when it changes, so progress never takes the focus. @param {Race} race */
const stageOf = ({ status, host, game, rematch, racers }) =>
  JSON.stringify([status, host, game, rematch, racers.length > 0, racers.find(({ id }) => id === player.id)?.time_ms]);

/** @param {HTMLElement} root @param {Record<string, string>} params */
export async function mount(root, { id }) {
  /** @type {Race} */
  let race;
  try {
    [race] = await Promise.all([request("GET", `/races/${id}`), playerKnown()]);
  } catch (error) {
    return showFailure(root, error, text.gone);
  }

  // Someone who has only just joined may find the race started, and should lose no time here.
  if (location.hash === "#joined" && root.isConnected) {
    if (race.status === "running" && race.game) return void navigate(`/games/${race.game}`, { replace: true });
    history.replaceState(null, "", location.pathname);
  }

  const top = h("div");
  const clock = h("span", { class: "race-clock", role: "timer" });
  const connection = h("div", { role: "status" });
  const count = h("h2");
  const racers = h("div");
  const actions = h("div", { class: "race-actions" });
  const rules = h("p", { class: "fine" });
  const head = h("div", { class: "race-head" }, count, actions);
  const inviteTitle = h("h2");
  const invite = h("section", { class: "card stack" }, inviteTitle, invitation(race.invite));
  const kind = race.status === "waiting" && briefing(race);
  const field = h("section", { class: "card stack" }, kind, head, connection, rules, racers);
  fill(root, top, h("div", { class: "site-split race-columns" }, field, invite));

  function drawClock() {
    const started = race.status === "running" && race.started_at;
    fill(clock, started && common.clock(Math.max(0, serverNow() - Date.parse(started))));
  }

  function drawStage() {
    const title = text.titles[race.status];
    frame(root, title, `race-${race.status}`);
    fill(top, heading(title, text.about(kindText.label(race), common.name(race.host.name)), clock));
    fill(inviteTitle, race.status === "waiting" ? text.inviteTitle : text.lateTitle);
    fill(rules, text.rulesAt[race.status](race.penalty_ms));
    if (kind) kind.hidden = race.status !== "waiting";
    invite.hidden = race.status === "finished";
    const hadFocus = actions.contains(document.activeElement);
    fill(actions, actionsFor(race));
    if (hadFocus) root.focus({ preventScroll: true });
    drawClock();
  }

  function drawRacers() {
    fill(count, text.racers(race.racers.length));
    fill(racers, racerList(race));
    root.classList.toggle("race-crowd", race.racers.length > FEW_RACERS);
  }

  /** @param {Race} next */
  function update(next) {
    const before = race;
    race = next;
    if (before.status === "waiting" && race.status === "running" && race.game) return navigate(`/games/${race.game}`);
    for (const line of news(before, race)) announce(line);
    if (before.status !== race.status) announce(text.titles[race.status]);
    if (rematchIsOpen(race) && !rematchIsOpen(before)) announce(text.rematchOffered(common.name(race.host.name)));
    if (stageOf(before) !== stageOf(race)) drawStage();
    drawRacers();
  }

  drawStage();
  drawRacers();
  const stopDrawing = onPlayerChange(drawRacers);
  const ticking = setInterval(drawClock, 500);
  const stop = followStream(`/races/${id}/events`, {
    onEvent: (name, next) => name === "race" && update(next),
    onLive: (live) => fill(connection, !live && callout("bad", text.reconnecting)),
    onGone: () => deadEnd(root, text.gone),
  });
  return () => {
    stop();
    stopDrawing();
    clearInterval(ticking);
  };
}
