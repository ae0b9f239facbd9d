// The worksheets page: the choices, and the pages that they make. It needs no player, and starts no game.

import { learnKinds } from "../../play/kinds.js";
import { amendVisit } from "../../state/tab.js";
import { action, callout } from "../../ui/controls.js";
import { copyField } from "../../ui/copy.js";
import { fill, h, icon } from "../../ui/dom.js";
import { isLocal } from "../../ui/handover.js";
import { ICONS } from "../../ui/icons.js";
import { isRepeat, isSecondTap } from "../../ui/second-tap.js";
import { useStyles } from "../../ui/styles.js";
import { text } from "../../words/worksheets.js";
import { isClosed } from "../account/closed.js";
import { frame, heading, prompt, showFailure } from "../site/frame.js";
import { addressOf, choicesIn, freshSeed } from "./address.js";
import { choiceControls } from "./choices.js";
import { hasSmallSums } from "./paper.js";
import { createPreview, keyOf } from "./preview.js";

/** @import {Choices} from "./address.js" */

useStyles("pages/worksheets/worksheets.css");

/** @param {HTMLElement} root @param {Choices} choices @param {AbortSignal} signal */
function showSheet(root, choices, signal) {
  const link = copyField(text.link, "");
  const smallSums = callout("plain", text.smallSums);
  const preview = createPreview((mark) => keep({ mark }), signal);

  /** @param {Partial<Choices>} change */
  function keep(change) {
    const next = { ...choices, ...change };
    choices = keyOf(next) === keyOf(choices) ? next : { ...next, mark: undefined };
    amendVisit({}, addressOf(choices));
    link.querySelector("input")?.setAttribute("value", location.origin + addressOf(choices));
  }

  /** @param {Partial<Choices>} change */
  function choose(change) {
    keep(change);
    smallSums.hidden = !hasSmallSums(choices);
    preview.show(choices);
  }

  /** Back leads to the puzzles before. @param {MouseEvent} tap */
  function others(tap) {
    if (isRepeat(tap) || isSecondTap(tap)) return;
    history.pushState(null, "");
    choose({ seed: freshSeed() });
  }

  const printWhole = async () => (await preview.show(choices)) && print();
  const controls = h(
    "div",
    { class: "card stack" },
    ...choiceControls(choices, choose),
    smallSums,
    h(
      "div",
      { class: "row worksheet-buttons" },
      action({ class: "primary" }, [icon(ICONS.printer), text.print], printWhole),
      h("button", { onclick: others }, text.others),
    ),
    preview.status,
    link,
    isLocal(location.href) && callout("plain", text.localhost),
  );
  isClosed().then((closed) => closed && controls.append(callout("plain", text.closed)));
  frame(root, text.title, "worksheets");
  fill(root, heading(text.title, text.lead), h("div", { class: "site-split" }, controls, preview.element));
  choose({});
}

/** @param {HTMLElement} root @param {AbortSignal} signal */
async function open(root, signal) {
  try {
    await learnKinds();
  } catch (error) {
    return signal.aborted || showFailure(root, error);
  }
  if (signal.aborted) return;
  const choices = choicesIn(location.search);
  if (typeof choices !== "string") return showSheet(root, choices, signal);
  const afresh = h("a", { class: "button primary", href: "/worksheets" }, text.afresh);
  prompt(root, ICONS.alert, text.badLink, h("p", { class: "muted" }, choices), afresh);
}

/** @param {HTMLElement} root */
export function mount(root) {
  const leaving = new AbortController();

  frame(root, text.title);
  open(root, leaving.signal);
  return () => leaving.abort();
}
