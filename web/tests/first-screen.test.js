// What a small phone shows with no scrolling.

import assert from "node:assert/strict";
import { classroom } from "./classroom.js";
import { newGame } from "./game.js";
import { phone, soon } from "./harness.js";
import { EASY, HARD } from "./puzzles.js";
import { assertAccessible, browserTests, button, named, sees } from "./suite.js";

const test = browserTests();
const SMALL = phone(320, 568);

/** How many controls show, even in part. */
const controlsIn = (scope) =>
  scope
    .locator("button, a[href], input, select, summary, textarea")
    .evaluateAll(
      (all) => all.filter((each) => each.checkVisibility() && each.getBoundingClientRect().top < innerHeight).length,
    );

/** Whether all of it is on the screen, and nothing lies over its corners. */
const assertInSight = (target) =>
  soon(async () => {
    const shows = await target.evaluate((element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      return [top + 1, bottom - 1].every((y) => element.contains(document.elementFromPoint((left + right) / 2, y)));
    });
    assert.ok(shows, `${target} is not wholly in sight`);
  });

test("a beginner's Home has 11 controls, and 13 with a game to continue, with today's puzzle in sight", async ({
  open,
}) => {
  for (const device of [SMALL, phone(360, 640), phone(375, 553)]) {
    const page = await open(device);
    await page.goto("/");
    await assertInSight(button(page, /^Today’s puzzle/));
    assert.deepEqual([await controlsIn(page), await controlsIn(page.locator(".home-new"))], [11, 5]);
    for (const games of [1, 2]) {
      await button(page, "New game").tap();
      await page.getByRole("grid").waitFor();
      await page.goto("/");
      await soon(async () => assert.equal(await page.locator(".home-game").count(), games));
      await assertInSight(button(page, /^Today’s puzzle/));
      assert.equal(await controlsIn(page), 13);
    }
  }
});

test("what a beginner is spared is further down, and beside New game once they choose a kind", async ({
  server,
  open,
}) => {
  const page = await open(SMALL);
  await page.goto("/");
  for (const name of [/^Kinds and sizes/, "Get my games back"]) await button(page, name).waitFor();
  for (const name of [/^More dailies/, "How to play"]) await named(page, "link", name).waitFor();
  await assertAccessible(page);

  const player = await server.newPlayer(undefined, { variant: "killer", size: 6 });
  const chooser = await open({ player, ...SMALL });
  await chooser.goto("/");
  await button(chooser.locator(".home-new"), /^Kinds and sizes/).waitFor();
  assert.equal(await button(chooser, /^Kinds and sizes/).count(), 1);
});

test("the difficulties take one row on any phone", async ({ open }) => {
  const page = await open(SMALL);
  await page.goto("/");
  for (const width of [320, 344, 360, 375, 390]) {
    await page.setViewportSize({ width, height: 640 });
    const { height } = await page.getByRole("radiogroup").boundingBox();
    assert.ok(height < 50, `${height} px high at ${width}`);
  }
});

test("an invitation has its button in sight, and a host's lobby its code", async ({ server, open }) => {
  const { teacher, path, invite } = await classroom(server, ["Ana", "Ben"]);
  const seat = await newGame(server, { name: "Ana" });
  const { url } = await seat.player.api("POST", `${seat.path}/invites`, { role: "player" });
  const page = await open(SMALL);
  for (const address of [invite.url, url]) {
    await page.goto(address);
    await assertInSight(button(page, /^Join the/));
  }
  const host = await open({ player: teacher, ...SMALL });
  await host.goto(path);
  await assertInSight(host.getByText(invite.short_code.replace(/^.../, "$& ")).first());
  await assertInSight(button(host, "Start the race"));
});

test("a lesson of rules offers a game at once", async ({ open }) => {
  const page = await open(SMALL);
  for (const lesson of ["how_to_play", "killer"]) {
    await page.goto(`/learn/${lesson}`);
    await assertInSight(button(page, "Play an easy 9×9").first());
  }
});

test("an exercise's task stays beside a remark", async ({ server, open }) => {
  const page = await open({ player: await server.newPlayer(), ...SMALL });
  await page.goto("/practice?technique=pointing");
  await button(page, /^Check/).tap();
  await sees(page, "Select the pattern’s cells first");
  await assertInSight(page.locator(".practice-words > :last-child", { hasText: "Find a pointing pair" }));
});

test("a long dialog keeps its title and its way out in sight", async ({ server, open }) => {
  const seat = await newGame(server, { puzzle: EASY.givens });
  const page = await open({ player: seat.player, ...SMALL });
  await page.goto(seat.path);
  await button(page, "Menu").tap();
  await button(page.getByRole("dialog"), "Settings").click();
  const dialog = named(page, "dialog", "Settings");
  await dialog.getByRole("switch").last().scrollIntoViewIfNeeded();
  assert.ok(await dialog.evaluate(({ scrollTop }) => scrollTop > 100));
  await assertInSight(button(dialog, "Close"));
});

test("an import's refusal leaves the tools free, and its verdict cuts no key in two", async ({ open }) => {
  const page = await open(SMALL);
  await page.goto("/import");
  await page.getByRole("textbox").fill(HARD.givens.slice(1));
  await sees(page, "No puzzle could be read");
  await assertInSight(button(page, "Variant"));
  await page.getByRole("textbox").fill(HARD.givens);
  await assertInSight(button(page, "Play this puzzle"));
  assert.equal(await button(page, "Blank").count(), 0);
  await page.getByRole("gridcell").first().tap({ force: true });
  await assertInSight(button(page, "Blank"));
});
