// The cards beside a replay: mistakes, where the time went, and who did what.

import { h, icon, svg } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { asClock, cellName } from "../../wording/common.js";
import { inRow } from "../../wording/lists.js";
import { text } from "../../words/replay.js";
import { card } from "../site/frame.js";
import { narrate, whoMade } from "./narration.js";
import { longestThinks, tallies } from "./review.js";

/** @import {Entry, Game} from "../../net/schema.js" */
/** @import {Move, Verdicts} from "./review.js" */
/** @typedef {(move: Move) => void} Visit */

const MISTAKES_LISTED = 30;
const THINKS_LISTED = 3;

/** @param {Move} move @param {string} title @param {string | null} detail @param {Visit} visit */
const moveRow = (move, title, detail, visit) =>
  h(
    "li",
    {},
    h(
      "button",
      { class: "quiet replay-row", onclick: () => visit(move) },
      h("span", { class: "replay-time" }, asClock(move.entry.elapsed_ms)),
      " ",
      h("span", { class: "grow" }, title, " ", detail && h("small", {}, detail)),
      icon(ICONS.forward),
    ),
  );

/** The words for a position name none of its digits. @param {Move} move @param {Verdicts} verdicts */
function wrongDigitsOf({ entry, placed }, { isWrong }) {
  const wrong = placed.filter(({ cell, digit }) => isWrong(cell, digit));
  return entry.command.type === "set_position" && wrong.length > 0
    ? text.wrongDigits({
        digits: inRow(wrong.map(({ cell, digit }) => text.digitIn({ digit, cell: cellName(cell) }))),
      })
    : null;
}

/** @param {Move[]} moves @param {Verdicts} verdicts @param {Visit} visit */
export function mistakesCard(moves, verdicts, visit) {
  const mistakes = moves.filter((move) => move.mistakes > 0);
  if (mistakes.length === 0) return card(text.mistakes, h("p", { class: "muted" }, text.noMistakes));
  const rows = mistakes
    .slice(0, MISTAKES_LISTED)
    .map((move) => moveRow(move, narrate(move), wrongDigitsOf(move, verdicts), visit));
  const more = mistakes.length - rows.length;
  return card(
    text.mistakes,
    h("ul", { class: "list" }, rows),
    more > 0 && h("p", { class: "fine" }, text.andMore({ more })),
  );
}

/** Stands in for them while the settings hide wrong digits. @param {() => void} reveal */
export const hiddenMistakesCard = (reveal) =>
  card(text.mistakes, h("p", { class: "muted" }, text.hidden), h("button", { onclick: reveal }, text.reveal));

/** A staircase of cells filled over time: a long flat stretch is a long think. @param {Move[]} moves @param {Visit} visit */
export function timeCard(moves, visit) {
  const end = moves[moves.length - 1];
  const duration = Math.max(1, end.entry.elapsed_ms);
  const most = moves.reduce((top, move) => Math.max(top, move.filled), 1);
  /** @param {Move} move */
  const x = (move) => ((100 * move.entry.elapsed_ms) / duration).toFixed(2);
  /** @param {Move} move */
  const y = (move) => (100 - (100 * move.filled) / most).toFixed(2);
  const stairs = `M0 100${moves.map((move) => `H${x(move)}V${y(move)}`).join("")}`;
  const cursor = svg("path", { class: "replay-cursor" });
  const label = text.chart({ filled: end.filled, time: asClock(duration) });
  const chart = svg(
    "svg",
    { class: "replay-chart", viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": label },
    svg("path", { class: "replay-area", d: `${stairs}V100z` }),
    svg("path", { class: "replay-line", d: stairs }),
    cursor,
  );
  const axis = [asClock(0), text.chartCaption, asClock(duration)].map((part) => h("span", {}, part));
  const thinks = longestThinks(moves, THINKS_LISTED)
    .filter(({ ms }) => ms >= 1000)
    .map(({ move, ms }) => moveRow(move, text.thought({ time: asClock(ms) }), narrate(move), visit));
  return {
    element: card(
      text.time,
      h("figure", {}, chart, h("figcaption", { class: "fine replay-axis" }, axis)),
      thinks.length > 0 && h("ul", { class: "list" }, thinks),
    ),
    /** @param {Move | undefined} move */
    point: (move) => cursor.setAttribute("d", `M${move ? x(move) : 0} 0V100`),
  };
}

/** @param {Game} game @param {Entry[]} entries @param {Move[]} moves @param {{wrong: boolean, count: boolean}} shows */
export function playersCard(game, entries, moves, shows) {
  const counted = [...game.values].map((digit, cell) => (shows.wrong && game.wrong.includes(cell) ? "0" : digit));
  const rows = tallies(entries, moves, counted.join("")).map((tally) => {
    const figures = [
      text.tally.digits(tally),
      shows.count && game.counts_mistakes && text.tally.mistakes(tally),
      text.tally.hints(tally),
    ]
      .filter(Boolean)
      .join(" · ");
    return h("li", {}, h("span", { class: "grow" }, whoMade(tally.entry), " ", h("small", {}, figures)));
  });
  return card(text.players, h("ul", { class: "list" }, rows));
}
