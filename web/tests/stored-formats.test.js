// What a release has stored in the browser, every later one must open. `fixtures/VERSION.json` was made by that release,
// on its sample database, and is never made again. What it `sent` to the server after that is sent again first.

import assert from "node:assert/strict";
import { cpSync, readFileSync, rmSync } from "node:fs";
import { seatOf, show } from "./game.js";
import { soon } from "./harness.js";
import { browserTests, button, named, sees } from "./suite.js";

const test = browserTests();

/** Opens a page on a release's database and storage, with the API out of reach. */
async function openRelease({ server, open }, version) {
  const { token, game, cell, sent, storage } = JSON.parse(
    readFileSync(new URL(`fixtures/${version}.json`, import.meta.url)),
  );
  await server.kill();
  for (const ending of ["-wal", "-shm"]) rmSync(server.database + ending, { force: true });
  cpSync(new URL(`../../server/tests/api/fixtures/${version}.db`, import.meta.url), server.database);
  await server.start();

  const seat = seatOf(server.playerOf(token), game);
  for (const command of sent) await seat.apply(command);
  const localStorage = Object.entries(storage).map(([name, value]) => ({ name, value }));
  const page = await open({ player: seat.player, storageState: { origins: [{ origin: server.url, localStorage }] } });
  await page.route("**/api/**", (route) => route.abort());
  return { seat, page, cell };
}

// Its player entered a 4. With no network they then hid the mistake counter, entered a 6, made a note and a marker, and
// entered a 1 and undid it.
test("what 0.1.0 stored opens whole with no server, and then reaches it", async (context) => {
  const { seat, page } = await openRelease(context, "0.1.0");
  await page.goto("/");
  await sees(page, "The server cannot be reached.");
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
  // Its lists and copies name no kind.
  await named(page, "link", /^Easy .*\d+ cells left .*Continue$/)
    .locator(".mini .boxes")
    .waitFor();
  await named(page, "radio", "Solved").check();
  await sees(page, "Daily");

  const game = await show(page, seat);
  await game.says(0, "4");
  await game.says(2, "6");
  await game.says(3, "empty, notes 5, Green marker");
  await game.says(4, "empty");

  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.reload();
  await game.stored(
    ({ values, notes, markers, you }) => [values.slice(0, 5), notes[3], markers[3] > 0, you.can_redo],
    ["47600", 1 << 4, true, true],
  );
  await soon(async () => assert.equal((await seat.player.api("GET", "/players/me")).settings.showMistakes, false));
});

// Its player typed in a draft, left a move for a game that was deleted, and read a 6×6 killer's rules. With no network they
// then hid the mistake counter, and noted a 2 and a 5 in `cell`.
test("what 0.2.0 stored opens whole with no server, and then reaches it", async (context) => {
  const { seat, page, cell } = await openRelease(context, "0.2.0");
  await page.goto("/import");
  await button(page, "Go on with an earlier draft").click();
  await button(page.getByRole("dialog"), /4 givens/).waitFor();
  await page.goto("/");
  await sees(page, "1 move made on this device could not be saved.");
  await named(page, "link", /Killer/)
    .first()
    .waitFor();
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");

  const game = await show(page, seat);
  await named(page, "gridcell", /empty, notes 2 5.*cage of/).waitFor();
  assert.equal(await page.getByRole("dialog").count(), 0);
  await page.goto("/");
  await button(page, /^New game/).click();
  await page.waitForURL(/\/games\//);

  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.reload();
  await game.stored(({ notes }) => notes[cell], (1 << 1) | (1 << 4));
  await soon(async () => assert.equal((await seat.player.api("GET", "/players/me")).settings.showMistakes, false));
});
