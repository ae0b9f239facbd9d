// The card that starts a game in one tap, with the kind and the difficulty that the player has chosen.

import { isolated } from "../../messages/common.js";
import { home as text } from "../../messages/home.js";
import { kindText } from "../../messages/kinds.js";
import { CLASSIC_KIND, fit, isClassic, preferredDifficulty } from "../../play/kinds.js";
import { changeSettings, player, settings } from "../../state/player.js";
import { action } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { announce } from "../../ui/notify.js";
import { styled } from "../../ui/styles.js";
import { difficultyChoice } from "../site/difficulty-choice.js";
import { startGame } from "../site/new-game.js";

/** @import {Kind} from "../../play/kinds.js" */

const wished = () => ({ ...fit(settings), difficulty: preferredDifficulty() });
const gallery = () => styled(import("../site/gallery.js"));

async function browse() {
  const { openGallery } = await gallery();
  await openGallery(wished(), { label: text.play, act: (wish) => startGame(fit(wish)), keep: changeSettings });
}

/** Any other kind than classic, with the way back. @param {() => void} back */
function chosenKind(back) {
  const about = h("div", { class: "grow" });
  const element = h("div", { class: "home-kind" }, about, h("button", { onclick: back }, text.backToClassic));
  let drawn = "";

  /** @param {Kind} kind */
  async function draw(kind) {
    const name = kindText.name(kind);
    element.hidden = !name;
    if (name === drawn) return;
    drawn = name;
    fill(about, h("strong", {}, name));
    if (!name) return;
    // With the gallery, so that they can choose again once the network is gone.
    const fetched = await Promise.all([styled(import("../site/kind-note.js")), gallery()]).catch(() => null);
    if (fetched && name === drawn) fill(about, fetched[0].kindNote(kind));
  }

  return { element, draw };
}

/** @param {HTMLElement} latest The game to continue. */
export function newGameCard(latest) {
  const headline = h("h1");
  const lead = h("p", { class: "muted" }, text.lead);
  const about = h("p", { class: "fine" });
  const difficulties = difficultyChoice((difficulty) => changeSettings({ difficulty }));
  const what = h("span", { id: "home-order", hidden: true });
  const start = action({ class: "primary", "aria-describedby": what.id }, text.newGame, () => startGame(fit(settings)));
  const kinds = action({ class: "home-kinds" }, [text.kinds.label, " ", h("small", {}, text.kinds.detail)], browse);
  const kind = chosenKind(() => {
    changeSettings(CLASSIC_KIND);
    start.focus();
    announce(text.nowClassic);
  });
  const top = h("div", {}, headline, lead, latest);
  const buttons = h("div", { class: "home-start" }, start, kinds, what);
  return {
    element: h("section", { class: "card home-new" }, top, kind.element, difficulties.element, about, buttons),
    draw() {
      const order = fit(settings);
      const limit = difficulties.draw(wished());
      const sentence = (isClassic(order) ? text.difficulties : text.otherDifficulties)[order.difficulty];
      headline.textContent = player.id && !player.signedOut ? text.welcomeBack(isolated(player.name)) : text.headline;
      lead.hidden = Boolean(player.id);
      about.textContent = order.difficulty === preferredDifficulty() ? `${sentence} ${limit}`.trim() : limit;
      what.textContent = kindText.label(order);
      kind.draw(order);
    },
  };
}
