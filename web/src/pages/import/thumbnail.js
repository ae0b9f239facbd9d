// A small picture of a draft, for a list.

import { h } from "../../ui/dom.js";
import { miniBoard } from "../../ui/mini-board.js";
import { styled } from "../../ui/styles.js";

/** @param {import("./model/draft.js").Draft} draft */
export function thumbnail({ givens, position, rules }) {
  if (!rules) return miniBoard(givens, position?.values);
  const place = h("span", { class: "mini import-thumbnail" });
  // Its name does without it.
  styled(import("../../board/picture.js"))
    .then(({ picture }) => picture({ givens, rules }))
    .then((drawn) => place.append(drawn), console.warn);
  return place;
}
