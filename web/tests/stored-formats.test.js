// What a release has stored in the browser, every later one must open. `fixtures/VERSION.json` was made by that release,
// on its sample database, and is never made again. Its player entered a 4, which reached the server as `sent`. With no
// network they then hid the mistake counter, entered a 6, made a note and a marker, and entered a 1 and undid it.

import assert from "node:assert/strict";
import { cpSync, readFileSync, rmSync } from "node:fs";
import { seatOf, show } from "./game.js";
import { soon } from "./harness.js";
import { browserTests, named, sees } from "./suite.js";

const test = browserTests();

/** Opens a page on a release's database and storage, with the API out of reach. */
async function openRelease({ server, open }, version) {
  const { token, game, sent, storage } = JSON.parse(readFileSync(new URL(`fixtures/${version}.json`, import.meta.url)));
  await server.kill();
  for (const ending of ["-wal", "-shm"]) rmSync(server.database + ending, { force: true });
  cpSync(new URL(`../../server/tests/api/fixtures/${version}.db`, import.meta.url), server.database);
  await server.start();

  const seat = seatOf(server.playerOf(token), game);
  for (const command of sent) await seat.apply(command);
  const localStorage = Object.entries(storage).map(([name, value]) => ({ name, value }));
  const page = await open({ player: seat.player, storageState: { origins: [{ origin: server.url, localStorage }] } });
  await page.route("**/api/**", (route) => route.abort());
  return { seat, page };
}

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
