// The daily puzzles: a calendar of the past year, the chosen day's puzzles, and the tables of times.

import { playerKnown } from "../../state/player.js";
import { amendVisit } from "../../state/tab.js";
import { today } from "../../state/today.js";
import { action, callout, explain } from "../../ui/controls.js";
import { fill, h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { useStyles } from "../../ui/styles.js";
import { text as common } from "../../words/common.js";
import { text } from "../../words/daily.js";
import { text as home } from "../../words/home.js";
import { frame, heading, showFailure } from "../site/frame.js";
import { onNewResults } from "../site/results.js";
import { createCalendar } from "./calendar.js";
import { addDays, clamp, isDate, monthOf } from "./dates.js";
import { Months } from "./months.js";
import { createPuzzles } from "./puzzles.js";
import { createTimes } from "./times.js";

useStyles("pages/daily/daily.css");

/** @param {HTMLElement} root */
export async function mount(root) {
  frame(root, text.title);
  await playerKnown();
  const months = new Months();
  const puzzles = createPuzzles(months);
  const calendar = createCalendar(choose, puzzles.reveal);
  const times = createTimes(refresh);
  const streak = h("span", { class: "chip daily-streak" });
  const problem = h("div", { role: "alert", class: "row daily-problem" });
  const asked = new URLSearchParams(location.search).get("date") ?? "";
  /** With none, it is today, and turns with that. */
  let picked = isDate(asked) ? asked : "";
  let turns = 0;

  /** The server offers tomorrow's puzzles too, for those who are east of it. */
  const range = () => ({ first: months.latest.first, last: clamp(today(), months.latest) });
  const chosen = () => clamp(picked || today(), range());
  /** The date whose times are on show. */
  const timed = () => (chosen() === addDays(today(), -1) ? chosen() : today());

  function draw() {
    calendar.draw(chosen(), range(), months.get(monthOf(chosen())));
    puzzles.draw(chosen());
    times.draw(timed());
    fill(streak, icon(ICONS.flame), home.streak({ days: months.latest.streak })).hidden = months.latest.streak === 0;
  }

  /** With no answer, what is on show stands. */
  async function refresh() {
    const turn = ++turns;
    draw();
    const answers = await Promise.allSettled([months.fetch(monthOf(chosen())), times.fetch(timed())]);
    if (turn !== turns) return;
    const failure = answers.find((answer) => answer.status === "rejected");
    fill(problem, failure && [callout("bad", explain(failure.reason)), action({}, common.retry, refresh)]);
    draw();
  }

  /** @param {string} date */
  function choose(date) {
    const shown = () => `${monthOf(chosen())} ${timed()}`;
    const before = shown();
    picked = date < range().last ? clamp(date, range()) : "";
    if (shown() === before) draw();
    else refresh();
  }

  try {
    await months.fetch(monthOf(picked || today()));
  } catch (error) {
    return showFailure(root, error);
  }
  // Not at each step of a key that is held down, which Safari would refuse.
  for (const type of ["click", "keyup"]) {
    root.addEventListener(type, () => {
      const address = picked ? `/daily?date=${picked}` : "/daily";
      if (!root.inert && address !== location.pathname + location.search) amendVisit({}, address);
    });
  }
  const split = h("div", { class: "site-split daily" }, calendar.element, puzzles.element, times.element);
  fill(root, heading(text.title, null, streak), problem, split);
  refresh();

  const leaving = new AbortController();
  onNewResults(refresh, leaving.signal);
  return () => leaving.abort();
}
