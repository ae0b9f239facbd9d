// Inviting people to a board.

import assert from "node:assert/strict";
import { invite, newGame } from "./game.js";
import { phone, soon } from "./harness.js";
import { EASY, MARKUP } from "./puzzles.js";
import { assertAccessible, browserTests, button, fromMenu, named, openedGame, sees } from "./suite.js";

const test = browserTests();

async function joinAs(page, link, name, accept) {
  await page.goto(link);
  await named(page, "textbox", "Your name").fill(name);
  await button(page, accept).click();
  return openedGame(page);
}

test("a guest gives a name and is playing; the owner removes them and revokes the link", async ({ server, open }) => {
  const owner = await server.newPlayer();
  const game = await owner.api("POST", "/games", { puzzle: EASY.givens });
  const [page, guest] = [await open({ player: owner }), await open(phone())];
  await page.goto(`/games/${game.id}`);
  await fromMenu(page, "Invite");
  await named(page, "textbox", "Your name").fill("Owner");
  await button(page, "Make a link").click();
  const link = await named(page, "textbox", "Invitation link").inputValue();

  await guest.goto(link);
  await sees(guest, "Owner invites you to solve together");
  await assertAccessible(guest);
  assert.equal((await joinAs(guest, link, MARKUP, "Join the game")).you.role, "player");

  await button(page, `Remove ${MARKUP}`).waitFor();
  await assertAccessible(page);
  await button(page, `Remove ${MARKUP}`).click();
  await button(page, "Remove").click();
  await soon(async () => assert.equal((await owner.api("GET", `/games/${game.id}`)).players.length, 1));
  await button(page, "Revoke all links").click();
  await button(page, "Make a link").waitFor();
  await guest.goto(link);
  await sees(guest, "This invitation does not work");
});

test("a link to watch makes a spectator, who can leave", async ({ server, open }) => {
  const owner = await server.newPlayer(MARKUP);
  const game = await owner.api("POST", "/games", { puzzle: EASY.givens });
  await owner.api("POST", `/games/${game.id}/invites`, { role: "player" });
  const [page, guest] = [await open({ player: owner }), await open()];
  await page.goto(`/games/${game.id}`);
  await fromMenu(page, "Invite");
  await named(page, "radio", "To watch").check();
  await button(page, "Make a link").click();
  const link = await named(page, "textbox", "Invitation link").inputValue();

  assert.equal((await joinAs(guest, link, "Watcher", "Watch the game")).you.role, "spectator");
  await fromMenu(guest, "Players");
  await sees(guest.getByRole("dialog"), MARKUP);
  await button(guest, "Leave this game").click();
  await button(guest, "Leave").click();
  await button(guest, "New game").waitFor();
  assert.equal((await owner.api("GET", `/games/${game.id}`)).players.length, 1);
});

test("a guest who has inherited a board unawares leaves it to the others, from home or from the game", async (context) => {
  const { server, open } = context;
  const ways = {
    home: async (page) => {
      await page.goto("/");
      await button(page, /^Leave:/).click();
    },
    game: async (page, path) => {
      await page.goto(path);
      await fromMenu(page, "Players");
      await button(page, "Leave this game").click();
    },
  };
  for (const askToLeave of Object.values(ways)) {
    const owner = await newGame(server);
    const [heir, other] = [await invite(server, owner, "Heir"), await invite(server, owner, "Other")];
    const page = await open({ player: heir.player });
    await askToLeave(page, owner.path);
    await owner.player.api("DELETE", "/players/me");
    await heir.stored((game) => game.you.role, "owner");
    await button(page, "Leave").click();
    await other.stored((game) => [game.you.role, game.players.length], ["owner", 1]);
  }
});

test("a right-to-left name does not reorder the words around it", async ({ server, open }) => {
  const name = "שלום!";
  const owner = await newGame(server, { name });
  const { url } = await owner.player.api("POST", `${owner.path}/invites`, { role: "player" });
  /** The first characters of the name, its last, and the next outside it, from left to right. */
  const order = (heading) =>
    heading.evaluate((element) => {
      const node = element.firstChild;
      const leftOf = (at) => {
        const range = document.createRange();
        range.setStart(node, at);
        range.setEnd(node, at + 1);
        return range.getBoundingClientRect().left;
      };
      const end = node.data.indexOf("!");
      const places = {
        first: node.data.indexOf("ש"),
        last: end,
        next: end + 1 + node.data.slice(end + 1).search(/[a-z.]/),
      };
      return Object.keys(places).sort((a, b) => leftOf(places[a]) - leftOf(places[b]));
    });
  const page = await open({ player: owner.player });
  for (const path of ["/", url]) {
    await page.goto(path);
    assert.deepEqual(await order(named(page, "heading", /שלום/)), ["last", "first", "next"], path);
  }
});
