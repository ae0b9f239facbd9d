// A month as a grid of days, each marked with how far its puzzles are. One day is chosen, and is the grid's tab stop.

import { today } from "../../state/today.js";
import { fill, h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { dated } from "../../wording/common.js";
import { dayName } from "../../wording/time.js";
import { text } from "../../words/daily.js";
import { addDays, addMonths, monthOf, weekOf, weeksOf } from "./dates.js";
import { progressOn } from "./months.js";

/** @type {Record<string, (date: string) => string>} */
const KEYS = {
  ArrowLeft: (date) => addDays(date, -1),
  ArrowRight: (date) => addDays(date, 1),
  ArrowUp: (date) => addDays(date, -7),
  ArrowDown: (date) => addDays(date, 7),
  Home: (date) => weekOf(date, Number(text.firstWeekday))[0],
  End: (date) => weekOf(date, Number(text.firstWeekday))[6],
  PageUp: (date) => addMonths(date, -1),
  PageDown: (date) => addMonths(date, 1),
};

const legend = () =>
  h(
    "div",
    { class: "row fine daily-legend", "aria-hidden": true },
    h("span", {}, h("i", { "data-classic": "solved" }), text.legend.solved),
    h("span", {}, h("i", { "data-classic": "begun" }), text.legend.begun),
    h("span", {}, h("i", { "data-variant": "solved" }), text.legend.variant),
  );

/** @param {string} date */
const weekday = (date) =>
  h("th", { scope: "col", abbr: dated(date, { weekday: "long" }) }, dated(date, { weekday: "short" }));

/**
 * @param {(date: string) => void} choose It takes any date, and draws the nearest that is on offer.
 * @param {(byKey: boolean) => void} goOn Leads to the chosen day's puzzles.
 */
export function createCalendar(choose, goOn) {
  let chosen = "";
  /** @type {Map<string, HTMLButtonElement>} */
  const days = new Map();
  const title = h("h2", { id: "daily-month", class: "grow", "aria-live": "polite" });
  /** @param {string} label @param {string} drawing @param {number} months */
  const turner = (label, drawing, months) =>
    h("button", { class: "quiet", "aria-label": label, onclick: () => turn(months) }, icon(drawing));
  const [earlier, later] = [turner(text.earlier, ICONS.back, -1), turner(text.later, ICONS.forward, 1)];
  const toToday = h("button", { class: "quiet daily-today", onclick: backToToday }, text.toToday);
  const weeks = h("tbody");
  const grid = h(
    "table",
    { role: "grid", "aria-labelledby": title.id, "aria-describedby": "daily-keys", onkeydown },
    h("thead", {}, h("tr", {}, weekOf(today(), Number(text.firstWeekday)).map(weekday))),
    weeks,
  );
  const element = h(
    "section",
    { class: "card daily-calendar", "aria-label": text.calendar },
    h("div", { class: "row" }, title, toToday, earlier, later),
    grid,
    h("p", { id: "daily-keys", hidden: true }, text.keys),
    legend(),
  );

  /** @param {number} months */
  function turn(months) {
    if ((months < 0 ? earlier : later).getAttribute("aria-disabled") === "false") choose(addMonths(chosen, months));
  }

  function backToToday() {
    choose(today());
    days.get(chosen)?.focus();
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (!KEYS[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    choose(KEYS[event.key](chosen));
  }

  /** @param {string} date */
  function cell(date) {
    if (monthOf(date) !== monthOf(chosen)) return h("td");
    /** @param {MouseEvent} event */
    const onclick = (event) => {
      choose(date);
      goOn(event.detail === 0);
    };
    const day = h("button", { onclick }, Number(date.slice(8)));
    days.set(date, day);
    return h("td", {}, day);
  }

  /** @param {string} date @param {{first: string, last: string}} range @param {import("./months.js").Month} [month] */
  function draw(date, { first, last }, month) {
    const hadFocus = grid.contains(document.activeElement);
    chosen = date;
    if (!days.has(date)) {
      days.clear();
      fill(title, dated(date, { month: "long", year: "numeric" }));
      fill(weeks, ...weeksOf(monthOf(date), Number(text.firstWeekday)).map((week) => h("tr", {}, week.map(cell))));
    }
    for (const [each, day] of days) {
      day.disabled = each < first || each > last;
      const progress = month && !day.disabled ? progressOn(month, each) : undefined;
      day.tabIndex = each === date ? 0 : -1;
      day.setAttribute("aria-label", progress ? text.dayState({ day: dayName(each), ...progress }) : dayName(each));
      day.setAttribute("aria-current", each === today() ? "date" : "false");
      day.parentElement?.setAttribute("aria-selected", `${each === date}`);
      Object.assign(day.dataset, progress ?? { classic: "", variant: "" });
    }
    // A button that is disabled would drop the keyboard's focus.
    earlier.setAttribute("aria-disabled", `${monthOf(date) <= monthOf(first)}`);
    later.setAttribute("aria-disabled", `${monthOf(date) >= monthOf(last)}`);
    toToday.hidden = date === last;
    if (hadFocus) days.get(date)?.focus({ preventScroll: true });
  }

  return { element, draw };
}
