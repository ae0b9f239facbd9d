// Races, from the lobby to the standings.

import assert from "node:assert/strict";
import { phone, soon } from "./harness.js";
import { EASY, MARKUP, play, rightDigits, wrongDigit } from "./puzzles.js";
import { assertAccessible, browserTests, button, fromMenu, named, openedGame, sees } from "./suite.js";

const test = browserTests();

async function openLobby(page, name, { racing }) {
  await page.goto("/");
  await button(page, /^Race/).click();
  await named(page, "textbox", "Your name").fill(name);
  await named(page, "switch", "I am racing too").setChecked(racing);
  await named(page, "switch", "Use my own puzzle").check();
  await named(page, "textbox", "Puzzle").fill(EASY.givens);
  await assertAccessible(page);
  await button(page, "Open the lobby").click();
  return named(page, "textbox", "Invitation link").inputValue();
}

test("three race from the lobby to the standings, and on to a rematch", async ({ server, open }) => {
  const players = [await server.newPlayer(), await server.newPlayer(), await server.newPlayer()];
  const names = ["Host", "Second", MARKUP];
  const pages = [await open({ player: players[0] })];
  const link = await openLobby(pages[0], names[0], { racing: true });
  const [host, lobby] = [pages[0], pages[0].url()];
  for (const seat of [1, 2]) {
    const page = await open({ player: players[seat], ...phone() });
    await page.goto(link);
    await named(page, "textbox", "Your name").fill(names[seat]);
    await button(page, "Join the race").tap();
    await sees(page, "Waiting for Host to start.");
    pages.push(page);
  }
  await sees(host, "3 racers");
  await assertAccessible(host);
  await button(host, "Start the race").click();
  const games = await Promise.all(pages.map(openedGame));
  assert.deepEqual(new Set(games.map((game) => game.givens)), new Set([EASY.givens]));

  const digits = rightDigits(EASY);
  await play(players[1], games[1], digits.slice(0, 5));
  await named(host, "link", new RegExp(`^Race standings: Second 5 of ${digits.length} You 0`)).waitFor();
  await assertAccessible(host);
  await named(host, "link", /^Race standings/).click();
  assert.equal(await named(host, "progressbar", "Second").getAttribute("aria-valuenow"), "5");
  await assertAccessible(host);

  // The first to finish comes last, at thirty seconds a mistake.
  const slips = Array(20)
    .fill([wrongDigit(EASY), { type: "undo" }])
    .flat();
  await play(players[0], games[0], [...slips, ...digits]);
  await play(players[2], games[2], digits);
  await play(players[1], games[1], digits.slice(5));
  await named(host, "heading", "Final standings").waitFor();
  const standings = (await host.getByRole("listitem").allInnerTexts()).map((row) => row.split("\n").slice(0, 2));
  assert.deepEqual(standings, [
    ["1st", MARKUP],
    ["2nd", "Second"],
    ["3rd", "Host (you)"],
  ]);
  await assertAccessible(host);

  await pages[1].goto(lobby);
  await button(host, "Rematch").click();
  await button(pages[1], "Join the rematch").tap();
  await sees(host, "2 racers");
  await soon(() => assert.equal(pages[1].url(), host.url()));
  assert.notEqual(host.url(), lobby);
});

test("a teacher runs a race without racing, through a restart of the server", async ({ server, open }) => {
  const [teacher, pupil] = [await open(), await open(phone())];
  await openLobby(teacher, "Teacher", { racing: false });
  assert.ok(await button(teacher, "Start the race").isDisabled());
  const code = await teacher
    .getByRole("definition")
    .getByText(/^[2-9A-Z]{3} [2-9A-Z]{3}$/)
    .textContent();
  await pupil.goto("/");
  await button(pupil, /^Enter a code/).tap();
  await named(pupil, "textbox", "Code or link").fill(code.toLowerCase());
  await button(pupil, "Continue").tap();
  await named(pupil, "textbox", "Your name").fill("Pupil");
  await button(pupil, "Join the race").tap();
  await button(teacher, "Start the race").click();
  await openedGame(pupil);
  await sees(teacher, "0 of 1 finished");

  await server.kill();
  await sees(teacher, "Reconnecting.");
  await server.start();
  await button(teacher, "Finish the race").click();
  await button(teacher, "Finish").click();
  await named(teacher, "heading", "Final standings").waitFor();
  await sees(teacher, "Nobody entered a right digit.");
});

