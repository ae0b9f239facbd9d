// The replay of a game, from its log.

import { isVariant } from "../../board/layout.js";
import { fetchDecorations } from "../../board/ruled.js";
import { request, unlessGone } from "../../net/api.js";
import { onPlayerChange, playerKnown, settings } from "../../state/player.js";
import { action, explain } from "../../ui/controls.js";
import { fill, h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { setTitle } from "../../ui/navigation.js";
import { toast } from "../../ui/notify.js";
import { styled, useStyles } from "../../ui/styles.js";
import { createTransport } from "../../ui/transport.js";
import { asClock, isolated, playerName } from "../../wording/common.js";
import { kindText } from "../../wording/kinds.js";
import { text } from "../../words/replay.js";
import { addressOf } from "../race/views.js";
import { frame, heading, showFailure } from "../site/frame.js";
import { hiddenMistakesCard, mistakesCard, playersCard, timeCard } from "./cards.js";
import { movesOf, verdictsOf } from "./review.js";
import { createStage } from "./stage.js";

/** @import {Game, Entry, Race} from "../../net/schema.js" */
/** @import {Move} from "./review.js" */

useStyles("pages/replay/replay.css");

/** @param {Game} game */
async function fetchLog({ id, version }) {
  /** @type {Entry[]} */
  const entries = [];
  for (let after = 0; after < version; after = entries[entries.length - 1].version) {
    const page = await request("GET", `/games/${id}/log?after=${after}&limit=1000`);
    if (page.entries.length === 0) break;
    entries.push(...page.entries);
  }
  return entries;
}

/** For the host of a race who replays a racer's game: whose it is. @param {Game} game */
async function racerOf(game) {
  if (!game.race || game.you.role !== "spectator") return null;
  /** Someone who was invited to watch need not be in the race. @type {Race | undefined} */
  const race = await request("GET", `/races/${game.race}`).catch(unlessGone);
  const racer = race?.racers.find((each) => race.replay_games[each.id] === game.id);
  return race && racer ? { label: racer.label, table: addressOf(race, "everyone") } : null;
}

/** @param {Move[]} moves */
const mistakeMarks = (moves) =>
  moves
    .filter((move) => move.mistakes)
    .map((move) => h("span", { "--part": move.number / moves.length }, icon(ICONS.cross)));

/** @param {HTMLElement} root @param {Record<string, string>} params */
export async function mount(root, { id }) {
  frame(root, text.title);
  /** @type {Game} */
  let game;
  /** @type {Entry[]} */
  let entries;
  let racer;
  try {
    [game] = await Promise.all([request("GET", `/games/${id}`), playerKnown()]);
    [entries, racer] = await Promise.all([fetchLog(game), racerOf(game), fetchDecorations(game.rules)]);
  } catch (error) {
    return showFailure(root, error);
  }

  if (racer) for (const entry of entries) entry.name = racer.label;
  const title = racer ? text.titleOf({ name: playerName(racer.label) }) : text.title;
  setTitle(title);
  const name = [isolated(game.rules.title ?? ""), kindText.label(game)].filter(Boolean).join(" · ");
  const moves = movesOf(entries);
  const solved = game.status === "solved";
  // The clock of a board that was left open runs on, and the replay ends with the last move.
  const ms = solved ? game.elapsed_ms : (moves.at(-1)?.entry.elapsed_ms ?? 0);
  const about = text.about({ puzzle: name, time: asClock(ms), solved });
  const showRules = async () => (await styled(import("../dialogs/rules.js"))).openRules(game.rules);
  const ways = h(
    "div",
    { class: "row" },
    isVariant(game.rules) && action({}, text.rules, showRules),
    h("a", { class: "button", href: racer?.table ?? `/games/${id}` }, racer ? text.toRace : text.toGame),
  );
  const top = heading(title, about, ways);

  if (moves.length === 0) return void fill(root, top, h("p", { class: "card muted" }, text.noMoves));

  /** @param {Move} move */
  function visit(move) {
    transport.jump(move.number);
    stage.board.scrollIntoView({ block: "nearest" });
    stage.toggle.focus({ preventScroll: true });
  }

  let revealed = false;
  const shows = () => ({ wrong: revealed || settings.showWrong, count: revealed || settings.showMistakes });
  const stage = createStage(game, moves, () => shows().wrong);
  const marks = h("div", { class: "replay-marks" });
  const time = timeCard(moves, visit);
  const transport = createTransport({
    label: text.slider,
    last: moves.length,
    paceMs: 700,
    marks,
    show(number, playing) {
      time.point(moves[number - 1]);
      return stage.showMove(number, playing);
    },
  });
  const [mistakes, players] = [h("div", { hidden: !game.counts_mistakes }), h("div")];
  let drawn = "";

  /** Draws all that depends on what the settings hide. */
  function drawVerdicts() {
    const shown = shows();
    if (JSON.stringify(shown) === drawn) return;
    drawn = JSON.stringify(shown);
    fill(marks, shown.wrong && mistakeMarks(moves));
    fill(mistakes, shown.wrong ? mistakesCard(moves, verdictsOf(game, moves), visit) : hiddenMistakesCard(reveal));
    fill(players, playersCard(game, entries, moves, shown));
    stage.redraw();
  }

  function reveal() {
    revealed = true;
    drawVerdicts();
    (mistakes.querySelector("button") ?? root).focus({ preventScroll: true });
  }

  drawVerdicts();
  const screen = h("div", { class: "replay-screen" }, stage.board, transport.element);
  const cards = h("div", { class: "stack" }, stage.words, mistakes, time.element, players);
  fill(root, top, h("div", { class: "site-split replay-columns" }, screen, cards));
  // Back from a lesson leads to the step that linked to it.
  const { number, part } = history.state?.bookmark ?? {};
  if (moves[number - 1]) {
    transport.jump(number);
    stage.showStep(moves[number - 1], part).catch((error) => toast(explain(error)));
  }
  const stopDrawing = onPlayerChange(drawVerdicts);
  return () => {
    stopDrawing();
    transport.stop();
  };
}
