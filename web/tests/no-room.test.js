// A storage budget that is used up loses no move.

import assert from "node:assert/strict";
import { join, newGame, PUZZLE, seatOf } from "./game.js";
import { phone } from "./harness.js";
import { assertAccessible, browserTests, button, named, sees } from "./suite.js";

const test = browserTests({ NINEFOLD_PLAYER_BUDGET: "1MiB" });
const CHURN = Array(10)
  .fill([{ type: "fill_notes" }, { type: "undo" }])
  .flat();

/** Sends batches until the server refuses them, and gives its words. */
async function untilRefused({ player, path }, batchOf) {
  for (let round = 0; round < 2000; round++) {
    const commands = batchOf(round);
    const { status, message } = await player.api("POST", `${path}/apply-batch`, { commands }).catch((error) => error);
    if (status === 409) return JSON.parse(message.slice(message.indexOf("{"))).detail;
  }
  assert.fail("the budget is never used up");
}

test("moves that find no room are kept, say why on every page, and go once there is room", async (context) => {
  const seat = await newGame(context.server);
  const large = seatOf(seat.player, (await seat.player.api("POST", "/games", { puzzle: PUZZLE })).id);
  for (const each of [large, seat]) await untilRefused(each, () => CHURN);
  const why = await untilRefused(seat, (round) => [{ type: "select", cells: [4 + (round % 2)] }]);
  const game = await join(context, seat, phone());
  const { page } = game;
  await game.pick(1);
  await sees(page.getByRole("dialog"), why);
  await assertAccessible(page);
  await game.press("Play on");
  await game.solveCells(1, 2);
  await game.sign("Not saved");
  await page.reload();
  await game.says(2, "3");
  await game.press("Your moves wait on this device. Why?");
  await named(page, "link", "Your games").tap();
  await sees(page, `2 moves made on this device cannot be saved until the server has room. ${why}`);
  await assertAccessible(page);

  await button(page.getByRole("listitem").filter({ has: page.locator(`[href="${large.path}"]`) }), /^Delete:/).tap();
  await button(page, "Delete").tap();
  await game.stored(({ values }) => values.slice(0, 3), "823");
  await page.getByText("until the server has room").waitFor({ state: "detached" });
});
