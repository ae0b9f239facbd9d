// The page of one game.

import { sessionOf } from "../../play/session.js";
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
      if (session.problem.code === "not_found") leaving.abort();
    }
  }

  /** @param {string[]} ids */
  function onPresence(ids) {
    connected = ids;
    screen?.update({});
  }

  session.listeners.add(onNews);
  attend(session, onPresence, leaving.signal);
  return () => leaving.abort();
}
