// "Download my data".

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { whileDown } from "./outage.js";
import { EASY, play, rightDigits } from "./puzzles.js";
import { assertAccessible, browserTests, button, sees } from "./suite.js";

const test = browserTests();
const EXPORT = "**/players/me/export";

test("a file is saved only when all of it has come", async ({ server, open }) => {
  const player = await server.newPlayer("Ann");
  const game = await play(player, await player.api("POST", "/games", { puzzle: EASY.givens }), rightDigits(EASY));
  const page = await open({ player });
  const saved = [];
  page.on("download", (download) => saved.push(download));
  await page.goto("/settings");
  await sees(page, "This device");
  const start = button(page, "Download my data");

  await whileDown(server, async () => {
    await start.click();
    await sees(page, "The server cannot be reached.");
  });
  // As from a proxy that takes the end of its connection for the end of the reply, just after a whole game.
  async function cutShort(route) {
    const whole = await (await route.fetch()).text();
    await route.fulfill({ contentType: "application/json", body: whole.slice(0, whole.indexOf('],"damaged"')) });
  }
  await page.route(EXPORT, cutShort, { times: 1 });
  await start.click();
  await sees(page, "The download broke off, so no file was saved.");

  const [download] = await Promise.all([page.waitForEvent("download"), start.click()]);
  await sees(page, `Look for “${download.suggestedFilename()}” in your downloads.`);
  assert.equal(await page.getByText(/damaged|broke off/).count(), 0);
  await assertAccessible(page);
  assert.match(download.suggestedFilename(), /^ninefold-\d{4}-\d\d-\d\d\.json$/);
  const file = JSON.parse(await readFile(await download.path(), "utf8"));
  assert.deepEqual(
    [saved.length, file.player.name, file.results[0].game, file.games[0].position.values],
    [1, "Ann", game.id, EASY.solution],
  );
});
