// The page of one game.

import { isVariant } from "../../board/layout.js";
import { sessionOf } from "../../play/sessions.js";
import { onSignInChange, player } from "../../state/player.js";
import { navigate } from "../../ui/navigation.js";
import { reloadSoon } from "../../ui/reload.js";
import { styled } from "../../ui/styles.js";
import { attend } from "./attendance.js";
import { createScreen } from "./screen.js";

/** @param {HTMLElement} root @param {Record<string, string>} params */
export function mount(root, { id }) {
  const session = sessionOf(id);
  const leaving = new AbortController();
  /** @type {ReturnType<typeof createScreen> | undefined} */
  let screen;
  /** @type {string[]} */
  let connected = [];

  /** @type {import("./variant/variant.js").VariantScreen | undefined} */
  let variant;

  /** @param {import("../../net/api.js").Problem} problem */
  const explain = (problem) =>
    import("./problem.js").then(
      ({ showProblem }) => root.isConnected && !(session.state && screen) && showProblem(root, problem, !!screen),
      reloadSoon,
    );

  /** @param {import("../../net/schema.js").Rules} rules */
  async function fetchVariant(rules) {
    try {
      variant = await (await styled(import("./variant/variant.js"))).prepare(rules);
    } catch (problem) {
      explain(/** @type {any} */ (problem));
      // A browser remembers a failed import, and a reload needs the server.
      return fetch("/healthz").then(reloadSoon, console.warn);
    }
    if (!leaving.signal.aborted) onNews({});
  }

  /** @param {import("../../play/session.js").News} news */
  function onNews(news) {
    if (session.state) {
      const { rules } = session.state.game;
      if (isVariant(rules) && !variant) return void fetchVariant(rules);
      screen ??= createScreen(root, session, () => connected, leaving.signal, variant);
      screen.update(news);
    } else if (session.problem) {
      explain(session.problem);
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
