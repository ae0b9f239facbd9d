// Ties a session to its page while that is open: follows the stream, pauses a game played alone when the page is out
// of sight, and resumes it when the player is back. A pause that someone asked for stays.

import { noteBuild, Problem } from "../../net/api.js";
import { followStream } from "../../net/stream.js";
import { AUTOMATIC, isAlone, pausedAutomatically } from "../../play/clock.js";
import { newId } from "../../play/outbox.js";

/** @import {News, Session} from "../../play/session.js" */

/** @param {Session} session @param {(connected: string[]) => void} onPresence */
const follow = (session, onPresence) =>
  followStream(`${session.path}/events?changes=true`, {
    onEvent(name, data) {
      if (name === "game") session.streamed(data);
      if (name === "presence") onPresence(data.connected);
      if (name === "heartbeat") noteBuild(data.build);
      if (name === "heartbeat" && session.problem) session.refresh();
    },
    onLive(live) {
      if (live) return session.courier.flush();
      session.echo.lose();
      onPresence([]);
      // What a request found says more than a broken stream does.
      if (!session.problem) session.failed(new Problem(0));
    },
    onGone: () => session.failed(new Problem(404, { code: "not_found" })),
  });

/**
 * @param {Session} session
 * @param {{onNews: (news: News) => void, onPresence: (connected: string[]) => void}} page
 * @param {AbortSignal} signal Ends it, when the page is left.
 */
export function attend(session, { onNews, onPresence }, signal) {
  /** @type {(() => void) | undefined} */
  let stopFollowing;
  let away = false;
  /** It pauses once each time that it goes, so that it never fights another device that is in use. */
  let pauseDue = false;
  /** The pause that it last tried to end. @type {string | null} */
  let lifted = null;
  /** The player has left it here paused by hand. Another device's late commands do not show that they are back. */
  let resting = false;

  function mindTheClock() {
    const game = session.state?.game;
    if (!game) return;
    if (!pausedAutomatically(game)) resting = game.status === "paused";
    if (away) resting = false;
    if (pauseDue) {
      pauseDue = false;
      if (isAlone(game)) session.send({ type: "pause", id: AUTOMATIC + newId() });
      session.courier.lastCall();
    } else if (
      !away &&
      !resting &&
      pausedAutomatically(game) &&
      game.pause_id !== lifted &&
      game.you.role !== "spectator"
    ) {
      lifted = game.pause_id;
      session.send({ type: "resume" });
    }
  }

  /** @param {boolean} gone */
  function setAway(gone) {
    pauseDue = gone && (pauseDue || !away);
    away = gone;
    session.setAway(gone);
  }

  /** @param {News} news */
  function listen(news) {
    mindTheClock();
    if (!signal.aborted && !session.ended && !session.outbox.unstarted) stopFollowing ??= follow(session, onPresence);
    if (!signal.aborted) onNews(news);
  }

  const look = () => setAway(document.hidden);
  document.addEventListener("visibilitychange", look, { signal });
  // Not every browser hides a page before it leaves for another.
  addEventListener("pagehide", () => setAway(true), { signal });
  addEventListener("pageshow", look, { signal });
  signal.addEventListener("abort", () => {
    stopFollowing?.();
    setAway(true);
    session.listeners.delete(listen);
  });
  session.listeners.add(listen);
  look();
  if (away) listen({});
  session.refresh();
}
