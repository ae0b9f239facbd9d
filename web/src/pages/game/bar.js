// The top bar: the way home, the game's name, whether it is saved, mistakes, the timer and the menu.

import { settings } from "../../state/player.js";
import { h, icon, update, write } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { asClock } from "../../wording/common.js";
import { text as common } from "../../words/common.js";
import { text } from "../../words/game.js";

const SIGNS = {
  saved: ICONS.check,
  saving: "M12 19V6m-6 5 6-6 6 6",
  connecting: "M5 12h1m5.5 0h1m5.5 0h1",
  offline: "M6 6l12 12M18 6 6 18",
  full: "",
  signedOut: "",
};

/** @param {import("./controls.js").Controls} controls @param {import("./screen.js").Extras} extras */
export function createBar(controls, extras) {
  const { session } = controls;
  const title = h("h1");
  const level = h("span");
  const name = h("div", {}, title, level);
  const sign = h("p", { class: "sign" }, icon(""), h("span"));
  const mistakes = h("p", { class: "figure" }, h("span"), " ", h("b"));
  const timer = h("p", { class: "figure" }, h("span", {}, text.time), " ", h("b", { role: "timer" }));
  const pause = h("button", { class: "quiet", onclick: () => controls.togglePause() }, icon(""));
  const element = h(
    "div",
    { class: "game-bar" },
    h("a", { class: "button quiet", href: "/", "aria-label": text.home }, icon("m14.5 5-7 7 7 7")),
    h("div", { class: "game-name" }, name, sign),
    mistakes,
    timer,
    pause,
    h(
      "button",
      { class: "quiet", "aria-label": text.menu, "aria-haspopup": "dialog", onclick: extras.gameMenu },
      icon("M4 7h16M4 12h16M4 17h16"),
    ),
  );
  const [signPath, pausePath] = [sign, pause].map((part) => part.getElementsByTagName("path")[0]);

  const tick = () => write(timer.lastChild, asClock(session.clock.ms));

  function fitTitle() {
    name.classList.remove("cramped");
    name.classList.toggle("cramped", title.scrollWidth > title.clientWidth);
  }
  // The sign is as wide as the title's room, and keeps its size whatever becomes of the title.
  new ResizeObserver(fitTitle).observe(sign);

  function draw() {
    const { game } = controls;
    const paused = game.status === "paused";
    const renamed = title.textContent && title.textContent !== controls.title;
    write(title, controls.title);
    if (renamed) fitTitle();
    write(level, game.level ? common.level({ level: game.level }) : "");
    update(sign, { "data-sign": session.sign });
    update(signPath, { d: SIGNS[session.sign] });
    write(sign.lastChild, text.signs[session.sign]);
    mistakes.hidden = !settings.showMistakes || !game.counts_mistakes;
    // Only the server can judge the digits that it has not had.
    const unjudged =
      session.behind && game.status !== "solved" && session.outbox.commands.some(({ as }) => as === "value");
    write(mistakes.firstChild, text.mistakesUnder({ count: game.mistakes }));
    write(mistakes.lastChild, unjudged ? text.atLeast({ count: game.mistakes }) : `${game.mistakes}`);
    timer.hidden = !settings.showTimer;
    pause.hidden = !controls.canPause;
    update(pause, { "aria-label": paused ? text.resume : text.pause });
    update(pausePath, { d: paused ? ICONS.play : "M9 6v12m6-12v12" });
    tick();
  }

  return { element, draw, tick };
}
