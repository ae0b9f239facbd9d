// Back and Forward. Browsers restore a scroll of their own too, each at its own moment.

import assert from "node:assert/strict";
import { soon } from "../harness.js";
import { testInBoth } from "./suite.js";

testInBoth("Forward returns to the place that Back left", async ({ server, phone }) => {
  const lessons = () => phone.run(() => document.querySelectorAll("main a[href^='/learn/']").length);
  await phone.go(server.url);
  await phone.tap("link", "Learn");
  await soon(async () => assert.ok((await lessons()) > 5));
  await phone.run(() => scrollTo(0, 400));
  await phone.run(() => history.back());
  await phone.find("button", "New game");
  await phone.run(() => history.forward());
  await soon(async () => assert.ok((await lessons()) > 5));
  await soon(async () => assert.equal(await phone.run(() => scrollY), 400));
});
