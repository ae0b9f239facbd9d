// The statistics page: totals, and for each difficulty its times with a small chart.

import { common } from "../../messages/common.js";
import { stats as text } from "../../messages/stats.js";
import { request } from "../../net/api.js";
import { player, playerKnown } from "../../state/player.js";
import { onNewDay, today } from "../../state/today.js";
import { fill, h } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { navigate } from "../../ui/navigation.js";
import { useStyles } from "../../ui/styles.js";
import { figures } from "../site/figures.js";
import { frame, heading, prompt, showFailure } from "../site/frame.js";

/** @import {DifficultyStats, Stats} from "../../net/schema.js" */

useStyles("pages/stats/stats.css");

/** @param {number | null} ms */
const time = (ms) => (ms === null ? text.none : common.clock(ms));

/** A bar for each time, and a line across at the median. @param {DifficultyStats} level */
function chart({ recent_ms: times, median_ms: median }) {
  if (times.length === 0) return h("p", { class: "stats-empty fine" }, text.noTimes);
  const top = Math.max(1, median ?? 0, ...times);
  const bars = times.map((ms) => h("span", { title: time(ms), "--part": ms / top }));
  const label = text.chart(times.map(time));
  return h(
    "figure",
    {},
    h("div", { class: "stats-chart", role: "img", "aria-label": label, "--median": (median ?? 0) / top }, bars),
    h(
      "figcaption",
      { class: "fine stats-caption" },
      text.chartCaption(times.length),
      h("span", { class: "stats-legend" }, text.median),
    ),
  );
}

/** @param {DifficultyStats} level */
const levelCard = (level) =>
  h(
    "section",
    { class: "card stack" },
    h(
      "div",
      { class: "site-heading" },
      h("h2", {}, common.difficulty(level.difficulty)),
      h("span", { class: "fine" }, text.solvedOf(level.solved, level.started)),
    ),
    figures([
      [text.best, time(level.best_ms)],
      [text.median, time(level.median_ms)],
      [text.mistakes, level.started ? level.mistakes : text.none],
    ]),
    chart(level),
  );

/** Puzzles with no rating have no times, which could not be compared. @param {Stats["unrated"]} unrated */
const unratedCard = ({ started, solved, mistakes }) =>
  h(
    "section",
    { class: "card stack" },
    h(
      "div",
      { class: "site-heading" },
      h("h2", {}, common.difficulty(null)),
      h("span", { class: "fine" }, text.solvedOf(solved, started)),
    ),
    h("p", { class: "fine" }, text.unrated(mistakes)),
  );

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
  const all = stats ? [...stats.difficulties, stats.unrated] : [];
  /** @param {"started" | "solved"} key */
  const total = (key) => all.reduce((sum, level) => sum + level[key], 0);
  if (!stats || total("started") === 0) {
    const play = h("a", { class: "button primary", href: "/" }, text.play);
    return prompt(root, ICONS.chart, text.emptyTitle, h("p", { class: "muted" }, text.emptyDetail), play);
  }
  const totals = figures([
    [text.solved, total("solved")],
    [text.started, total("started")],
    [text.streak, text.days(stats.daily_streak)],
  ]);
  fill(
    root,
    heading(text.title, text.lead),
    h("div", { class: "card stats-totals" }, totals),
    h("div", { class: "site-split stats-levels" }, stats.difficulties.map(levelCard)),
    stats.unrated.started > 0 && unratedCard(stats.unrated),
  );
  const leaving = new AbortController();
  onNewDay(() => navigate(location.pathname, { replace: true }), leaving.signal);
  return () => leaving.abort();
}
