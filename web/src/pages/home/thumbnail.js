// The picture on a game's card. A list of games has no rules, so only a game that was opened here can show its clues.

import { loadCopy } from "../../play/copies.js";
import { isClassic } from "../../play/kinds.js";
import { fill, h } from "../../ui/dom.js";
import { miniBoard } from "../../ui/mini-board.js";
import { styled } from "../../ui/styles.js";

/** @import {Listed} from "./shelves.js" */

/** @param {Listed} game */
export function rulesOf({ id, givens }) {
  const copy = loadCopy(id)?.game;
  // A deleted game's id can be used again.
  return copy?.givens === givens ? copy.rules : undefined;
}

/** @param {Listed} game @param {import("../../net/schema.js").Rules | undefined} rules */
export function thumbnail(game, rules) {
  const { givens, values, variant, size } = game;
  // Without its rules, even a board's boxes are not known.
  const element = h("span", { class: "home-thumbnail" }, miniBoard(givens, values, size, isClassic(game)));

  async function adorn() {
    const known = rules ?? (variant === "classic" && { size });
    if (!known) return element.append((await styled(import("../site/emblem.js"))).emblem(game));
    const { picture } = await styled(import("../../board/picture.js"));
    fill(element, await picture({ givens, values, rules: known }));
  }

  if (!isClassic(game) || rules?.drawings) adorn().catch(console.warn);
  return element;
}
