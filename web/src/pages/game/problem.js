// Stands in for a game that cannot be shown.

import { player } from "../../state/player.js";
import { fill, h } from "../../ui/dom.js";
import { setTitle } from "../../ui/navigation.js";
import { announce } from "../../ui/notify.js";
import { styled } from "../../ui/styles.js";
import { asSentence } from "../../wording/common.js";
import { sentences } from "../../wording/lists.js";
import { text as common } from "../../words/common.js";
import { text as gameText } from "../../words/game.js";
import { text } from "../../words/game-problem.js";

/**
 * @param {HTMLElement} root
 * @param {import("../../net/api.js").Problem} problem
 * @param {boolean} wasShown Whether the game was on the screen until now.
 */
export function showProblem(root, problem, wasShown) {
  let [title, detail] = [
    text.unreachable,
    problem.status ? asSentence(problem.message) : sentences(common.offline, text.willOpen),
  ];
  if (player.signedOut) detail = text.opensOnSignIn;
  else if (problem.code === "damaged_game") ({ title, detail } = text.damaged);
  else if (problem.code === "not_found" || problem.status === 401)
    ({ title, detail } = wasShown ? text.removed : text.notYours);
  if (root.querySelector("h1 + p")?.textContent === detail) return;
  root.className = "stack notice";
  fill(
    root,
    h("h1", {}, title),
    h("p", { class: "muted" }, detail),
    h("a", { class: "button primary", href: "/" }, gameText.home),
  );
  if (problem.status || player.signedOut) {
    styled(import("../account/notices.js")).then(
      ({ notices }) => root.isConnected && root.append(notices()),
      console.warn,
    );
  }
  setTitle(title);
  announce(title);
}
