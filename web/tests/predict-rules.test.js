// The client's prediction under seeded random rules, held against the real server.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { layoutOf } from "../src/board/layout.js";
import { reconcile, UNKNOWN_HISTORY } from "../src/play/history.js";
import { judge } from "../src/play/judge.js";
import { clues, predict } from "../src/play/predict.js";
import { seatOf } from "./game.js";
import { startServer } from "./harness.js";
import { randomCommand, seeded, shown } from "./random-commands.js";
import { RULE_TYPES, randomRules } from "./random-rules.js";

const server = await startServer();
after(() => server.stop());
const player = await server.newPlayer();
clues.judge = judge;

/** The types that generated puzzles have. */
const JUDGED =
  `rising_diagonal falling_diagonal disjoint_groups extra_region anti_knight anti_king odd even candidates cage
  thermometer whisper difference ratio xv nonconsecutive negative_ratio negative_xv renban arrow sandwich`.split(/\s+/);

async function begin(givens, rules) {
  const game = await player.api("POST", "/games", { puzzle: JSON.stringify({ givens, rules }), allow_ambiguous: true });
  return { seat: seatOf(player, game.id), game, history: reconcile(UNKNOWN_HISTORY, game.you) };
}

/** Applies a command on both sides. The server may know of more conflicts, and of a win, but of nothing less. */
async function compare(table, command) {
  const prediction = predict(table, command);
  const { game, outcome, reason } = await table.seat.apply(command);
  const about = JSON.stringify({ command, values: game.values, rules: game.rules });
  const { status, conflicts } = prediction.game;
  assert.equal(prediction.ignored, outcome === "ignored" ? reason : undefined, about);
  assert.deepEqual(shown(prediction.game), { ...shown(game), status, conflicts }, about);
  const isJudged = game.rules.rules.every(({ type }) => JUDGED.includes(type));
  assert.equal(status, game.status === "solved" && !isJudged ? "playing" : game.status, about);
  assert.ok(game.conflicts.length > 0 || conflicts.length === 0, about);
  Object.assign(table, { game, history: reconcile(prediction.history, game.you) });
}

test("the random rules are of every type that the server has", async () => {
  const { Rule } = (await player.api("GET", "/openapi.json")).components.schemas;
  const types = Rule.oneOf.map((each) => each.properties.type.enum[0]);
  assert.deepEqual(RULE_TYPES.toSorted(), types.toSorted());
});

test("under every type of rule, mixed with others, commands are predicted and no win is claimed that cannot be judged", async () => {
  const below = seeded(16);
  for (const type of RULE_TYPES) {
    const partners = JUDGED.includes(type) ? JUDGED : RULE_TYPES;
    let made;
    while (!made) made = await randomRules(player, below, 4 + below(6), [type, partners[below(partners.length)]]);
    const { rules, solution } = made;
    const { cells, digits } = layoutOf(rules);
    const marked = rules.rules.flatMap((rule) => rule.cells ?? rule.lines?.[0] ?? rule.cell ?? []);
    const reach = [...new Set([...marked, ...Array.from({ length: 8 }, () => cells[below(cells.length)])])];
    const table = await begin([...solution].map((digit, cell) => (reach.includes(cell) ? 0 : digit)).join(""), rules);
    const goesOn = () => table.game.status !== "solved";
    for (let turn = 0; turn < 25 && goesOn(); turn++) {
      const command = randomCommand(below, table.history, `turn-${turn}`, { reach, solution });
      if (!["take_hint", "rewind"].includes(command.type)) await compare(table, command);
    }
    for (const digit of digits) {
      const places = reach.filter((cell) => solution[cell] === `${digit}`);
      if (goesOn())
        await compare(table, { type: "enter", as: "value", on: true, cells: places, digit, id: `last-${digit}` });
    }
    assert.equal(table.game.status, "solved");
  }
});

test("a full board that keeps to its houses breaks the same generated clues here as on the server", async () => {
  const below = seeded(17);
  for (const type of JUDGED) {
    for (let caught = 0; caught < 2; ) {
      const made = await randomRules(player, below, 4 + below(6), [type]);
      if (!made) continue;
      // Two rows and two digits change places, which no row, column or box minds.
      const { rules, solution } = made;
      const swap = [1 + below(rules.size), 1 + below(rules.size)];
      const rows = solution.replace(/./g, (digit) => swap[1 - swap.indexOf(Number(digit))] ?? digit).match(/.{9}/g);
      const values = [rows[1], rows[0], ...rows.slice(2)].join("");
      const { seat, game } = await begin("0".repeat(81), rules);
      const theirs = (await seat.apply({ type: "set_position", position: { values } })).game;
      const { status, conflicts, broken = [] } = theirs;
      assert.deepEqual(judge(game, values), { status, conflicts, broken }, JSON.stringify({ rules, values }));
      caught += broken.length;
    }
  }
});

test("with a rule in words, a full board waits for the server", async () => {
  const { seat, game } = await begin("0".repeat(81), { size: 4, text: "The first row rises." });
  const values = ["1234", "3412", "2143", "4321"].reduce((grid, row) => grid + row.padEnd(9, "0"), "").padEnd(81, "0");
  assert.equal(judge(game, values).status, "playing");
  assert.equal((await seat.apply({ type: "set_position", position: { values } })).game.status, "solved");
});
