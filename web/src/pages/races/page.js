// The finished races that the player hosted or raced in, the last first.

import { request } from "../../net/api.js";
import { player, playerKnown } from "../../state/player.js";
import { action } from "../../ui/controls.js";
import { fill, h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { useStyles } from "../../ui/styles.js";
import { kindText } from "../../wording/kinds.js";
import { LANGUAGE } from "../../words/language.js";
import { text as race } from "../../words/race.js";
import { frame, heading, showFailure } from "../site/frame.js";

/** @import {Races, RaceSummary} from "../../net/schema.js" */

useStyles("pages/races/races.css");

const PAGE = 20;
/** @type {Intl.DateTimeFormatOptions} */
const WHEN = { dateStyle: "medium", timeStyle: "short" };
const text = race.past;

/** @param {RaceSummary} summary */
function row(summary) {
  const { id, finished_at, racer_count: racers = 0, hosting } = summary;
  const about = h("small", {}, `${kindText.label(summary)} · ${race.racers({ racers })}`);
  const link = h(
    "a",
    { class: "button quiet", href: `/races/${id}` },
    h("span", { class: "grow" }, finished_at && new Date(finished_at).toLocaleString(LANGUAGE, WHEN), " ", about),
    hosting && h("span", { class: "chip" }, text.hosted),
    icon(ICONS.forward),
  );
  return h("li", {}, link);
}

/** @param {HTMLElement} root */
export async function mount(root) {
  frame(root, text.title, "races");
  const list = h("ul", { class: "card list" });
  const more = action({}, text.more, async () => (await fetchMore())[0]?.querySelector("a")?.focus());
  let after = "";

  async function fetchMore() {
    /** @type {Races} */
    const { races, next_cursor } = await request("GET", `/races?status=finished&rules=any&limit=${PAGE}${after}`);
    after = `&cursor=${encodeURIComponent(next_cursor ?? "")}`;
    more.hidden = !next_cursor;
    const rows = races.map(row);
    list.append(...rows);
    return rows;
  }

  try {
    await playerKnown();
    if (player.id) await fetchMore();
  } catch (error) {
    return showFailure(root, error);
  }
  fill(root, heading(text.title), list.hasChildNodes() ? [list, more] : h("p", { class: "card muted" }, text.none));
}
