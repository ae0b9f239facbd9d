// The card that starts a game in one tap, with the kind, and the difficulty or level, that the player has chosen.

import { CLASSIC_KIND, chosenOrder, fit, isClassic, preferredDifficulty } from "../../play/kinds.js";
import { changeSettings, player } from "../../state/player.js";
import { action } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { announce } from "../../ui/notify.js";
import { styled } from "../../ui/styles.js";
import { isolated } from "../../wording/common.js";
import { kindText } from "../../wording/kinds.js";
import { sentences } from "../../wording/lists.js";
import { text } from "../../words/home.js";
import { text as levelText } from "../../words/levels.js";
import { isNewcomer } from "../account/newcomer.js";
import { difficultyChoice } from "../site/difficulty-choice.js";
import { levelLink } from "../site/level-link.js";
import { startGame } from "../site/new-game.js";

/** @import {Kind} from "../../play/kinds.js" */

const wished = () => ({ ...chosenOrder(), difficulty: preferredDifficulty() });
const levelDialog = () => styled(import("../site/levels.js"));
const gallery = () => styled(import("../site/gallery.js"));

function greeting() {
  if (!player.id || player.signedOut) return text.headline;
  const [plain, named] = isNewcomer() ? [text.welcomeNew, text.welcomeNewNamed] : [text.welcome, text.welcomeNamed];
  return player.name ? named({ name: isolated(player.name) }) : plain;
}

export async function browseKinds() {
  const { openGallery } = await gallery();
  await openGallery(wished(), { label: text.play, act: (wish) => startGame(fit(wish)), keep: changeSettings });
}

/** A level becomes the player's choice. A technique is for one game, and those that follow it. */
export async function browseLevels() {
  const { openLevelsAndTechniques } = await levelDialog();
  openLevelsAndTechniques(
    chosenOrder(),
    (chosen) => {
      changeSettings({ ...CLASSIC_KIND, ...chosen });
      return startGame(chosenOrder());
    },
    (technique) => startGame({ technique }),
  );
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
  const difficulties = difficultyChoice((difficulty) => changeSettings({ difficulty, level: null }));
  const levels = levelLink(browseLevels);
  const what = h("span", { id: "home-order", hidden: true });
  const start = action({ class: "primary", "aria-describedby": what.id }, text.newGame, () => startGame(chosenOrder()));
  const kinds = action(
    { class: "home-kinds" },
    [text.kinds.label, " ", h("small", {}, text.kinds.detail)],
    browseKinds,
  );
  const kind = chosenKind(() => {
    changeSettings(CLASSIC_KIND);
    start.focus();
    announce(text.nowClassic);
  });
  const top = h("div", {}, headline, lead, latest);
  const buttons = h("div", { class: "home-start" }, start, kinds, what);
  return {
    element: h(
      "section",
      { class: "card home-new" },
      top,
      kind.element,
      difficulties.element,
      about,
      levels.element,
      buttons,
    ),
    draw() {
      const order = chosenOrder();
      const limit = difficulties.draw(wished());
      const sentence = order.level
        ? levelText.asks({ level: order.level })
        : (isClassic(order) ? text.difficulties : text.otherDifficulties)[order.difficulty];
      headline.textContent = greeting();
      lead.hidden = Boolean(player.id);
      about.textContent = order.difficulty === preferredDifficulty() ? sentences(sentence, limit) : limit;
      what.textContent = kindText.label(order);
      kind.draw(order);
      levels.draw(order);
      // So that they can choose again once the network is gone.
      if (order.level && navigator.onLine) levelDialog().catch(() => {});
      // Someone who has come only to play is spared it: a visitor anywhere, and anyone on a phone.
      const isEasy = !order.level && order.difficulty === "easy";
      if (!isEasy) levels.element.classList.add("home-wanted");
      if (!player.id && isEasy) levels.element.hidden = true;
    },
  };
}
