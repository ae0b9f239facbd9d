// A learner's way on a phone: a hint, its lesson, and an exercise.

import assert from "node:assert/strict";
import { soon } from "../harness.js";
import { stepOf } from "../practising.js";
import { boardOn, play } from "./game.js";
import { testInBoth } from "./suite.js";

testInBoth("a hint leads to its lesson, whose exercise takes a digit", async (context) => {
  const { phone } = context;
  const game = await play(context);
  await phone.press("Hint");
  await game.stored((stored) => stored.hints_used, 1);
  const { hint } = await game.apply({ type: "hint" });
  await phone.press("Explain");
  await phone.find("link", hint.name);
  await phone.keepPicture("learning-hint");
  await phone.tap("link", hint.name);
  await phone.press("Next part");
  await phone.keepPicture("learning-lesson");
  await phone.tap("link", "Practise");
  await phone.find("button", "Check");

  const path = (await phone.path()).replace("/practice/", "/exercises/");
  const [{ cell, digit }] = (await stepOf(game.player, await game.player.api("GET", path))).place;
  await (await boardOn(phone)).enter(cell, digit);
  await phone.keepPicture("learning-exercise");
  await phone.press(/^Check/);
  await phone.find("button", "Next exercise");
  await soon(async () => assert.equal((await game.player.api("GET", path)).status, "right"));
});
