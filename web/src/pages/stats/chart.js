// Times, as figures and as a small chart.

import { h } from "../../ui/dom.js";
import { asClock } from "../../wording/common.js";
import { inRow } from "../../wording/lists.js";
import { text } from "../../words/stats.js";

/** @param {number | null} ms */
export const time = (ms) => (ms === null ? text.none : asClock(ms));

/** A bar for each time, and a line across at the median. @param {import("../../net/schema.js").DifficultyStats} counts @param {string} [name] Where the card has several difficulties. */
export function chart({ recent_ms: times, median_ms: median }, name) {
  if (times.length === 0) return h("p", { class: "stats-empty fine" }, text.noTimes);
  const caption = [name, text.chartCaption({ games: times.length })].filter(Boolean).join(" · ");
  // One bar compares nothing, and the figures have its time.
  if (times.length === 1) return h("p", { class: "stats-empty fine" }, caption);
  const top = Math.max(1, median ?? 0, ...times);
  const bars = times.map((ms) => h("span", { title: time(ms), "--part": ms / top }));
  const label = text.chart({ times: inRow(times.map(time)) });
  return h(
    "figure",
    {},
    h("div", { class: "stats-chart", role: "img", "aria-label": label, "--median": (median ?? 0) / top }, bars),
    h("figcaption", { class: "fine stats-caption" }, caption, h("span", { class: "stats-legend" }, text.median)),
  );
}
