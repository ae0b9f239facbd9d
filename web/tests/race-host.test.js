// How a host keeps order in a race, and what they have of it afterwards.

import assert from "node:assert/strict";
import { allWords, classroom, DIGITS, enterCode, SLIP, showEveryone } from "./classroom.js";
import { join, seatOf } from "./game.js";
import { phone, soon } from "./harness.js";
import { MARKUP } from "./puzzles.js";
import { assertAccessible, browserTests, button, named, sees } from "./suite.js";

const test = browserTests();

test("equal names are told apart, and a pupil in the lobby is told of a new name and of removal", async (context) => {
  const { teacher, pupils, path, invite } = await classroom(context.server, ["Sam", "Sam"]);
  const [host, page] = [await context.open({ player: teacher }), await context.open({ player: pupils[1], ...phone() })];
  await Promise.all([host.goto(path), page.goto(path)]);
  await sees(page, "In this race you are Sam (2).");
  await sees(page, "its host can replay your game");

  await button(host, "Rename or remove").click();
  await assertAccessible(host);
  await button(host, "Rename Sam (2)").click();
  await named(host, "textbox", "Name in this race").fill(MARKUP);
  await button(host, "Save").click();
  await sees(page, `The host has named you ${MARKUP} in this race.`);
  await button(host, `Rename ${MARKUP}`).click();
  await button(host, "Use their own name").click();
  await sees(page, "In this race you are Sam (2).");

  await button(host, "Remove Sam (2)").click();
  await button(named(host, "dialog", "Remove Sam (2)?"), "Remove").click();
  const told = named(page, "heading", "The host has removed you from this race");
  await told.waitFor();
  await button(host, "Remove Sam (2)").waitFor({ state: "detached" });
  for (const address of [path, invite.url]) {
    await page.goto(address);
    await told.waitFor();
  }
  await page.goto("/join");
  await enterCode(page, invite.short_code);
  await told.waitFor();
});

test("a pupil who is renamed or removed in the middle of their game is told, and plays on", async (context) => {
  const { teacher, pupils, path, teacherDoes } = await classroom(context.server, ["Rude", "Ada"]);
  await teacherDoes("start");
  const board = await join(context, seatOf(pupils[0], await pupils[0].game()), phone());
  await named(board.page, "link", /^Race standings/).waitFor();
  await teacher.api("PATCH", `${path}/racers/${pupils[0].id}`, { name: "Rudy" });
  await board.hears(/The host has named you Rudy in this race/);
  await teacher.api("DELETE", `${path}/racers/${pupils[0].id}`);
  await board.hears(/You are no longer in the race. You can play on/);
  await sees(board.page, "The host removed you from the race.");
  await named(board.page, "heading", "Easy").waitFor();
  await board.enter(DIGITS[0].cells[0], DIGITS[0].digit);
  await board.press("Pause");
  await board.stored((game) => game.status, "paused");
  await board.page.reload();
  await sees(board.page, "The host removed you from the race.");
});

test("a pupil who gives up stays in the host's full table, and off the projector", async (context) => {
  const { teacher, pupils, path, teacherDoes } = await classroom(context.server, ["Farid", "Ada"]);
  await teacherDoes("start");
  await pupils[0].plays([...SLIP, DIGITS[0]]);
  await pupils[0].api("DELETE", `/games/${await pupils[0].game()}`);
  const page = await context.open({ player: teacher });
  await page.goto(path);
  await sees(page, "0 of 1 finished");
  assert.doesNotMatch(await allWords(page), /Farid/);
  await showEveryone(page);
  const row = page.getByRole("listitem").filter({ hasText: "Farid" });
  assert.match(await row.innerText(), /^Left\s+Farid\s+1 mistake \+0:30\s+1 of 6/);
  await button(page, "Rename or remove").click();
  await button(page, "Remove Farid").waitFor();
});

test("a host steps out and in while the race waits, and out for good once it runs", async (context) => {
  const { teacher, path, teacherDoes } = await classroom(context.server, ["Ada"], { racing: true });
  const page = await context.open({ player: teacher });
  await page.goto(path);
  await button(page, "Step out of racing").click();
  await named(page, "heading", "1 racer").waitFor();
  await button(page, "Race too").click();
  await named(page, "link", "Projector view").click();
  await page.locator(".race-projector").getByText("2 racers").waitFor();
  await teacherDoes("start");
  await named(page, "link", "Go to your board").waitFor();
  await button(page, "Step out of racing").click();
  await button(page, "Step out").click();
  await sees(page, "0 of 1 finished");
  assert.equal(await button(page, "Race too").count(), 0);
  await button(page, "Finish the race").waitFor();
});

