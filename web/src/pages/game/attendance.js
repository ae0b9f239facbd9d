// Ties a session to its page while that is open: follows the stream, pauses a game played alone when the page is out
// of sight, and resumes it when the player is back.

import { noteBuild, Problem, request } from "../../net/api.js";
import { followStream } from "../../net/stream.js";
import { AUTOMATIC } from "../../play/courier.js";

/**
 * @param {import("../../play/session.js").Session} session
 * @param {(connected: string[]) => void} onPresence
 * @param {AbortSignal} signal Ends it, when the page is left.
 */
export function attend(session, onPresence, signal) {
  const status = () => session.state?.game.status;
  /** From opening or showing the page until the server has been heard. */
  let returning = true;
  let lastStatus = status();

  /** Another device that went out of sight, or this page just before a reload, must not stop the one in use. */
  async function overruleAutomaticPause() {
    const query = `after=${Math.max(0, session.version - 20)}`;
    /** @type {{entries?: import("../../net/schema.js").LogEntry[]}} */
    const { entries } = await request("GET", `${session.path}/log?${query}`).catch(() => ({}));
    const automatic = entries?.findLast(({ command }) => command.type === "pause")?.command.id?.startsWith(AUTOMATIC);
    const asked = session.outbox.commands.some(({ type }) => type === "pause");
    if (automatic && !asked && !document.hidden && !signal.aborted) session.send({ type: "resume" });
  }

  /** @param {import("../../play/session.js").News} news */
  function onNews({ heard }) {
    const asked = session.outbox.commands.some(({ type }) => type === "pause");
    const [before, resuming] = [lastStatus, returning];
    lastStatus = status();
    if (document.hidden) return;
    if (heard || (asked && before === "playing")) returning = false;
    if (status() !== "paused" || !session.alone) return;
    if (resuming && !(asked && before === "playing")) session.send({ type: "resume" });
    else if (before === "playing" && !asked) overruleAutomaticPause();
  }

  function onVisibility() {
    if (document.hidden) returning ||= status() === "playing";
    session.setAway(document.hidden);
  }

  const stop = followStream(`${session.path}/events`, {
    onEvent(name, data) {
      if (name === "game") session.streamed(data);
      if (name === "presence") onPresence(data.connected);
      if (name === "heartbeat") noteBuild(data.build);
      if (name === "heartbeat" && session.problem) session.refresh();
    },
    onLive(live) {
      if (live) return session.courier.flush();
      onPresence([]);
      // A stream cannot tell a lost network from a lost sign-in, so what a request found stands.
      if (!session.problem) session.failed(new Problem(0));
    },
    onGone: () => session.failed(new Problem(404, { code: "not_found" })),
  });
  session.listeners.add(onNews);
  document.addEventListener("visibilitychange", onVisibility, { signal });
  signal.addEventListener("abort", () => {
    stop();
    session.listeners.clear();
    session.setAway(true);
  });
  onVisibility();
  session.refresh();
}
