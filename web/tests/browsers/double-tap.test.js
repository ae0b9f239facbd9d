// The second tap of a double tap never hits what the first one put under the finger.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { SOLUTION } from "../game.js";
import { play } from "./game.js";
import { testInBoth } from "./suite.js";

const TRIES = 5;
/** The middle of Apply lies over a gap in the pad, where a stray tap would do nothing. */
const ACROSS = 0.25;
/** Time for a stray tap to have its effect. */
const AFTERMATH_MS = 1000;

/** Sets the scene and double taps a button in it, afresh if the machine was too busy. Gives what `prepare` gave. */
async function doubleTap(phone, name, prepare) {
  for (let tries = 0; tries < TRIES; tries++) {
    const scene = await prepare();
    if (await phone.doubleTap("button", name, ACROSS)) return sleep(AFTERMATH_MS, scene);
  }
  assert.fail("the driver could not tap twice in quick succession");
}

testInBoth("a double tap on a hint's Explain does not apply it", async (context) => {
  const { phone } = context;
  const game = await doubleTap(phone, "Explain", async () => {
    const opened = await play(context);
    await phone.press("Hint");
    return opened;
  });
  await game.sign("Saved");
  assert.deepEqual(await game.edits(), []);
  await phone.find("button", "Apply");
});

testInBoth("a double tap on a hint's Apply makes one move", async (context) => {
  const { phone } = context;
  const game = await doubleTap(phone, "Apply", async () => {
    const opened = await play(context);
    await opened.pick(1);
    await phone.press("Hint", "Explain");
    return opened;
  });
  await game.sign("Saved");
  assert.deepEqual(await game.edits(), ["take_hint"]);
});

testInBoth("a double tap on the winning digit leaves the ending up", async (context) => {
  const { phone } = context;
  // The pad's last row is where the ending's buttons come to be.
  for (const digit of ["7", "9"]) {
    const game = await doubleTap(phone, digit, async () => {
      const opened = await play(context, { puzzle: SOLUTION.replace(digit, "0") });
      await opened.pick(SOLUTION.indexOf(digit));
      return opened;
    });
    assert.equal(await phone.path(), game.path);
    await phone.find("heading", "Solved!");
    assert.equal((await game.player.api("GET", "/games")).games[0].id, game.id, "another game has begun");
  }
});

testInBoth("a double tap on Make a key leaves the key on show", async ({ server, phone }) => {
  await doubleTap(phone, "Make a key", async () => {
    await phone.go(`${server.url}/settings`);
    const { bottom } = await phone.find("button", "Make a key");
    // At the foot of the screen the dialog does not cover it, so a stray tap would hit the backdrop.
    await phone.run((edge) => scrollBy(0, edge + 20 - innerHeight), bottom);
  });
  await phone.keepPicture("key");
  await phone.find("dialog", /key/i);
  assert.equal(await phone.run(() => document.querySelectorAll("dialog[open]").length), 1);
});
