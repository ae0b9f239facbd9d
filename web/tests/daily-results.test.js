// What comes of a daily puzzle: the streak and a result to share at its end, and the tables of times.

import assert from "node:assert/strict";
import { atNoon, DATE, day, newDaily } from "./dailies.js";
import { invite, seatOf, show } from "./game.js";
import { phone, soon } from "./harness.js";
import { fillingOf } from "./kinds.js";
import { enter, MARKUP, play, solveGame } from "./puzzles.js";
import { assertAccessible, browserTests, button, named, sees } from "./suite.js";

const test = browserTests();
const choice = (page) => named(page, "switch", "Show my times");
const rowsAre = (page, expected) =>
  soon(async () => {
    const names = await named(page, "table", "Classic · Easy").getByRole("rowheader").allTextContents();
    assert.deepEqual(
      names.map((name) => name.trim()),
      expected,
    );
  });

test("catching up mends the streak, and the result to copy has nothing of the board", async ({ server, open }) => {
  const player = await server.newPlayer();
  for (const offset of [-2, 0]) await solveGame(player, await newDaily(player, day(offset)));
  const missed = await newDaily(player, day(-1));
  const [last, ...others] = await fillingOf(player, missed);
  await play(player, missed, [enter(others[0].cells[0], (others[0].digit % 9) + 1), ...others]);
  const page = await atNoon(open, player, "/", phone(320, 568));
  await sees(page, "1-day streak");
  const game = await show(page, seatOf(player, missed.id));
  const dateAs = (parts) => new Date(day(-1)).toLocaleDateString("en", { ...parts, timeZone: "UTC" });
  const date = dateAs({ dateStyle: "long" });
  await named(page, "heading", `${dateAs({ month: "short", day: "numeric" })} · Easy`).waitFor();
  await game.enter(last.cells[0], last.digit);
  await sees(page, `Daily puzzle of ${date}`);
  await named(page, "link", "3-day streak").waitFor();
  await game.hears(/3-day streak/);
  await assertAccessible(page);

  await button(page, "Share").tap();
  await page.evaluate(() => document.addEventListener("copy", () => (globalThis.copied = `${getSelection()}`)));
  await button(page, "Copy: Your result").tap();
  await sees(page, "Copied.");

  assert.match(
    await page.evaluate(() => globalThis.copied),
    new RegExp(`^Ninefold daily puzzle, ${date}\nClassic · Easy\nSolved in \\d+:\\d\\d\n1 mistake · No hints$`),
  );
});

test("a share sheet gets only the words, and someone who watched has no result", async ({ server, open }) => {
  const player = await server.newPlayer();
  const daily = await newDaily(player);
  const watcher = await invite(server, seatOf(player, daily.id), "Watcher", "spectator");
  await play(player, daily, [{ type: "hint" }, ...(await fillingOf(player, daily))]);
  const page = await atNoon(open, player, `/games/${daily.id}`);
  await page.evaluate(() => {
    navigator.share = async (data) => {
      globalThis.shared = data;
      throw new DOMException("", "AbortError");
    };
  });
  await button(page, "Share").click();
  const shared = await page.evaluate(() => globalThis.shared);
  assert.deepEqual(Object.keys(shared), ["text"]);
  assert.match(shared.text, /\nNo mistakes · 1 hint$/);
  assert.equal(await page.getByRole("dialog").count(), 0);

  const theirs = await atNoon(open, watcher.player, watcher.path);
  await named(theirs, "heading", "Solved!").waitFor();
  assert.equal(await button(theirs, "Share").count(), 0);
});

test("a player is in the table only by choice, under a name that stays text", async ({ server, open }) => {
  let minutes = 0;
  async function solver(name, show_times) {
    const player = await server.newPlayer(name);
    await player.api("PATCH", "/players/me/dailies", { show_times });
    await solveGame(player, await newDaily(player, DATE, { elapsed_ms: ++minutes * 120_000 }));
    return player;
  }
  for (const name of ["Sam", MARKUP, "Sam", ""]) await solver(name, true);
  const others = ["Sam (1)", MARKUP, "Sam (2)", "Guest"];
  const player = await solver("", false);
  const page = await atNoon(open, player, "/daily");
  await rowsAre(page, others);
  await sees(page, /^Your time of \d+:\d\d is not shown to anyone\.$/);
  await choice(page).click();
  await sees(page.getByRole("dialog"), "Anyone who uses this server will see this name");
  await page.keyboard.press("Escape");
  assert.equal(await choice(page).isChecked(), false);

  await choice(page).click();
  await named(page, "textbox", "Your name").fill("Ann");
  await button(page, "Show my times").click();
  await rowsAre(page, [...others, "Ann You"]);
  await assertAccessible(page);
  const second = await open({ player, timezoneId: "UTC" });
  await second.clock.setSystemTime(Date.parse(`${day(1)}T12:00:00Z`));
  await Promise.all([second.waitForResponse("**/players/me/events?*"), second.goto(`/daily?date=${DATE}`)]);
  await named(second, "heading", "Yesterday’s times").waitFor();
  await rowsAre(second, [...others, "Ann You"]);

  await page.route("**/players/me/dailies", (route) => route.abort());
  await choice(page).click();
  await sees(page, "The server cannot be reached.");
  assert.equal(await choice(page).isChecked(), true);
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await choice(page).click();
  for (const each of [page, second]) await rowsAre(each, others);
  assert.equal(await choice(second).isChecked(), false);
});
