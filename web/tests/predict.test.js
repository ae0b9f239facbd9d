// The client's prediction, held against the real server on seeded random commands.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { hasGaps, historyFrom, reconcile, UNKNOWN_HISTORY } from "../src/play/history.js";
import { predict } from "../src/play/predict.js";
import { invite, nearlySolved, newGame, SOLUTION } from "./game.js";
import { startServer } from "./harness.js";
import { rightDigits } from "./puzzles.js";

const server = await startServer();
after(() => server.stop());

const TYPES = Object.entries({
  select: 3,
  notes_mode: 1,
  enter: 16,
  erase: 4,
  disqualify: 4,
  mark: 3,
  clear_markers: 1,
  fill_notes: 1,
  restart: 1,
  undo: 8,
  redo: 5,
  pause: 1,
  resume: 1,
  rewind: 1,
  take_hint: 2,
}).flatMap(([type, weight]) => Array(weight).fill(type));

/** Gives whole numbers below a bound, by a Lehmer generator. */
function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

/** Keeps to a few cells and digits, so that commands run into each other. */
function randomCommand(below, history, id) {
  const type = TYPES[below(TYPES.length)];
  const cells = [...new Set(Array.from({ length: [0, 1, 1, 1, 1, 2, 3, 5][below(8)] }, () => below(20)))];
  const digit = below(2) ? Number(SOLUTION[cells[0] ?? 0]) : 1 + below(4);
  const on = below(4) > 0;
  const fields = {
    select: { cells },
    notes_mode: { on },
    enter: { cells, digit, on, as: ["value", "note", "corner"][below(3)], clean: below(4) > 0 },
    erase: { cells },
    disqualify: { cells, digit, on },
    mark: { cells, marker: below(3) },
    undo: { of: history.undo.at(-1)?.id },
    redo: { of: history.redo.at(-1)?.id },
  };
  return { type, id, ...fields[type] };
}

const shown = ({ status, paused_by, values, notes, corner, struck, candidates, markers, conflicts, you }) => ({
  status,
  paused_by,
  values,
  notes,
  corner,
  struck,
  candidates,
  markers,
  conflicts,
  selection: you.selection,
  notesMode: you.notes_mode,
});

/** Applies a command on both sides. Gives the new game and history, and whether the effect was foreseen. */
async function compare(seat, game, history, command) {
  const prediction = predict({ game, history }, command);
  const reply = await seat.apply({ ...command, step: undefined });
  const about = JSON.stringify(command);
  if (!prediction.blind) {
    assert.equal(prediction.ignored, reply.outcome === "ignored" ? reply.reason : undefined, about);
    assert.deepEqual(shown(prediction.game), shown(reply.game), about);
    assert.ok(
      prediction.game.wrong.every((cell) => reply.game.wrong.includes(cell)),
      about,
    );
  }
  const kept = reply.outcome === "ignored" ? history : prediction.history;
  return {
    game: reply.game,
    history: reconcile(kept, reply.game.you),
    foreseen: !prediction.blind && !prediction.ignored,
  };
}

for (const [seed, players] of [
  [1, 1],
  [2, 1],
  [3, 2],
]) {
  test(`prediction agrees with the server (seed ${seed}, ${players} playing)`, async () => {
    const below = seeded(seed);
    const seats = [await newGame(server)];
    if (players > 1) seats.push(await invite(server, seats[0]));
    const histories = seats.map(() => UNKNOWN_HISTORY);
    let travels = 0;
    let last;
    for (let turn = 0; turn < 400; turn++) {
      const who = below(players);
      const game = last?.who === who ? last.game : await seats[who].player.api("GET", seats[who].path);
      const known = reconcile(histories[who], game.you);
      const command = randomCommand(below, known, `turn-${turn}`);
      if (command.type === "take_hint") command.step = (await seats[who].apply({ type: "hint" })).hint;
      last = { who, ...(await compare(seats[who], game, known, command)) };
      histories[who] = last.history;
      if (last.foreseen && command.of) travels++;
    }
    const listed = historyFrom(await seats[last.who].player.api("GET", `${seats[last.who].path}/history`));
    assert.ok(!hasGaps(reconcile(listed, last.game.you)));
    for (const move of last.history.undo.filter(({ changes }) => changes)) {
      assert.deepEqual(
        listed.undo.find(({ id }) => id === move.id),
        move,
      );
    }
    assert.ok(travels > 30, `only ${travels} undos and redos were predicted`);
  });
}

test("prediction knows when the game is solved, and that this is final", async () => {
  const puzzle = nearlySolved(2);
  const seat = await newGame(server, { puzzle });
  const entries = rightDigits({ givens: puzzle, solution: SOLUTION }).map((entry) => ({ ...entry, on: true }));
  for (const command of [...entries, { type: "undo" }, { type: "pause" }, { type: "select", cells: [4] }]) {
    await compare(seat, await seat.player.api("GET", seat.path), UNKNOWN_HISTORY, command);
  }
  await seat.stored((game) => game.status, "solved");
});
