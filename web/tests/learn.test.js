// The course: its list, each lesson with its example, and the way from a lesson to a game.

import assert from "node:assert/strict";
import { phone, soon } from "./harness.js";
import { whileDown, workerInControl } from "./outage.js";
import { stepOf } from "./practising.js";
import { techniquesNeeded } from "./puzzles.js";
import { assertAccessible, boardDigits, browserTests, button, named, openedGame, sees } from "./suite.js";

const test = browserTests();

const courseOf = (server) => server.playerOf(null).api("GET", "/lessons");
const title = (page, name) => page.getByRole("heading", { level: 1, name, exact: true }).waitFor();

test("a visitor finds every lesson under Learn, and reading makes no player", async ({ server, open }) => {
  const { chapters, lessons } = await courseOf(server);
  const page = await open(phone(320, 568));
  await page.goto("/");
  await named(page.getByRole("navigation"), "link", "Learn").tap();
  for (const chapter of chapters) await named(page, "heading", chapter.title).waitFor();
  const links = await page.locator("li a").evaluateAll((all) => all.map((link) => link.pathname));
  assert.deepEqual(
    links,
    lessons.map(({ id }) => `/learn/${id}`),
  );
  await assertAccessible(page);
  await named(page, "link", "Start here").tap();
  await title(page, "How to play");
  assert.deepEqual(await page.getByRole("figure").locator("figcaption").allTextContents(), [
    "A row",
    "A column",
    "A box",
  ]);
  assert.equal(await named(page, "link", "Learn").getAttribute("aria-current"), "true");
  await assertAccessible(page);
  assert.equal((await page.request.get("/api/v1/players/me")).status(), 401);
});

test("each lesson draws its example from where to look to the conclusion, and leads to the next", async (context) => {
  const { lessons } = await courseOf(context.server);
  const page = await context.open(phone(320, 568));
  await page.goto(`/learn/${lessons[0].id}`);
  const conclusion = page.locator(".overlay :is(.eliminate, .overlay-place)");
  for (const lesson of lessons) {
    const { step, values, rules } = lesson.example;
    await title(page, lesson.title);
    await sees(page, step.look);
    const onBoard = [...values].filter((_, cell) => cell % 9 < rules.size && cell < 9 * rules.size);
    assert.equal(await boardDigits(page), onBoard.join(""), lesson.id);
    assert.equal(await conclusion.count(), 0, lesson.id);
    for (const _ of step.parts) await button(page, "Next part").press("Enter");
    await sees(page, step.parts.at(-1).text);
    assert.equal(await conclusion.count(), step.place.length + step.eliminate.length, lesson.id);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, lesson.id);
    if (lesson !== lessons.at(-1)) await named(page, "link", /^Next /).press("Enter");
  }
  await assertAccessible(page);
});

test("the list opens again at the lesson that was just read", async ({ open }) => {
  const page = await open(phone());
  await page.goto("/learn/kropki");
  await named(page, "link", "All lessons").tap();
  await soon(async () => {
    const { y } = await named(page, "link", /^Kropki/).boundingBox();
    assert.ok(y > 0 && y < 664);
  });
});

test("with no server, a lesson opens that was never read", async ({ server, open }) => {
  const page = await open({ secure: true });
  await page.goto("/");
  await workerInControl(page);
  await whileDown(server, async () => {
    await page.goto("/learn/killer");
    await title(page, "Killer");
    await named(page, "gridcell", /cage of/)
      .first()
      .waitFor();
    await page.goto("/learn");
    await named(page, "link", /^X-wing/).click();
    await named(page, "link", "Practise").click();
    await sees(page, "The server cannot be reached.");
  });
  await button(page, "Try again").click();
  await button(page, "Check").waitFor();
});

test("lessons that the server says are unchanged are still kept for an outage", async ({ server, open }) => {
  const page = await open({ secure: true });
  await page.goto("/learn");
  await workerInControl(page);
  await page.goto("/learn/pointing");
  await title(page, "Pointing");
  await whileDown(server, async () => {
    await page.goto("/learn/claiming");
    await title(page, "Claiming");
  });
});

