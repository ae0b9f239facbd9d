// What every page has to say until it is settled: that this device is signed out, and which moves the server lacks.

import { fullGames, strandedGames, unsentMoves } from "../../play/backlog.js";
import { forgetGame } from "../../play/unsent.js";
import { onPlayerChange, player } from "../../state/player.js";
import { KEYS, onStored } from "../../state/storage.js";
import { action, callout } from "../../ui/controls.js";
import { confirmDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { asSentence } from "../../wording/common.js";
import { text as common } from "../../words/common.js";
import { text } from "../../words/notices.js";
import { askToSignIn } from "./ask-to-sign-in.js";

const element = h("div", { class: "stack notices", "aria-live": "polite" });
let drawn = "";

const signIn = () => action({ class: "primary" }, text.signIn, askToSignIn);

/** @param {string} id @param {number} moves */
const discard = (id, moves) =>
  action({}, text.discard, async () => {
    if (await confirmDialog(text.discardTitle({ moves }), text.discardDetail, text.discard)) forgetGame(id);
  });

/** @param {ReturnType<typeof fullGames>[number]} game */
function fullNotice({ id, moves, words }) {
  const open = h("a", { class: "button", href: `/games/${id}` }, text.open);
  return callout(
    "bad",
    h("p", {}, text.full({ moves, why: asSentence(words) })),
    h("div", { class: "row" }, open, discard(id, moves)),
  );
}

/** @param {ReturnType<typeof strandedGames>[number]} game */
function strandedNotice({ id, moves, theirs }) {
  const path = `/games/${id}`;
  const wayOn = theirs ? signIn() : location.pathname !== path && h("a", { class: "button", href: path }, common.retry);
  const words = theirs ? text.anotherPlayers({ moves }) : text.refused({ moves });
  return callout("bad", h("p", {}, words), h("div", { class: "row" }, wayOn, discard(id, moves)));
}

/** @param {number} moves */
const signedOutNotice = (moves) =>
  callout(
    "bad",
    h("p", {}, h("strong", {}, common.signedOut), " ", text.waiting({ moves })),
    h("div", { class: "row" }, signIn()),
  );

function draw() {
  const waiting = player.signedOut && unsentMoves();
  const stranded = player.signedOut ? [] : strandedGames();
  const full = player.signedOut ? [] : fullGames();
  const key = JSON.stringify([waiting, stranded, full, location.pathname]);
  if (key === drawn) return;
  drawn = key;
  fill(element, waiting !== false && signedOutNotice(waiting), stranded.map(strandedNotice), full.map(fullNotice));
}

onPlayerChange(draw);
for (const prefix of [KEYS.stranded, KEYS.full]) onStored(prefix, draw);
addEventListener("unsent", draw);

/** There is one, which goes from page to page. */
export function notices() {
  draw();
  return element;
}
