// The statistics page: totals, each classic difficulty's times with a small chart, the other kinds, and the techniques.

import { request } from "../../net/api.js";
import { sleep } from "../../net/sleep.js";
import { CLASSIC_KIND } from "../../play/kinds.js";
import { player, playerKnown } from "../../state/player.js";
import { today } from "../../state/today.js";
import { explain } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { useStyles } from "../../ui/styles.js";
import { difficultyName } from "../../wording/common.js";
import { kindText } from "../../wording/kinds.js";
import { text as skillText } from "../../words/skills.js";
import { text } from "../../words/stats.js";
import { adviceLink } from "../site/advice.js";
import { followCoach } from "../site/coach.js";
import { figures } from "../site/figures.js";
import { frame, heading, prompt, showFailure } from "../site/frame.js";
import { onNewResults } from "../site/results.js";
import { chart, time } from "./chart.js";
import { kindCards, totalOf } from "./kinds.js";
import { skillSection } from "./skills.js";

/** @import {DifficultyStats, Stats} from "../../net/schema.js" */
/** @import {Coaching} from "../site/coach.js" */

useStyles("pages/stats/stats.css");

/** The coach may have many games to study. The figures wait this long for it, so that the page seldom jumps. */
const COACH_WAIT_MS = 1000;

/** @param {DifficultyStats["difficulty"] | null} difficulty @param {boolean} others Whether other kinds are on the page. */
const rowHeading = (difficulty, others) =>
  h("h2", {}, others && `${kindText.names.classic} · `, difficultyName(difficulty));

/** @param {DifficultyStats} counts @param {boolean} others */
const difficultyCard = (counts, others) =>
  h(
    "section",
    { class: "card stack" },
    h(
      "div",
      { class: "site-heading" },
      rowHeading(counts.difficulty, others),
      h("span", { class: "fine" }, text.solvedOf({ solved: counts.solved, started: counts.started })),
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
      rowHeading(null, others),
      h("span", { class: "fine" }, text.solvedOf({ solved, started })),
    ),
    h("p", { class: "fine" }, text.unrated({ mistakes })),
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

/** @returns {Promise<Stats | null>} */
const fetchStats = async () => (player.id ? request("GET", `/players/me/stats?today=${today()}`) : null);

/** @param {HTMLElement} root @param {Stats | null} stats @param {Coaching} coaching */
function draw(root, stats, coaching) {
  const { techniques, advice: next } = coaching;
  /** @param {"started" | "solved"} key */
  const total = (key) => totalOf(stats ? [stats, ...stats.kinds] : [], key);
  const played = total("started") > 0;
  if (!stats || (!played && techniques.length === 0)) {
    const play = h("a", { class: "button primary", href: "/" }, text.play);
    const learn = h("a", { class: "button", href: "/learn" }, skillText.toLessons);
    return prompt(root, ICONS.chart, text.emptyTitle, h("p", { class: "muted" }, text.emptyDetail), play, learn);
  }
  const totals = figures([
    [text.solved, total("solved")],
    [text.started, total("started")],
    [text.streak, text.days({ days: stats.daily_streak })],
  ]);
  const jump = played && h("a", { class: "button", href: "#techniques" }, skillText.jump);
  const onward = techniques.length > 0 && h("div", { class: "row stats-next" }, next && adviceLink(next), jump);
  const top = h("div", { class: "card stack stats-totals" }, totals, onward);
  frame(root, text.title);
  fill(
    root,
    heading(text.title, !played && text.noGames),
    top,
    played && cards(stats),
    played && h("p", { class: "fine" }, text.whichTimes),
    skillSection(coaching),
  );
}

/** A link is known by its name, since several may lead to one address. @param {HTMLElement} root @param {() => void} redraw */
function keepingFocus(root, redraw) {
  /** @param {Element} link */
  const nameOf = (link) => (link.matches(".advice") ? "" : (link.getAttribute("aria-label") ?? link.textContent));
  const focused = root.querySelector("a:focus");
  redraw();
  if (focused)
    [...root.querySelectorAll("a")].find((link) => nameOf(link) === nameOf(focused))?.focus({ preventScroll: true });
}

/** @param {HTMLElement} root */
export async function mount(root) {
  frame(root, text.title);
  await playerKnown();
  const leaving = new AbortController();
  const coach = followCoach(root, show);
  /** @type {Stats | null | undefined} */
  let stats;
  let turns = 0;
  let drawn = "";

  function show() {
    // What is due is worded by the date.
    const now = JSON.stringify([stats, coach.known(), today()]);
    if (stats === undefined || now === drawn || !root.isConnected) return;
    drawn = now;
    keepingFocus(root, () => draw(root, stats ?? null, coach.known()));
  }

  async function refresh() {
    const turn = ++turns;
    const briefly = Promise.race([coach.refresh(), sleep(COACH_WAIT_MS)]);
    const [found] = await Promise.all([fetchStats(), briefly]);
    if (turn !== turns) return;
    stats = found;
    show();
  }

  try {
    await refresh();
  } catch (error) {
    return showFailure(root, error);
  }
  if (location.hash === "#techniques") root.querySelector(location.hash)?.scrollIntoView();
  // With no answer, the figures on show stand.
  onNewResults(() => refresh().catch(explain), leaving.signal);
  return () => leaving.abort();
}
