// The API reference.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { EASY } from "./puzzles.js";
import { assertAccessible, browserTests, named, sees } from "./suite.js";

const test = browserTests();

test("the API reference lists every route, links its shapes, and has examples that run", async ({ server, open }) => {
  const player = await server.newPlayer();
  const game = await player.api("POST", "/games", { puzzle: EASY.givens });
  const { paths } = await player.api("GET", "/openapi.json");
  const page = await open();
  await page.goto("/api-reference");
  await sees(page, "Shapes");
  const routes = page.locator("summary", { hasText: /^(GET|POST|PATCH|DELETE) / });
  assert.equal(await routes.count(), Object.values(paths).flatMap(Object.keys).length);

  for (const route of ["POST /games", "POST /games/{id}/apply", "GET /games/{id}/log", "POST /puzzles/solve"]) {
    await named(page, "textbox", "Find a route or a shape").fill(route);
    await page.locator("summary", { hasText: new RegExp(`^${route.replace(/[{}]/g, ".")} `) }).click();
    const command = await named(page, "group", `Example of ${route.replace(" ", " /api/v1")}`).textContent();
    const env = { PATH: process.env.PATH, TOKEN: player.token, GAME: game.id };
    await promisify(execFile)("sh", ["-c", `${command} --fail-with-body`], { env });
  }
  await assertAccessible(page);
  const shape = page.locator("details[open]").getByRole("link").first();
  const name = await shape.textContent();
  await shape.click();
  await page.locator(`#shape-${name}[open]`).waitFor();
});

test("the reference's first game enters a right digit, every time that it is run", async ({ open }) => {
  const page = await open();
  await page.goto("/api-reference");
  const script = await named(page, "group", "A first game").textContent();
  const filled = (grid) => grid.replaceAll("0", "").length;
  for (let run = 0; run < 20; run++) {
    const { stdout } = await promisify(execFile)("sh", ["-euc", script], { env: { PATH: process.env.PATH } });
    const [reply, ...board] = stdout.split("\n");
    const { outcome, game } = JSON.parse(reply);
    assert.deepEqual([outcome, game.mistakes, filled(game.values)], ["applied", 0, filled(game.givens) + 1]);
    assert.equal(filled(board.join("").replace(/\D/g, "")), filled(game.values));
  }
});
