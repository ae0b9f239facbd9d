// Measures the game page in Chromium: the size of a first load, and how soon a tap is drawn on a slow phone with a slow
// network. After `npm ci` in web/, run `NINEFOLD=target/release/ninefold node benches/client.mjs [PEER]`, where the
// peer is the binary of another release.

import { resolve } from "node:path";
import { newGame, PUZZLE, SOLUTION, show } from "../web/tests/game.js";
import { DESKTOP, launchBrowser, openPage, phone, startServer } from "../web/tests/harness.js";
import { blanksOf } from "../web/tests/puzzles.js";
import { button } from "../web/tests/suite.js";

const CPU_SLOWDOWN = 4;
const LATENCY_MS = 300;
const ROUNDS = 3;

/** Opens a new game with an empty cache, on a slow device and a slow network. */
async function openSlowly(browser, server, device) {
  const seat = await newGame(server);
  await seat.apply({ type: "fill_notes" });
  const page = await openPage(browser, server, { player: seat.player, ...device });
  const cdp = await page.context().newCDPSession(page);
  const network = { offline: false, latency: LATENCY_MS, downloadThroughput: -1, uploadThroughput: -1 };
  await cdp.send("Network.enable");
  await cdp.send("Network.emulateNetworkConditions", network);
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector("[role=grid]")) globalThis.boardAt ??= performance.now();
    }).observe(document, { childList: true, subtree: true });
  });
  const game = await show(page, seat);
  await game.sign("Saved");
  if (device === DESKTOP) await button(page, "Pairs").waitFor();
  return game;
}

/** The size of what the page has fetched, icons apart, and what it took to show the board. It runs in the page. */
function loadSoFar() {
  const entries = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
  const files = entries.filter(({ name }) => !/\.(png|svg)$/.test(name));
  const kb = files.reduce((sum, file) => sum + file.encodedBodySize, 0) / 1000;
  const requests = entries.filter(({ responseEnd }) => responseEnd <= globalThis.boardAt).length;
  return { requests, kb, boardMs: globalThis.boardAt };
}

/**
 * For each press on a cell and click on a key, notes whether the very next frame showed it, and when the main thread
 * had finished that frame. It runs in the page, and listens after the page's own listeners.
 */
function watchTaps() {
  globalThis.taps = [];
  const grid = document.querySelector("[role=grid]");
  const selected = () => grid.querySelector("[aria-selected=true]")?.ariaLabel;
  for (const [type, target] of Object.entries({ pointerdown: ".board", click: ".key" })) {
    let before;
    addEventListener(
      type,
      () => {
        before = selected();
      },
      true,
    );
    addEventListener(type, (event) => {
      if (!event.target.closest(target)) return;
      const was = before;
      requestAnimationFrame(() => {
        const shown = selected() !== was;
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => globalThis.taps.push({ shown, ms: performance.now() - event.timeStamp });
        port2.postMessage(null);
      });
    });
  }
}

async function measureTaps(game) {
  const { page } = game;
  await page.evaluate(watchTaps);
  let count = 0;
  // The last blank would end the game.
  for (const cell of blanksOf(PUZZLE).slice(0, -1)) {
    for (const tap of [() => game.pick(cell), () => game.press(SOLUTION[cell])]) {
      await tap();
      await page.waitForFunction((expected) => globalThis.taps.length === expected, ++count);
    }
  }
  return page.evaluate(() => globalThis.taps);
}

const median = (values) => quantile(values, 0.5);
const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

async function round(browser, server) {
  const desktop = await openSlowly(browser, server, DESKTOP);
  const wide = await desktop.page.evaluate(loadSoFar);
  await desktop.page.context().close();
  const game = await openSlowly(browser, server, phone());
  const load = await game.page.evaluate(loadSoFar);
  const taps = await measureTaps(game);
  await game.page.context().close();
  return { ...load, desktopKb: wide.kb, taps };
}

function report(name, rounds) {
  const of = (figure) => median(rounds.map((each) => each[figure])).toFixed(0);
  const taps = rounds.flatMap((each) => each.taps);
  const times = taps.map(({ ms }) => ms);
  console.log(`${name}
  first load: ${of("kb")} KB on a phone, ${of("desktopKb")} KB on a desktop
  before the board: ${of("requests")} requests, ${of("boardMs")} ms
  taps drawn in the next frame: ${taps.filter((tap) => tap.shown).length} of ${taps.length}
  from a tap to the end of its frame: median ${median(times).toFixed(1)} ms, p95 ${quantile(times, 0.95).toFixed(1)} ms`);
}

const [peer] = process.argv.slice(2);
const servers = new Map([["Ninefold", await startServer()]]);
if (peer) servers.set("The peer", await startServer({}, resolve(peer)));
const browser = await launchBrowser();
try {
  console.log(
    `CPU slowed ${CPU_SLOWDOWN} times, ${LATENCY_MS} ms of latency, HTTP/1.1, the median of ${ROUNDS} rounds`,
  );
  const rounds = new Map([...servers.keys()].map((name) => [name, []]));
  for (let count = 0; count < ROUNDS; count++) {
    for (const [name, server] of servers) rounds.get(name).push(await round(browser, server));
  }
  for (const [name, its] of rounds) report(name, its);
} finally {
  await browser.close();
  for (const server of servers.values()) await server.stop();
}