test("a lesson starts a puzzle that needs its technique, or a small easy one of its variant", async (context) => {
  const player = await context.server.newPlayer();
  const page = await context.open({ player });
  await page.goto("/learn/x_wing");
  await title(page, "X-wing");
  await assertAccessible(page);
  await button(page, "Play a puzzle that needs it").click();
  assert.ok((await techniquesNeeded(player, await openedGame(page))).includes("x_wing"));
  await page.goto("/learn/thermo");
  await button(page, "Play a small one").last().click();
  const { variant, size, difficulty } = await openedGame(page);
  assert.deepEqual([variant, size, difficulty], ["thermo", 6, "easy"]);
});

test("How to play leads to a 4×4, or to a puzzle of the first level", async ({ open }) => {
  const page = await open(phone());
  await page.goto("/learn/how_to_play");
  await button(page, "Play a 4×4, with 1 to 4").first().tap();
  assert.equal((await openedGame(page)).size, 4);
  await button(page, "Got it").tap();
  await page.goBack();
  await button(page, "Play an easy 9×9").last().tap();
  assert.equal((await openedGame(page)).level, 1);
});

test("the lessons do not wait for a slow coach, and no button shows that its advice would replace", async (context) => {
  const player = await context.server.newPlayer();
  const { id } = await player.api("POST", "/exercises", { technique: "claiming" });
  await player.api("POST", `/exercises/${id}/reveal`);
  const page = await context.open({ player });
  const held = new Promise((resolve) => page.route("**/players/me/coach", resolve));
  await page.goto("/learn");
  await named(page, "link", /^How to play/).waitFor();
  assert.equal(await named(page, "link", "Start here").count(), 0);
  await (await held).continue();
  await named(page, "heading", "Next for you: Claiming").waitFor();
});

test("a player with a history sees the coach's advice, and what they have practised", async ({ server, open }) => {
  const player = await server.newPlayer();
  const { id } = await player.api("POST", "/exercises", { technique: "claiming" });
  await player.api("POST", `/exercises/${id}/reveal`);
  const { advice } = await player.api("GET", "/players/me/coach");
  const page = await open({ player });
  await page.goto("/learn");
  await named(page, "heading", `Next for you: ${advice.name}`).waitFor();
  await named(page, "link", /^Claiming (Due|0 of 1 right)/).waitFor();
  await assertAccessible(page);
});

test("a player who has found every technique is not asked whether they are new", async ({ server, open }) => {
  const player = await server.newPlayer();
  const { lessons } = await courseOf(server);
  for (const { technique } of lessons
    .flatMap(({ techniques }) => techniques)
    .filter(({ has_exercises }) => has_exercises)) {
    const exercise = await player.api("POST", "/exercises", { technique });
    const step = await stepOf(player, exercise);
    await player.api("POST", `/exercises/${exercise.id}/answer`, { candidates: step[exercise.goal] });
  }
  const page = await open({ player });
  await page.goto("/learn");
  await named(page, "heading", "Nothing is due").waitFor();
  await named(page, "link", "Practise").click();
  await button(page, "Check").waitFor();
});

test("a technique's address opens the lesson that covers it, and any other says that there is none", async ({
  open,
}) => {
  const page = await open();
  await page.goto("/learn/jellyfish");
  await title(page, "Swordfish");
  await page.goto("/learn/guessing");
  await title(page, "No such lesson");
});

test("the advice follows a coach that is still studying", async ({ server, open }) => {
  const player = await server.newPlayer();
  const { id } = await player.api("POST", "/exercises", { technique: "naked_pair" });
  await player.api("POST", `/exercises/${id}/reveal`);
  const { advice } = await player.api("GET", "/players/me/coach");
  const page = await open({ player });
  const studying = { techniques: [], advice: null, complete: false };
  await page.route("**/players/me/coach", (route) => route.fulfill({ json: studying }), { times: 1 });
  await page.goto("/learn");
  await sees(page.locator(".learn-start"), advice.name);
});
