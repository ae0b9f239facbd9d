// No page takes a puzzle of another size or with other rules for classic Sudoku.

import assert from "node:assert/strict";
import { common } from "../src/messages/common.js";
import { bring, visit } from "./bringing.js";
import { EASY } from "./puzzles.js";
import { browserTests, sees } from "./suite.js";

const test = browserTests();

/** It has 81 cells and classic boxes, so only its rules tell it apart. */
const KILLER = JSON.stringify({ givens: EASY.givens, rules: { size: 9, rules: [{ type: "cage", cells: [0, 1] }] } });

async function saysSo(page, path) {
  await page.goto(path);
  await sees(page, common.otherRules.title);
  assert.equal(await page.getByRole("grid").count(), 0);
}

test("the pages of a game, its replay, a race and their invitations say so, and change nothing", async (stage) => {
  const [host, guest] = await Promise.all(["Host", "Guest"].map((name) => stage.server.newPlayer(name)));
  const [own, invited] = await Promise.all([host, guest].map((player) => stage.open({ player })));
  for (const order of [{ puzzle: KILLER }, { size: 6 }]) {
    const { id } = await host.api("POST", "/games", order);
    const race = await host.api("POST", "/races", order);
    const { code } = await host.api("POST", `/games/${id}/invites`, { role: "player" });
    for (const path of [`/games/${id}`, `/games/${id}/replay`, `/races/${race.id}`]) await saysSo(own, path);
    for (const each of [code, race.invite.code]) await saysSo(invited, `/join/${each}`);
    assert.equal((await host.api("GET", `/games/${id}`)).version, 0);
  }
});

test("a game that arrives only by its stream is not drawn either", async ({ server, open }) => {
  const player = await server.newPlayer("Ann");
  const { id } = await player.api("POST", "/games", { puzzle: KILLER });
  const page = await open({ player });
  await page.route(`**/api/v1/games/${id}`, () => {});
  await saysSo(page, `/games/${id}`);
});

test("a pasted link is refused by the name of its kind", async ({ server, open }) => {
  const player = await server.newPlayer("Ann");
  const { id } = await player.api("POST", "/games", { puzzle: KILLER });
  const link = await player.api("GET", `/games/${id}/export?format=fpuzzles`);
  const page = await open();
  for (const path of ["/import", "/solver"]) {
    await bring(await visit(page, path), "paste", link);
    await sees(page, /killer puzzle/);
  }
});
