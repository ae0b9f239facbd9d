// A slow network: a game that starts while its code is on the way, and a page that is left while a move is.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { soon } from "../harness.js";
import { boardOn, play, workerInControl } from "./game.js";
import { startOtherSite, startSlowProxy } from "./sites.js";
import { testInBoth } from "./suite.js";

const TAP_AFTER_MS = [0, 150, 300, 450, 600, 900];

testInBoth("New game tapped within a second gives a board, every time", async ({ server, phone, t }) => {
  const elsewhere = await startOtherSite();
  t.after(elsewhere.stop);
  // Open together, no two share a port. So each is an origin of its own, and each try starts with nothing stored.
  const proxies = await Promise.all(TAP_AFTER_MS.map((_, seed) => startSlowProxy(server, seed)));
  t.after(() => Promise.all(proxies.map((proxy) => proxy.stop())));
  for (const ms of TAP_AFTER_MS) {
    const [proxy] = proxies;
    await phone.go(proxy.url);
    await phone.find("button", "New game");
    await sleep(ms);
    await phone.press("New game");
    await boardOn(phone);
    // A cookie is the same on every port. On the app's own page, a late reply could set it again.
    await phone.go(elsewhere.url);
    await proxies.shift().stop();
    await phone.forgetCookies();
  }
});

testInBoth("a game does not wait for the files that are kept for offline", async ({ server, phone, t }) => {
  const proxy = await startSlowProxy(server, 1);
  t.after(proxy.stop);
  await phone.go(proxy.url);
  // The worker keeps the page first, and then asks for the rest.
  await soon(async () => assert.ok(await phone.run(async () => !!(await caches.match("/")))));
  await phone.press("New game");
  await boardOn(phone);
  const place = proxy.seen.findIndex((line) => line.startsWith("POST /api/v1/games"));
  assert.notEqual(place, -1);
  await soon(() => assert.ok(proxy.seen.length > place + 100, `it was request ${place} of ${proxy.seen.length}`));
});

testInBoth("leaving for another site pauses the stored game, even just after a move", async (context) => {
  const { server, phone, t } = context;
  const [proxy, elsewhere] = await Promise.all([startSlowProxy(server, 1), startOtherSite()]);
  t.after(() => Promise.all([proxy.stop(), elsewhere.stop()]));
  const game = await play(context, { url: proxy.url });
  const standing = (stored) => [stored.status, stored.values[1]];
  await phone.go(elsewhere.url);
  await game.stored(standing, ["paused", "0"]);

  await phone.go(proxy.url + game.path);
  await game.stored(standing, ["playing", "0"]);
  await game.enter(1, 2);
  await phone.go(elsewhere.url);
  await game.stored(standing, ["paused", "2"]);

  // A service worker stands between the closing page and the server.
  for (let round = 0; round < 3; round++) {
    await phone.go(proxy.url + game.path);
    await game.stored(standing, ["playing", "2"]);
    await workerInControl(phone);
    await phone.go(elsewhere.url);
    await game.stored(standing, ["paused", "2"]);
  }
});
