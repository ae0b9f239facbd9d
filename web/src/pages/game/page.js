// The page of one game.

import { sessionOf } from "../../play/sessions.js";
import { onSignInChange, player } from "../../state/player.js";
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

  const stop = onSignInChange(() => {
    if (session.ended) return navigate(location.pathname, { replace: true });
    onNews({});
    if (!player.signedOut) session.refresh();
  });

  attend(session, { onNews, onPresence }, leaving.signal);
  return () => {
    stop();
    leaving.abort();
  };
}
