// A puzzle on paper. While the sheet is in the page, it is all that a printer sees.

import { isVariant } from "../../board/layout.js";
import { h } from "../../ui/dom.js";
import { miniBoard } from "../../ui/mini-board.js";
import { styled } from "../../ui/styles.js";
import { kindText } from "../../wording/kinds.js";
import { text } from "../../words/share.js";

/** @import {Game} from "../../net/schema.js" */

/** @param {Game} game */
async function ruled({ givens, rules }) {
  const fetching = Promise.all([import("../../board/picture.js"), import("./rules.js")]);
  const [{ picture }, { rulesList }] = await styled(fetching);
  return [await picture({ givens, rules }), rulesList(rules)];
}

/** It fails as a request does. @param {Game} game */
export const printSheet = async (game) =>
  h(
    "div",
    { class: "print-sheet" },
    h("p", {}, h("strong", {}, text.printTitle({ order: kindText.label(game) })), text.printFooter),
    isVariant(game.rules) ? await ruled(game) : miniBoard(game.givens),
  );
