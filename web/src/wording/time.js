// Dates and times, as the platform words them.

import { text } from "../words/common.js";
import { LANGUAGE } from "../words/language.js";
import { dated } from "./common.js";

/** @param {string} date */
export const dayName = (date) => dated(date, { weekday: "long", month: "long", day: "numeric" });

/** "5 minutes ago", "yesterday". @param {string} time @param {number} now */
export function ago(time, now) {
  const minutes = (now - Date.parse(time)) / 60_000;
  const relative = new Intl.RelativeTimeFormat(LANGUAGE, { numeric: "auto" });
  if (minutes < 1) return text.justNow;
  if (minutes < 60) return relative.format(-Math.floor(minutes), "minute");
  if (minutes < 60 * 24) return relative.format(-Math.floor(minutes / 60), "hour");
  if (minutes < 60 * 24 * 30) return relative.format(-Math.floor(minutes / 60 / 24), "day");
  return new Date(time).toLocaleDateString(LANGUAGE, { dateStyle: "medium" });
}
