// A teammate's hint, on this board too. It is drawn at once and named over the strip, so that nothing moves under a
// thumb. Only when the player asks does it get the hint's card.

import { request } from "../../../net/api.js";
import { settings } from "../../../state/player.js";
import { h, icon, write } from "../../../ui/dom.js";
import { ICONS } from "../../../ui/icons.js";
import { announce } from "../../../ui/notify.js";
import { playerName } from "../../../wording/common.js";
import { text } from "../../../words/company.js";
import { text as gameText } from "../../../words/game.js";
import { text as hintText } from "../../../words/hint.js";

/** @import {CountedHint, Game} from "../../../net/schema.js" */
/** @typedef {ReturnType<typeof import("./hint.js").createHint>} Hint */
/** @typedef {{made: Hint | undefined, want(): Promise<unknown>}} LazyHint */
/** `done` once it is dismissed or has had the card. @typedef {Partial<CountedHint> & {count: number, told?: boolean, done?: boolean}} Known */

const RETRY_MS = 4000;

/** Each counted hint raises `hints_used`, which therefore names it. @param {Game} game @returns {number} 0 if no teammate's is out. */
const countOf = ({ hinted_by, hints_used, you }) =>
  hinted_by === undefined || hinted_by === you.seat ? 0 : hints_used;

/** @param {import("../controls.js").Controls} controls @param {LazyHint} hint @param {AbortSignal} signal */
export function createSharedHint(controls, hint, signal) {
  const { session } = controls;
  /** @type {Known} */
  let known = { count: 0 };
  const [asker, look] = [h("b"), h("span")];
  const explain = () => known.step && hint.made?.adopt(known.step, "explained");
  const element = h(
    "div",
    { class: "shared-hint", hidden: true },
    h("button", { onclick: explain }, h("span", {}, asker, " ", look), " ", h("u", {}, hintText.explain)),
    h("button", { "aria-label": text.dismiss, onclick: dismiss }, icon(ICONS.close)),
  );

  function dismiss() {
    known.done = true;
    controls.redraw();
  }

  /** @param {Known} wanted */
  async function fetchStep(wanted) {
    if (signal.aborted || wanted !== known) return;
    hint.want();
    try {
      const { version, step } = await request("GET", `${session.path}/hint`);
      Object.assign(wanted, { version, step });
      controls.redraw();
    } catch {
      setTimeout(fetchStep, RETRY_MS, wanted);
    }
  }

  function draw() {
    const { game } = controls;
    const count = countOf(game);
    if (count !== known.count) {
      known = { count };
      if (count) fetchStep(known);
    }
    if (count && hint.made?.isOpen()) known.done = true;
    // A reply from a later version may be about a position that has yet to arrive. A move on its way makes another.
    const fits = game.status === "playing" && (known.version ?? 0) <= session.version && !session.outbox.moves;
    const step = (hint.made && fits && !known.done && known.step) || null;
    hint.made?.offer(step);
    element.hidden = !step;
    if (!step) return;
    const member = game.players.find(({ seat }) => seat === game.hinted_by);
    const whose = text.hintOf({ name: member ? playerName(member.name) : gameText.teammate });
    write(asker, whose);
    write(look, step.look);
    if (!known.told && !settings.muteTeammates) announce(`${whose} ${step.look}`);
    known.told = true;
  }

  // Before the board's own Escape, which would drop the selection as well.
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key !== "Escape" || element.hidden || document.querySelector("dialog[open], [role=menu]")) return;
    event.stopPropagation();
    dismiss();
  }
  addEventListener("keydown", onKey, { capture: true, signal });
  return { element, draw };
}
