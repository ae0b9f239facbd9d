// The size of a classic game's first load. A debug build compresses lightly, so this compresses as a release does.

import assert from "node:assert/strict";
import { brotliCompressSync } from "node:zlib";
import { newGame } from "./game.js";
import { browserTests, button } from "./suite.js";

const test = browserTests();
const BUDGET_BYTES = 60_000;

test("a classic game's first screen, with a desktop's tools, takes under 60,000 bytes", async ({ server, open }) => {
  const seat = await newGame(server);
  const page = await open({ player: seat.player });
  // What is fetched in the background waits on a timer.
  await page.addInitScript(() => (globalThis.setTimeout = () => 0));
  await page.goto(seat.path);
  await button(page, "Pairs").waitFor();
  const fetched = await page.evaluate(() =>
    ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type)).map((entry) => entry.toJSON()),
  );
  let bytes = 0;
  for (const { name, encodedBodySize } of fetched.filter(({ name }) => !/\.(png|svg)$/.test(name))) {
    bytes += name.includes("/api/") ? encodedBodySize : brotliCompressSync(await (await fetch(name)).text()).length;
  }
  assert.ok(bytes < BUDGET_BYTES, `${bytes} bytes`);
});

test("a board shows after no more than 10 requests, and so does Home", async ({ server, open }) => {
  const seat = await newGame(server);
  for (const [path, sign] of [
    [seat.path, "[role=grid]"],
    ["/", ".home-top"],
  ]) {
    const page = await open({ player: seat.player });
    await page.addInitScript((selector) => {
      new MutationObserver(() => {
        if (document.querySelector(selector))
          globalThis.requests ??= 1 + performance.getEntriesByType("resource").length;
      }).observe(document, { childList: true, subtree: true });
    }, sign);
    await page.goto(path);
    const requests = await (await page.waitForFunction(() => globalThis.requests)).jsonValue();
    assert.ok(requests <= 10, `${requests} requests for ${path}`);
  }
});
