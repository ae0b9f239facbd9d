// A server that lets in only those who are invited, as a stranger, a guest and a removed player meet it.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { join, newGame, provisioned } from "./game.js";
import { phone, soon } from "./harness.js";
import { assertAccessible, browserTests, button, named, openedGame, playerOn, sees } from "./suite.js";
import { doubleTap } from "./touch.js";
import { openSheet } from "./worksheets.js";

const test = browserTests({ NINEFOLD_INVITE_ONLY: "true" });
const LONGEST_RETRY_MS = 5000;
const DOOR = "Sudoku, by invitation";

async function enterCode(page, code) {
  await named(page, "textbox", "Code or link").fill(code);
  await button(page, "Continue").tap();
}

async function joinAs(page, name, label) {
  await named(page, "textbox", "Your name").fill(name);
  await button(page, label).tap();
}

test("a stranger's home page asks for a code, and a race's short code lets them into the race", async (context) => {
  const teacher = await context.server.newPlayer("Teacher");
  const race = await teacher.api("POST", "/races", { difficulty: "easy" });
  const page = await context.open(phone(320));
  await page.goto("/");
  await sees(page, DOOR);
  await assertAccessible(page);
  await enterCode(page, race.invite.short_code.toLowerCase());
  await joinAs(page, "Mia", "Join the race");
  await page.waitForURL(`**/races/${race.id}*`);
  const { racers } = await teacher.api("GET", `/races/${race.id}`);
  assert.deepEqual(racers.map(({ name }) => name).sort(), ["Mia", "Teacher"]);
});

test("the host's link makes one player of a double tap, and is then spent for others only", async ({
  server,
  open,
}) => {
  const link = await server.players("invite", "--people", "1");
  const page = await open(phone());
  await page.goto(link);
  await named(page, "textbox", "Your name").fill("Grandma");
  await assertAccessible(page);
  await doubleTap(button(page, "Start playing"));
  await button(page, "New game").waitFor();
  await named(page, "heading", "Welcome, Grandma.").waitFor();
  assert.equal((await playerOn(page)).name, "Grandma");
  const tomorrow = await page.context().newPage();
  await tomorrow.goto("/");
  await named(tomorrow, "heading", "Welcome back, Grandma.").waitFor();
  await page.goto(link);
  await sees(page, "You are a player here already.");

  const other = await open();
  await other.goto(link);
  await sees(other, "This invitation does not work");
});

test("a member gets back in at the door with a key, and with the host's recovery link", async ({ server, open }) => {
  const member = await server.newPlayer("Ada");
  const page = await open(phone());
  await page.goto("/");
  await sees(page, DOOR);
  await button(page, "Get my games back").tap();
  await named(page, "textbox", "Code or key").fill(member.token);
  await button(page.getByRole("dialog"), "Sign in").tap();
  await button(page, "New game").waitFor();
  assert.equal((await playerOn(page)).id, member.id);

  const other = await open(phone());
  await other.goto("/");
  await enterCode(other, await server.players("recover", member.id));
  await button(other, "Link this device").tap();
  await soon(async () => assert.equal((await playerOn(other)).id, member.id));
});

test("what needs a player leads a stranger to the door after one try, and Back leads away", async ({ open }) => {
  const page = await open(phone());
  let tries = 0;
  page.on("request", (request) => request.url().endsWith("/api/v1/players") && tries++);
  await page.goto("/learn");
  await page.goto("/practice");
  await sees(page, DOOR);
  await page.goBack();
  await page.waitForURL("**/learn");
  assert.equal(tries, 1);
});

test("a worksheet says that it needs an invitation, and its QR code's puzzle waits for one", async (context) => {
  const page = await context.open(phone());
  await openSheet(page, "variant=killer&size=6&count=1&seed=3");
  await sees(page, "This site is by invitation.");
  const link = await named(page, "link", "Scan to play puzzle 1").getAttribute("href");
  await page.goto(link);
  await button(page, "Play this puzzle").tap();
  await sees(page, DOOR);
  await page.reload();
  await enterCode(page, await context.server.players("invite"));
  await joinAs(page, "Kid", "Start playing");
  await page.waitForURL(link);
  await button(page, "Play this puzzle").tap();
  assert.equal((await openedGame(page)).variant, "killer");
});

test("a lobby is told when its code is withdrawn, and a newcomer before they type a name", async (context) => {
  const teacher = await context.server.newPlayer("Teacher");
  const { id, invite } = await teacher.api("POST", "/races", { racing: false });
  const [lobby, page] = [await context.open({ player: teacher }), await context.open(phone())];
  await lobby.goto(`/races/${id}`);
  await sees(lobby, "Nobody has joined yet.");
  await context.server.players("withdraw");
  await sees(lobby, "To let in newcomers, make a new race.");
  await page.goto(`/join/${invite.short_code}`);
  await named(page, "heading", "This invitation lets nobody new in").waitFor();
});

test("a removed player's browser stops sending, and comes back only by a new link", async (context) => {
  const { server } = context;
  const [friend, rude] = [await newGame(server), await newGame(server)];
  const invite = () => friend.player.api("POST", `${friend.path}/invites`, { role: "player" });
  const old = await invite();
  const game = await join(context, rude, phone());
  const { page } = game;
  await provisioned(page);
  await page.context().setOffline(true);
  await game.solveCells(1);
  await server.players("remove", rude.player.id, "--yes");
  await soon(() => assert.rejects(rude.player.api("GET", "/games"), { status: 401 }));
  await page.context().setOffline(false);
  await game.sign("Signed out");

  const streams = [];
  page.on("request", (request) => request.url().includes("/events") && streams.push(request.url()));
  await sleep(LONGEST_RETRY_MS);
  assert.deepEqual(streams, []);

  await page.goto("/");
  await sees(page, "If whoever runs this site has removed you");
  const sent = [];
  page.on("request", (request) => request.url().endsWith("/apply-batch") && sent.push(request.url()));
  await button(page, "Sign in").tap();
  await button(page, "Carry on as a new player").tap();
  await sees(page, "A new player needs an invitation here.");
  await button(page, "Close").tap();
  await button(page, /Enter a code/).tap();
  await enterCode(page, old.url);
  await joinAs(page, "Back again", "Join the game");
  await button(page, "Carry on as a new player").tap();
  await sees(page, "lets nobody new in any more");
  assert.deepEqual(sent, []);

  await page.goto((await invite()).url);
  await joinAs(page, "Forgiven", "Join the game");
  await button(page, "Carry on as a new player").tap();
  assert.equal((await openedGame(page)).players.at(-1).name, "Forgiven");
});
