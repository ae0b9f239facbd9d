// The page of one game.

import { sessionOf } from "../../play/sessions.js";
import { onPlayerChange, player } from "../../state/player.js";
import { navigate } from "../../ui/navigation.js";
import { attend } from "./attendance.js";
import { showProblem } from "./problem.js";
import { createScreen } from "./screen.js";

/** @param {HTMLElement} root @param {Record<string, string>} params */
export function mount(root, { id }) {
  const session = sessionOf(id);
  const leaving = new AbortController();
  /** @type {ReturnType<typeof createScreen> | undefined} */
  let screen;
  /** @type {string[]} */
  let connected = [];

  /** @param {import("../../play/session.js").News} news */
  function onNews(news) {
    if (session.state) {
      screen ??= createScreen(root, session, () => connected, leaving.signal);
      screen.update(news);
    } else if (session.problem) {
      showProblem(root, session.problem, !!screen);
      if (session.ended) leaving.abort();
    }
  }

  /** @param {string[]} ids */
  function onPresence(ids) {
    connected = ids;
    screen?.update({});
  }

  let { id: who, signedOut } = player;
  const stop = onPlayerChange(() => {
    const changed = who !== player.id || signedOut !== player.signedOut;
    ({ id: who, signedOut } = player);
    if (!changed) return;
    if (session.ended) return navigate(location.pathname, { replace: true });
    onNews({});
    if (!signedOut) session.refresh();
  });

  attend(session, { onNews, onPresence }, leaving.signal);
  return () => {
    stop();
    leaving.abort();
  };
}
