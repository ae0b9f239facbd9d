// The statistics page: totals, each classic difficulty's times with a small chart, and the other kinds.

import { common } from "../../messages/common.js";
import { kindText } from "../../messages/kinds.js";
import { stats as text } from "../../messages/stats.js";
import { request } from "../../net/api.js";
import { CLASSIC_KIND } from "../../play/kinds.js";
import { player, playerKnown } from "../../state/player.js";
import { onNewDay, today } from "../../state/today.js";
import { fill, h } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { navigate } from "../../ui/navigation.js";
import { useStyles } from "../../ui/styles.js";
import { figures } from "../site/figures.js";
import { frame, heading, prompt, showFailure } from "../site/frame.js";
import { chart, time } from "./chart.js";
import { kindCards, totalOf } from "./kinds.js";

/** @import {DifficultyStats, Stats} from "../../net/schema.js" */

useStyles("pages/stats/stats.css");

/** @param {DifficultyStats["difficulty"] | null} difficulty @param {boolean} others Whether other kinds are on the page. */
const difficultyName = (difficulty, others) =>
  h("h2", {}, others && `${kindText.names.classic} · `, common.difficulty(difficulty));

/** @param {DifficultyStats} counts @param {boolean} others */
const difficultyCard = (counts, others) =>
  h(
    "section",
    { class: "card stack" },
    h(
      "div",
      { class: "site-heading" },
      difficultyName(counts.difficulty, others),
      h("span", { class: "fine" }, text.solvedOf(counts.solved, counts.started)),
    ),
    figures([
      [text.best, time(counts.best_ms)],
      [text.median, time(counts.median_ms)],
      [text.mistakes, counts.started ? counts.mistakes : text.none],
    ]),
    chart(counts),
  );

/** Puzzles with no rating have no times, which could not be compared. @param {Stats["unrated"]} unrated @param {boolean} others */
const unratedCard = ({ started, solved, mistakes }, others) =>
  h(
    "section",
    { class: "card stack" },
    h(
      "div",
      { class: "site-heading" },
      difficultyName(null, others),
      h("span", { class: "fine" }, text.solvedOf(solved, started)),
    ),
    h("p", { class: "fine" }, text.unrated(mistakes)),
  );

/** Beside other kinds, classic shows only what was tried, and is one of them until it has a time to chart. @param {Stats} stats */
function cards({ difficulties, unrated, kinds }) {
  const others = kinds.length > 0;
  if (others && difficulties.every(({ best_ms }) => best_ms === null)) {
    const played = [...kinds, { ...CLASSIC_KIND, difficulties, unrated }].filter((kind) => totalOf([kind], "started"));
    return [h("h2", {}, text.kinds), kindCards(played)];
  }
  const tried = difficulties
    .filter(({ started }) => started > 0 || !others)
    .map((counts) => difficultyCard(counts, others));
  return [
    h("div", { class: "site-split stats-difficulties" }, tried),
    unrated.started > 0 && unratedCard(unrated, others),
    ...(others ? [h("h2", {}, text.otherKinds), kindCards(kinds)] : []),
  ];
}

/** @param {HTMLElement} root */
export async function mount(root) {
  frame(root, text.title);
  await playerKnown();
  /** @type {Stats | null} */
  let stats;
  try {
    stats = player.id ? await request("GET", `/players/me/stats?today=${today()}`) : null;
  } catch (error) {
    return showFailure(root, error);
  }
  /** @param {"started" | "solved"} key */
  const total = (key) => totalOf(stats ? [stats, ...stats.kinds] : [], key);
  if (!stats || total("started") === 0) {
    const play = h("a", { class: "button primary", href: "/" }, text.play);
    return prompt(root, ICONS.chart, text.emptyTitle, h("p", { class: "muted" }, text.emptyDetail), play);
  }
  const totals = figures([
    [text.solved, total("solved")],
    [text.started, total("started")],
    [text.streak, text.days(stats.daily_streak)],
  ]);
  fill(root, heading(text.title, text.lead), h("div", { class: "card stats-totals" }, totals), cards(stats));
  const leaving = new AbortController();
  onNewDay(() => navigate(location.pathname, { replace: true }), leaving.signal);
  return () => leaving.abort();
}