test("home leads to past races only once there is one, and the host replays each racer from there", async (context) => {
  const { teacher, pupils, path, teacherDoes } = await classroom(context.server, ["Rude", "Gone"]);
  const page = await context.open({ player: teacher });
  await page.goto("/");
  await sees(page, "Waiting to start");
  assert.equal(await named(page, "link", "Past races").count(), 0);
  await teacherDoes("start");
  await pupils[0].plays([...SLIP, ...DIGITS]);
  await teacher.api("PATCH", `${path}/racers/${pupils[0].id}`, { name: "Rudy" });
  await teacherDoes("finish");
  await pupils[1].api("DELETE", `/games/${await pupils[1].game()}`);
  await named(page, "link", "Past races").click();
  const past = named(page, "link", /2 racers Hosted$/);
  await past.waitFor();
  await assertAccessible(page);
  await past.click();
  await showEveryone(page);
  assert.equal(await named(page, "link", /^Replay/).count(), 1);
  await assertAccessible(page);

  await named(page, "link", "Replay: Rudy").click();
  await named(page, "heading", "Replay: Rudy").waitFor();
  await button(page, /Rudy entered/)
    .first()
    .click();
  await button(page, "What was there to find?").click();
  await sees(page, "There to be found:");
  assert.doesNotMatch(await page.locator("main").textContent(), /Rude/);
  await named(page, "link", "Back to the race").click();
  await named(page, "progressbar", "Gone").waitFor();
});

test("past races come a page at a time", async ({ server, open }) => {
  const host = await server.newPlayer("Host");
  const page = await open({ player: host });
  await page.goto("/races");
  await sees(page, "are kept here");
  for (let made = 0; made < 21; made++) {
    const { id } = await host.api("POST", "/races", { size: 4, racing: false });
    for (const what of ["start", "finish"]) await host.api("POST", `/races/${id}/${what}`);
  }
  await page.reload();
  await button(page, "Show more").click();
  await soon(async () => assert.equal(await named(page, "link", /4×4/).count(), 21));
  assert.equal(await button(page, "Show more").count(), 0);
});

test("a mistyped code stays in its box, with the reason, and can be mended there", async (context) => {
  const { invite } = await classroom(context.server, []);
  const page = await context.open(phone(320));
  await page.goto("/join");
  await enterCode(page, "K7M 4OX");
  await sees(page, "never has 0, O, 1 or I");
  const wrong = (invite.short_code[0] === "A" ? "B" : "A") + invite.short_code.slice(1);
  await enterCode(page, wrong);
  await sees(page, "No open race has this code.");
  assert.equal(await named(page, "textbox", "Code or link").inputValue(), wrong);
  await assertAccessible(page);
  await page.goto(`/join/${wrong}`);
  await sees(page, "No open race has this code.");
  await enterCode(page, ` ${invite.short_code.toLowerCase().replace(/.../, "$& – ")}.`);
  await sees(page, "its host can replay your game");
  await button(page, "Join the race").waitFor();
});

test("on a narrow phone the full table breaks a name only between its words", async ({ server, open }) => {
  const { teacher, path, teacherDoes } = await classroom(server, ["Bartholomew", "Maximiliane Konstantinopoulos"]);
  await teacherDoes("start");
  await teacherDoes("finish");
  const page = await open({ player: teacher, ...phone(320, 568) });
  await page.goto(`${path}?view=everyone`);
  const linesOf = (name) => name.offsetHeight / Number.parseFloat(getComputedStyle(name).lineHeight);
  const lines = async (name) => Math.round(await page.getByText(name).and(page.locator(".grow")).evaluate(linesOf));
  await soon(async () => assert.deepEqual([await lines("Bartholomew"), await lines("Maximiliane")], [1, 2]));
});

test("a lost reply on opening the lobby makes one race, and the next order another", async ({ server, open }) => {
  const player = await server.newPlayer("Teacher");
  const page = await open({ player });
  await page.route(/\/api\/v1\/races$/, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  for (const races of [1, 2]) {
    await page.goto("/");
    await button(page, /^Race/).click();
    if (races === 1) {
      await button(page, "Open the lobby").click();
      await page.locator("dialog .callout.bad").waitFor();
    }
    await button(page, "Open the lobby").click();
    await named(page, "heading", "Race lobby").waitFor();
    assert.equal((await player.api("GET", "/races")).races.length, races);
  }
});

test("only the host is advised about the server's address, and the QR code stays on a projector", async (context) => {
  const { teacher, pupils, path } = await classroom(context.server, ["Ana"]);
  const host = await context.open({ player: teacher, viewport: { width: 1024, height: 768 } });
  const pupil = await context.open({ player: pupils[0] });
  for (const page of [host, pupil]) {
    await page.goto(path);
    await page.locator(".qr").waitFor();
  }
  await sees(host, /^--listen/);
  const { y, height } = await host.locator(".qr").boundingBox();
  assert.ok(y + height <= 768, `it ends at ${y + height}`);
  assert.doesNotMatch(await allWords(pupil), /--listen/);
});

test("Home tells a pupil that their race is on, for as long as it is", async (context) => {
  const { pupils, teacherDoes } = await classroom(context.server, ["Ana"]);
  const page = await context.open({ player: pupils[0], ...phone() });
  await page.goto("/");
  await sees(page, "Waiting to start");
  await teacherDoes("start");
  await named(page, "heading", "The race is on").waitFor();
  assert.equal(await named(page, "link", "Go to your board").getAttribute("href"), `/games/${await pupils[0].game()}`);
  assert.equal(await button(page, /^Delete/).count(), 0);
  await assertAccessible(page);
  await teacherDoes("finish");
  await named(page, "link", /Continue$/).waitFor();
});
