// The statistics of variants and sizes: a card for each that was played, with a row for each difficulty.

import { h } from "../../ui/dom.js";
import { difficultyName } from "../../wording/common.js";
import { kindText } from "../../wording/kinds.js";
import { text } from "../../words/stats.js";
import { emblem } from "../site/emblem.js";
import { chart, time } from "./chart.js";

/** @import {Counts, DifficultyStats, KindStats} from "../../net/schema.js" */

/** @param {Pick<KindStats, "difficulties" | "unrated">[]} kinds @param {"started" | "solved"} key */
export const totalOf = (kinds, key) =>
  kinds
    .flatMap(({ difficulties, unrated }) => [...difficulties, unrated])
    .reduce((sum, counts) => sum + counts[key], 0);

/** @param {Counts & Partial<DifficultyStats>} counts */
const row = ({ difficulty = undefined, solved, started, best_ms = null, median_ms = null, mistakes }) =>
  h(
    "tr",
    {},
    h("th", { scope: "row" }, difficultyName(difficulty ?? null)),
    [text.part({ solved, started }), time(best_ms), time(median_ms), mistakes].map((figure) => h("td", {}, figure)),
  );

/** @param {KindStats} kind */
function kindCard(kind) {
  const name = kindText.fullName(kind);
  const [timed] = [...kind.difficulties].sort((a, b) => b.recent_ms.length - a.recent_ms.length);
  const columns = [text.solved, text.best, text.median, text.mistakes].map((label) => h("th", { scope: "col" }, label));
  const solved = text.solvedOf({ solved: totalOf([kind], "solved"), started: totalOf([kind], "started") });
  return h(
    "section",
    { class: "card stack" },
    h(
      "div",
      { class: "kind-note" },
      emblem(kind),
      h("div", { class: "grow" }, h("h3", {}, name), h("span", { class: "fine" }, solved)),
    ),
    h(
      "div",
      { class: "stats-table", role: "region", "aria-label": name, tabindex: 0 },
      h(
        "table",
        {},
        h("thead", {}, h("tr", {}, h("td"), columns)),
        h("tbody", {}, [...kind.difficulties, kind.unrated].filter(({ started }) => started > 0).map(row)),
      ),
    ),
    timed?.recent_ms.length > 1 && chart(timed, difficultyName(timed.difficulty)),
  );
}

/** The most played first. @param {KindStats[]} kinds */
export const kindCards = (kinds) =>
  h(
    "div",
    { class: "site-split" },
    [...kinds].sort((a, b) => totalOf([b], "started") - totalOf([a], "started")).map(kindCard),
  );
