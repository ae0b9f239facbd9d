// The client's prediction, held against the real server on seeded random commands.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { hasGaps, reconcile, UNKNOWN_HISTORY } from "../src/play/history.js";
import { predict } from "../src/play/predict.js";
import { settle } from "../src/play/settle.js";
import { invite, nearlySolved, newGame, SOLUTION } from "./game.js";
import { startServer } from "./harness.js";
import { rightDigits } from "./puzzles.js";
import { randomCommand, seeded, shown } from "./random-commands.js";
import { importWithWords } from "./words.js";

const { historyFrom } = await importWithWords("play/gaps.js");

const server = await startServer();
after(() => server.stop());

/** A Move with the fields that the server leaves out of a square where they are 0. */
function spelt(move) {
  const whole = (square) => ({ second_marker: 0, candidate_markers: 0, ...square });
  const changes = move.changes.map(({ cell, before, after }) => ({ cell, before: whole(before), after: whole(after) }));
  return { ...move, changes };
}

/** Checks that each Move that a state takes for known is as the server lists it. */
async function assertHistory(seat, { game, history }) {
  const listed = historyFrom(await seat.player.api("GET", `${seat.path}/history`));
  assert.ok(!hasGaps({ game, history: reconcile(listed, game.you) }));
  for (const way of ["undo", "redo"]) {
    for (const move of history[way].filter(({ changes }) => changes)) {
      const theirs = listed[way].find(({ id }) => id === move.id);
      const replaced = game.shared || move.replaced ? theirs.replaced : undefined;
      assert.deepEqual(spelt(move), spelt({ ...theirs, replaced }));
    }
  }
  return listed;
}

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
      let game = last?.who === who ? last.game : await seats[who].player.api("GET", seats[who].path);
      const known = reconcile(histories[who], game.you);
      const command = randomCommand(below, known, `turn-${turn}`);
      if (command.type === "take_hint") ({ hint: command.step, game } = await seats[who].apply({ type: "hint" }));
      last = { who, ...(await compare(seats[who], game, known, command)) };
      histories[who] = last.history;
      if (last.foreseen && command.of) travels++;
    }
    await assertHistory(seats[last.who], last);
    assert.ok(travels > 30, `only ${travels} undos and redos were predicted`);
  });
}

/** A seat's client: it hears of the game only when told to, and asks for its history only when that has gaps. */
async function clientOf(seat) {
  const client = {
    state: { history: UNKNOWN_HISTORY },
    take(game, history = client.state.history) {
      client.state = { game, history: reconcile(history, game.you) };
    },
    async hear() {
      client.take(await seat.player.api("GET", seat.path));
    },
    async learn() {
      if (!hasGaps(client.state)) return;
      client.take(client.state.game, historyFrom(await seat.player.api("GET", `${seat.path}/history`)));
    },
    async send(commands) {
      const { game, results } = await seat.player.api("POST", `${seat.path}/apply-batch`, { commands });
      const { history } = settle(client.state, commands, (command) => results[commands.indexOf(command)], game);
      client.take(game, history);
      if (hasGaps(client.state)) return;
      const listed = await assertHistory(seat, client.state);
      for (const way of ["undo", "redo"]) assert.equal(client.state.history[way].length, listed[way].length);
    },
  };
  await client.hear();
  return client;
}

for (const seed of [4, 5]) {
  test(`undo is predicted by its writers, through batches that cross a teammate's (seed ${seed})`, async () => {
    const below = seeded(seed);
    const owner = await newGame(server);
    const clients = [await clientOf(owner)];
    let decidedByWriters = 0;
    for (let turn = 0; turn < 600; turn++) {
      // The owner has Moves from before the board was shared.
      if (turn === 20 || turn === 100) clients.push(await clientOf(await invite(server, owner)));
      const client = clients[below(clients.length)];
      const crossing = turn > 100 && below(4) === 0;
      if (!crossing) {
        const whole = client.state.game.shared && !hasGaps(client.state);
        await client.hear();
        assert.ok(!whole || !hasGaps(client.state), "a teammate's move leaves no gap");
        await client.learn();
      }
      const commands = [];
      let [predicted, byContents] = [client.state, client.state];
      for (let count = 1 + below(3); commands.length < count; ) {
        const command = randomCommand(below, predicted.history, `turn-${turn}-${commands.length}`, {
          reach: [0, 1, 2, 3],
        });
        if (["take_hint", "rewind"].includes(command.type)) continue;
        commands.push(command);
        byContents = predict({ ...byContents, game: { ...byContents.game, written_by: null } }, command);
        predicted = predict(predicted, command);
      }
      await client.send(commands);
      if (crossing) continue;
      assert.deepEqual(shown(client.state.game), shown(predicted.game), JSON.stringify(commands));
      assert.ok(!hasGaps(client.state), "a batch that crossed nothing leaves no gap");
      const board = ({ game }) => `${[game.values, game.notes, game.corner, game.struck, game.markers]}`;
      if (board(byContents) !== board(predicted)) decidedByWriters++;
    }
    assert.ok(decidedByWriters > 2, `contents would have misled only ${decidedByWriters} times`);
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
