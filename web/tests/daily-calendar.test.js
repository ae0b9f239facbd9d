// The calendar of daily puzzles, and the variant beside the classic.

import assert from "node:assert/strict";
import { addMonths, isDate, weeksOf } from "../src/pages/daily/dates.js";
import { atNoon, DATE, day, NOON, newDaily } from "./dailies.js";
import { phone, soon } from "./harness.js";
import { fillingOf } from "./kinds.js";
import { play, solveGame } from "./puzzles.js";
import { assertAccessible, browserTests, button, named, openedGame, sees } from "./suite.js";
import { doubleTap } from "./touch.js";

const test = browserTests();
const worded = (date) =>
  new Date(date).toLocaleDateString("en", { weekday: "long", month: "long", day: "numeric", timeZone: "UTC" });
const cell = (page, date, state) => button(page, `${worded(date)}. ${state}`);
const chosen = (page, date) => named(page, "heading", worded(date)).waitFor();
const focused = (page, date) =>
  soon(async () => assert.ok((await page.locator(":focus").getAttribute("aria-label")).startsWith(`${worded(date)}.`)));
/** A date of a month that is wholly on offer. */
const past = (number) => `${day(-100).slice(0, 8)}${number}`;

test("months keep their days and weeks over leap days and years' ends", () => {
  assert.deepEqual(
    [addMonths("2028-03-31", -1), addMonths("2026-12-31", 1), addMonths("2027-01-15", -1)],
    ["2028-02-29", "2027-01-31", "2026-12-15"],
  );
  assert.deepEqual(
    ["2027-02", "2026-12", "2026-08"].map((month) => weeksOf(month, 1).length),
    [4, 5, 6],
  );
  assert.deepEqual(["2028-02-29", "2027-02-29", "2027-13-01", "soon"].map(isDate), [true, false, false, false]);
});

test("a past month tells solved from begun and untouched, and opens each by keyboard", async ({ server, open }) => {
  const player = await server.newPlayer();
  const solved = await solveGame(player, await newDaily(player, past(10)));
  await player.api("DELETE", `/games/${solved.id}`);
  const begun = await newDaily(player, past(11));
  const page = await atNoon(open, player, `/daily?date=${past(17)}`);
  await cell(page, past(10), "Classic solved.").waitFor();
  await assertAccessible(page);

  await cell(page, past(17), "Not begun.").focus();
  for (const key of ["PageUp", "PageDown", "ArrowUp", "ArrowRight"]) await page.keyboard.press(key);
  await focused(page, past(11));
  await cell(page, past(11), "Classic begun.").waitFor();
  for (const key of ["Enter", "Tab", "Enter"]) await page.keyboard.press(key);
  assert.equal((await openedGame(page)).id, begun.id);

  await player.api("DELETE", `/games/${begun.id}`);
  await page.goBack();
  await chosen(page, past(11));
  await cell(page, past(11), "Not begun.").waitFor();
  await cell(page, past(12), "Not begun.").click();
  await page.reload();
  await button(page, "Hard Play").click();
  const { daily, difficulty } = await openedGame(page);
  assert.deepEqual([daily, difficulty], [past(12), "hard"]);
});

test("it ends a year ago and at the player's own date, which turns at their midnight", async ({ server, open }) => {
  const player = await server.newPlayer();
  // At noon in UTC it is one in the morning there.
  const page = await atNoon(open, player, "/daily?date=2999-01-01", { timezoneId: "Pacific/Pago_Pago" });
  await chosen(page, DATE);
  await page.clock.setSystemTime(NOON - 2 * 3_600_000);
  await page.goto("/daily");
  await cell(page, day(-1), "Not begun.").press("ArrowRight");
  await focused(page, day(-1));
  assert.equal(await button(page, "Next month").getAttribute("aria-disabled"), "true");
  await page.clock.setSystemTime(NOON);
  await focused(page, DATE);
  assert.equal(await page.locator(":focus").getAttribute("aria-current"), "date");

  await page.goto("/daily?date=2001-01-01");
  await soon(async () => {
    const { first } = await player.api("GET", "/dailies");
    assert.equal(
      await page.locator("[aria-selected=true] button").getAttribute("aria-label"),
      `${worded(first)}. Not begun.`,
    );
  });
  assert.equal(await button(page, "Previous month").getAttribute("aria-disabled"), "true");
  await button(page, "Today").click();
  await focused(page, DATE);
});

test("a month that does not come says so, and calls no day untouched", async ({ server, open }) => {
  const player = await server.newPlayer();
  await newDaily(player, addMonths(past(15), -1));
  const page = await atNoon(open, player, "about:blank");
  // The page also asks again as its stream opens, which would take the button away.
  await page.route("**/players/me/events?*", () => {});
  await page.goto(`/daily?date=${past(15)}`);
  await cell(page, past(15), "Not begun.").waitFor();
  await page.route("**/dailies?*", (route) => route.abort());
  await button(page, "Previous month").click();
  await sees(page, "The server cannot be reached.");
  assert.equal(await button(page, /Not begun|Play/).count(), 0);
  await page.unroute("**/dailies?*");
  await button(page, "Try again").click();
  await cell(page, addMonths(past(15), -1), "Classic begun.").waitFor();
});

test("a visitor gets from Home to the variant, whose solve is not today's classic puzzle", async ({ server, open }) => {
  const page = await atNoon(open, undefined, "/", phone(320, 568));
  await named(page, "link", /^More dailies/).tap();
  await doubleTap(button(page, / Play$/).last());
  const game = await openedGame(page);
  const { variants } = await (await page.request.get(`/api/v1/dailies?month=${DATE.slice(0, 7)}`)).json();
  assert.deepEqual([game.daily, game.variant], [DATE, variants.find(({ date }) => date === DATE).variant]);
  await page.getByRole("dialog").waitFor();

  const headers = { Origin: server.url };
  const key = await page.request.post("/api/v1/players/me/devices", { headers, data: { label: "Script" } });
  const player = server.playerOf((await key.json()).token);
  assert.equal((await player.api("GET", "/games?rules=any")).games.length, 1);
  await page.keyboard.press("Escape");
  await play(player, game, await fillingOf(player, game));
  await named(page, "link", "Daily puzzles").tap();
  await cell(page, DATE, "Variant solved.").waitFor();
  await page.route("**/stats?*", (route) => route.abort());
  await page.evaluate(() => localStorage.removeItem("ninefold.dailies.v1"));
  await named(page, "link", "Play").tap();
  await button(page, "Today’s puzzle Easy, the same for everyone").waitFor();
});
