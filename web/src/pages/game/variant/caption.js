// The line beside a variant's board: the way to the rules, one remark, and the selection's sum. Its height never changes.

import { settings } from "../../../state/player.js";
import { openDialog } from "../../../ui/dialog.js";
import { fill, h, icon, update, write } from "../../../ui/dom.js";
import { ICONS } from "../../../ui/icons.js";
import { announce } from "../../../ui/notify.js";
import { listed } from "../../../wording/lists.js";
import { text } from "../../../words/caption.js";
import { overflows, showWhatFits } from "../layout/fit.js";
import { breachAtSelection, remarkOf, tallyOf, troubleOf } from "./remarks.js";

/** @import {CageRemark, Remark} from "./remarks.js" */

/** The digits that are in the cage already look like entries. @param {CageRemark} cage */
const setsOf = ({ sets, held }) =>
  sets.flatMap((set) => [
    h(
      "span",
      { class: "digit-set" },
      set.map((digit) => (held.includes(digit) ? h("i", {}, digit) : digit)),
    ),
    " ",
  ]);

/** @param {CageRemark[]} cages */
function openCombinations(cages) {
  /** @param {CageRemark} cage */
  const section = (cage) =>
    h(
      "div",
      { class: "combinations" },
      h("h3", {}, cage.lead),
      cage.sets.length
        ? h(
            "p",
            {
              role: "img",
              "aria-label": listed(
                "disjunction",
                cage.sets.map((set) => set.join(" ")),
              ),
            },
            setsOf(cage),
          )
        : h("p", {}, text.noCombination),
    );
  const narrowed = cages.some(({ held }) => held.length);
  openDialog(text.cageTitle, cages.map(section), narrowed && h("p", { class: "muted" }, text.leftOut));
}

/** @param {Remark} remark */
const spoken = ({ lead, words, where }) => [lead, words, where].filter(Boolean).join(" ");

/**
 * @param {import("../controls.js").Controls} controls
 * @param {(type?: string) => unknown} showRules
 * @param {Remark | undefined} reminder What it says until the first cell is selected.
 */
export function createCaption(controls, showRules, reminder) {
  /** @type {Remark | undefined} */
  let remark;
  /** @type {ReturnType<typeof tallyOf>} */
  let tally;
  let drawn = "";
  /** What was wrong when it was last drawn, so that moving the selection tells nothing again. */
  let trouble = "";
  const onclick = () => (remark?.cages ? openCombinations(remark.cages) : showRules(remark?.type));
  const words = h("span", { class: "remark-words", "aria-hidden": true });
  const lead = h("b");
  const more = h("span", { class: "more-sets" });
  const aloud = h("span", { class: "unseen" });
  const message = h("button", { class: "remark", "aria-haspopup": "dialog", onclick }, words, aloud);
  const figure = h("p", { class: "tally" });
  const rules = h(
    "button",
    { class: "to-rules", "aria-haspopup": "dialog", onclick: () => showRules() },
    icon(ICONS.book),
    text.rules,
  );

  function draw() {
    const { game, selection } = controls;
    const news = troubleOf(controls);
    remark = remarkOf(controls, news) ?? (selection.length || game.status !== "playing" ? undefined : reminder);
    tally = tallyOf(controls);
    const now = news?.type ? `${game.broken?.map(({ rule }) => rule)}` : (news?.words ?? "");
    // A rule that is broken away from this player's cells is a teammate's doing.
    const muted = settings.muteTeammates && game.players.length > 1 && news?.type && !breachAtSelection(controls);
    if (news && now !== trouble && !muted) announce(spoken(news));
    trouble = now;

    const key = JSON.stringify([remark, tally]);
    if (key === drawn) return;
    drawn = key;
    message.hidden = !remark;
    update(message, { "data-tone": remark?.tone ?? null });
    write(aloud, remark ? spoken(remark) : "");
    const cage = remark?.cages?.[0];
    const sets = cage?.sets.length ? [...setsOf(cage), more] : undefined;
    words.classList.toggle("with-sets", !!sets);
    fill(words, fill(lead, remark?.lead), " ", sets ?? remark?.words);
    fill(figure, tally && [h("b", {}, tally[0]), " ", tally[1]]).hidden = !tally;
    fit();
  }

  /** Numbers are never cut short. Of a broken cage they say more than its lead does, as the board shows it in red. */
  function fit() {
    lead.hidden = false;
    words.classList.remove("tight");
    if (more.isConnected)
      return showWhatFits(
        words,
        [.../** @type {NodeListOf<HTMLElement>} */ (words.querySelectorAll(".digit-set"))],
        more,
      );
    lead.hidden = remark?.type === "cage" && overflows(words);
    words.classList.toggle("tight", overflows(words));
  }

  const readOut = () =>
    announce([remark && spoken(remark), ...(tally ?? [])].filter(Boolean).join(". ") || text.nothing);

  const element = h("div", { class: "caption" }, rules, message, figure);
  new ResizeObserver(fit).observe(element);
  return { element, draw, readOut };
}