test("someone who joins a running race goes straight to their board", async ({ server, open }) => {
  const host = await server.newPlayer("Host");
  const race = await host.api("POST", "/races", { difficulty: "easy" });
  await host.api("POST", `/races/${race.id}/start`);
  const page = await open({ player: await server.newPlayer("Late") });
  await page.goto(race.invite.url);
  await button(page, "Join the race").click();
  assert.equal((await openedGame(page)).race, race.id);
});

test("home leads back to a lobby, and a cancelled race tells those who wait in it", async ({ server, open }) => {
  const [host, racer] = [await server.newPlayer("Host"), await server.newPlayer("Racer")];
  const race = await host.api("POST", "/races", { difficulty: "easy" });
  await racer.api("POST", `/invites/${race.invite.code}/accept`);
  const [hosting, waiting] = [await open({ player: host }), await open({ player: racer })];
  await waiting.goto("/");
  await named(waiting, "link", /^Your race/).click();
  await sees(waiting, "Waiting for Host");
  await hosting.goto(`/races/${race.id}`);
  await button(hosting, "Cancel the race").click();
  await button(hosting.getByRole("dialog"), "Cancel the race").click();
  await sees(waiting, "This race is not here");
  await soon(async () => assert.deepEqual((await host.api("GET", "/races")).races, []));
});

test("the race's clock is right on a device whose own clock is an hour fast", async ({ server, open }) => {
  const host = await server.newPlayer("Host");
  const race = await host.api("POST", "/races", { difficulty: "easy" });
  await host.api("POST", `/races/${race.id}/start`);
  const page = await open({ player: host });
  await page.clock.setSystemTime(Date.now() + 3_600_000);
  await page.goto(`/races/${race.id}`);
  assert.match(await page.getByRole("timer").textContent(), /^\d:\d\d$/);
});

test("a racer can invite a guest once the race has finished, and not before", async ({ server, open }) => {
  const [host, guest] = [await server.newPlayer("Host"), await server.newPlayer("Friend")];
  const race = await host.api("POST", "/races", { difficulty: "easy" });
  const { game } = await host.api("POST", `/races/${race.id}/start`);
  const page = await open({ player: host });
  await page.goto(`/games/${game}`);
  await fromMenu(page, "Invite");
  await sees(page, "once the race has finished");
  await page.keyboard.press("Escape");

  await host.api("POST", `/races/${race.id}/finish`);
  await fromMenu(page, "Invite");
  await button(page, "Make a link").click();
  const link = await named(page, "textbox", "Invitation link").inputValue();
  await page.keyboard.press("Escape");
  await guest.api("POST", `/invites/${link.split("/").at(-1)}/accept`);
  await sees(named(page, "list", "Also on this board"), "Friend");
});

test("a class's full table fits on the host's screen, with the buttons in view", async ({ server, open }) => {
  const host = await server.newPlayer("Host");
  const { id, invite } = await host.api("POST", "/races", { puzzle: EASY.givens, racing: false });
  const racers = [];
  for (let seat = 1; seat <= 30; seat++) racers.push(await server.newPlayer(`Racer ${seat}`));
  for (const racer of racers) await racer.api("POST", `/invites/${invite.code}/accept`);
  const page = await open({ player: host });
  const assertInView = (...targets) =>
    soon(async () => {
      for (const { y, height } of await Promise.all(targets.map((target) => target.boundingBox()))) {
        assert.ok(y >= 0 && y + height <= page.viewportSize().height, `${y} + ${height}`);
      }
    });
  const list = page.locator(".race-racers");
  await page.goto(`/races/${id}`);
  await assertInView(button(page, "Start the race"), list);
  await button(page, "Start the race").click();
  await button(page, "Show everyone").click();
  await button(page, "Show the full table").click();
  for (const racer of racers)
    await play(racer, { id: (await racer.api("GET", `/races/${id}`)).game }, [wrongDigit(EASY)]);
  await soon(async () => assert.equal(await page.getByText("+0:30").count(), racers.length));
  await assertInView(button(page, "Finish the race"), list);
  await assertAccessible(page);
});
