// A race's page, live from its stream: the lobby, the progress, the standings.

import { request, serverNow } from "../../net/api.js";
import { followStream } from "../../net/stream.js";
import { onPlayerChange, playerKnown } from "../../state/player.js";
import { callout } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { navigate } from "../../ui/navigation.js";
import { announce } from "../../ui/notify.js";
import { useStyles } from "../../ui/styles.js";
import { asClock, playerName } from "../../wording/common.js";
import { kindText } from "../../wording/kinds.js";
import { sentences } from "../../wording/lists.js";
import { raceRules } from "../../wording/race.js";
import { text } from "../../words/race.js";
import { isClosed } from "../account/closed.js";
import { comingKind } from "../site/coming-kind.js";
import { deadEnd, frame, heading, showFailure } from "../site/frame.js";
import { isRemoval } from "../site/removal.js";
import { actionsFor, toolsFor } from "./actions.js";
import { codeAtHand, invitation } from "./invitation.js";
import { headcount, racerList } from "./racers.js";
import { rematchIsOpen } from "./rematch.js";
import { createRoster } from "./roster.js";
import { news, youIn, yourName } from "./standings.js";
import { guestsOf, isHosting, listedIn, shownIn, viewOf } from "./views.js";

/** @import {Race} from "../../net/schema.js" */

useStyles("pages/race/race.css");
useStyles("pages/race/projector.css");

/** More racers than this are set closer and in columns, so that a class fits on one screen. */
const FEW_RACERS = 8;

/** All that the buttons depend on. They are made anew only when it changes, so progress never takes the focus. @param {Race} race */
function stageOf(race) {
  const { status, host, game, rematch } = race;
  const you = youIn(race);
  return JSON.stringify([
    status,
    host,
    game,
    rematch,
    viewOf(race),
    isHosting(race) && guestsOf(race).length > 0,
    !!you,
    you?.time_ms,
  ]);
}

/**
 * Whether a race that someone can no longer see goes on without them. Only a lobby can be cancelled, and then its code is
 * gone too. A whole class that asks for the same short code counts as one wrong guess.
 * @param {Race} race
 */
async function goesOn({ status, invite }) {
  if (status !== "waiting") return true;
  return !!(await request("GET", `/invites/${invite.short_code ?? invite.code}`).catch(() => null));
}

/** @param {HTMLElement} root @param {Record<string, string>} params */
export async function mount(root, { id }) {
  /** @type {Race} */
  let race;
  try {
    [race] = await Promise.all([request("GET", `/races/${id}`), playerKnown()]);
  } catch (error) {
    return showFailure(root, error, isRemoval(error) ? text.removed : text.gone);
  }

  // Someone who has only just joined may find the race started, and should lose no time here.
  if (location.hash === "#joined" && root.isConnected) {
    if (race.status === "running" && race.game) return void navigate(`/games/${race.game}`, { replace: true });
    history.replaceState(null, "", location.pathname);
  }

  const asked = new URLSearchParams(location.search).get("view");
  const view = () => viewOf(race, asked);
  const roster = createRoster();
  const top = h("div");
  const clock = h("span", { class: "race-clock", role: "timer" });
  const connection = h("div", { role: "status" });
  const count = h("h2");
  const racers = h("div");
  const actions = h("div", { class: "race-actions" });
  const tools = h("div", { class: "row race-tools" });
  const rules = h("p", { class: "fine" });
  const name = h("div", { role: "status" });
  const head = h("div", { class: "race-head" }, count, actions);
  const inviteTitle = h("h2");
  const withdrawn = h("div", { class: "race-advice", role: "status" });
  const invite = h("section", { class: "card stack race-invite" }, inviteTitle, withdrawn);
  const ways = race.status === "finished" ? undefined : invitation(race.invite, isHosting(race));
  if (ways) invite.append(ways.element);
  const code = isHosting(race) && race.status === "waiting" && codeAtHand(race.invite);
  const kind = race.status === "waiting" && comingKind(race);
  const field = h("section", { class: "card stack race-field" }, code, kind, head, connection, name, rules, racers);
  fill(root, top, tools, h("div", { class: "site-split race-columns" }, field, invite));

  function drawClock() {
    const started = race.status === "running" && race.started_at;
    fill(clock, started && asClock(Math.max(0, serverNow() - Date.parse(started))));
  }

  function drawStage() {
    const title = text.titles[race.status];
    frame(root, title, `race-${race.status} race-${view()}`);
    fill(top, heading(title, text.about({ order: kindText.label(race), host: playerName(race.host.name) }), clock));
    fill(inviteTitle, race.status === "waiting" ? text.inviteTitle : text.lateTitle);
    const told = race.status === "waiting" && race.host_can_replay && !isHosting(race);
    fill(rules, sentences(raceRules(race), told && text.replays));
    for (const part of [kind, code]) if (part) part.hidden = race.status !== "waiting";
    // On a projector, the ways in fill their card.
    if (ways) (race.status !== "finished" && view() === "projector" ? field : invite).append(ways.advice);
    invite.hidden = race.status === "finished";
    const hadFocus = [actions, tools].some((buttons) => buttons.contains(document.activeElement));
    fill(actions, actionsFor(race));
    fill(tools, toolsFor(race, view(), roster.open)).hidden = !isHosting(race);
    if (hadFocus) root.focus({ preventScroll: true });
    drawClock();
  }

  async function drawWithdrawal() {
    if (race.invite.withdrawn && (await isClosed())) fill(withdrawn, callout("bad", text.withdrawn));
  }

  function drawRacers() {
    fill(count, headcount(race, view()));
    fill(racers, racerList(race, view()));
    const named = yourName(race);
    if (name.textContent !== named) fill(name, named && callout("plain", named));
    if (isHosting(race)) roster.draw(race);
    root.classList.toggle("race-crowd", listedIn(race, view()).length > FEW_RACERS);
  }

  /** @param {Race} next */
  function update(next) {
    const before = race;
    race = next;
    const started = before.status === "waiting" && race.status === "running";
    // A host who races may have the projector open beside their own board.
    if (started && race.game && view() !== "projector") return navigate(`/games/${race.game}`);
    for (const line of news(before, race, shownIn(race, view()))) announce(line);
    if (before.status !== race.status) announce(text.titles[race.status]);
    if (rematchIsOpen(race) && !rematchIsOpen(before))
      announce(text.rematchOffered({ host: playerName(race.host.name) }));
    if (stageOf(before) !== stageOf(race)) drawStage();
    if (before.invite.withdrawn !== race.invite.withdrawn) drawWithdrawal();
    drawRacers();
  }

  /** @param {unknown} problem */
  async function leave(problem) {
    const words = isRemoval(problem) ? text.removed : (await goesOn(race)) ? text.out : text.gone;
    if (!root.isConnected) return;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    deadEnd(root, words);
    announce(words.title);
  }

  drawStage();
  drawWithdrawal();
  drawRacers();
  const stopDrawing = onPlayerChange(drawRacers);
  const ticking = setInterval(drawClock, 500);
  const stop = followStream(`/races/${id}/events?changes=true`, {
    onEvent: (name, next) => name === "race" && update(next),
    onLive: (live) => fill(connection, !live && callout("bad", text.reconnecting)),
    onGone: leave,
  });
  return () => {
    stop();
    stopDrawing();
    clearInterval(ticking);
  };
}
