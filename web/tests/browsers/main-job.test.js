// The main job: a newcomer plays through an outage, wins, and starts the next game with no server.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { seatOf } from "../game.js";
import { soon } from "../harness.js";
import { blanksOf } from "../puzzles.js";
import { boardOn, playerOn, workerInControl } from "./game.js";
import { testInBoth } from "./suite.js";

const LEEWAY_MS = 2000;
/** Long enough that counting it, or losing it, is more than the leeway. */
const WHILE_MS = 5000;

/** Bounds the time played. A clock starts or stops somewhere within an act, however long the machine takes over it. */
function createStopwatch() {
  const time = { least: 0, most: 0 };
  let runningSince = null;
  async function during(act, runsAfter) {
    const began = performance.now();
    const played = began - (runningSince ?? began);
    const result = await act();
    time.least += played;
    time.most += played + performance.now() - began;
    runningSince = runsAfter ? performance.now() : null;
    return result;
  }
  return { time, start: (act) => during(act, true), stop: (act) => during(act, false) };
}

async function pauseFor(ms, phone, stopwatch) {
  await stopwatch.stop(async () => {
    await phone.press("Pause");
    await phone.find("button", "Back to the game");
  });
  await sleep(ms);
  await stopwatch.start(async () => {
    await phone.press("Back to the game");
    await phone.find("button", "Pause");
  });
}

testInBoth("a newcomer plays through an outage and wins", async ({ server, phone, t }) => {
  const stopwatch = createStopwatch();
  await phone.go(server.url);
  await phone.find("button", "New game");
  await phone.keepPicture("home");
  const board = await stopwatch.start(() => phone.press("New game").then(() => boardOn(phone)));
  await board.sign("Saved");
  const player = await playerOn({ server, phone });
  const storedGames = async () => (await player.api("GET", "/games")).games;
  const seat = seatOf(player, (await storedGames())[0].id);
  const { solution } = await player.api("POST", "/puzzles/solve", { puzzle: await board.digits() });
  const blanks = async () => blanksOf(await board.digits());
  async function enterRight(cell) {
    await board.enter(cell, solution[cell]);
    await board.says(cell, solution[cell]);
  }
  async function enterWrongAndUndo(cell) {
    const digit = (solution[cell] % 9) + 1;
    await board.enter(cell, digit);
    await board.says(cell, `${digit}\\b.*`);
    await phone.press("Undo");
    await board.says(cell, "empty");
  }

  const [first, second, third] = await blanks();
  await enterRight(first);
  await enterWrongAndUndo(second);
  await board.pick(third);
  await phone.press("Notes", 4, 7, "Notes");
  await board.says(third, "empty, notes 4 7");
  await enterRight(third);

  const beforeHint = (await blanks()).length;
  await phone.press("Hint", "Explain");
  await phone.find("button", "Apply");
  await phone.keepPicture("hint");
  await phone.press("Apply");
  await soon(async () => assert.equal((await blanks()).length, beforeHint - 1));
  await pauseFor(0, phone, stopwatch);
  await workerInControl(phone);
  await board.sign("Saved");

  await server.kill();
  const offline = await blanks();
  await enterRight(offline[0]);
  await board.sign("Offline");
  await enterWrongAndUndo(offline[1]);
  await pauseFor(WHILE_MS, phone, stopwatch);
  await sleep(WHILE_MS);
  await enterRight(offline[1]);
  const beforeReload = await board.digits();
  await stopwatch.start(() => phone.reload().then(() => phone.find("button", "Pause")));
  await soon(async () => assert.equal(await board.digits(), beforeReload));
  await enterRight(offline[2]);

  await server.start();
  const [last, ...rest] = await blanks();
  for (const cell of rest) await enterRight(cell);
  await board.sign("Saved");
  await stopwatch.stop(() => board.enter(last, solution[last]).then(() => phone.find("heading", "Solved!")));
  await seat.stored((game) => [game.status, game.values, game.mistakes, game.hints_used], ["solved", solution, 2, 1]);
  await phone.keepPicture("ending");

  await t.test("the stored time is the time played", async () => {
    const { elapsed_ms: stored } = await player.api("GET", seat.path);
    const [least, most] = [stopwatch.time.least, stopwatch.time.most].map(Math.round);
    assert.ok(stored > least - LEEWAY_MS && stored < most + LEEWAY_MS, `${stored} ms, for ${least} to ${most} played`);
  });

  await t.test("the next game opens with no server, and is stored once when it is back", async () => {
    const ready = () => phone.run(() => localStorage.getItem("ninefold.ready.v1") ?? "no puzzle is ready");
    await soon(async () => assert.match(await ready(), /\d{81}/));
    await server.kill();
    await phone.press("Next game");
    await phone.find("gridcell", /empty/);
    const givens = await board.digits();
    const [cell] = blanksOf(givens);
    await board.enter(cell, 5);
    await board.says(cell, "5\\b.*");
    const values = await board.digits();

    await server.start();
    await board.sign("Saved");
    await phone.reload();
    await board.sign("Saved");
    const others = (await storedGames()).filter(({ id }) => id !== seat.id);
    assert.deepEqual(
      others.map(({ id }) => `/games/${id}`),
      [await phone.path()],
    );
    await seatOf(player, others[0].id).stored((game) => [game.givens, game.values], [givens, values]);
  });
});
