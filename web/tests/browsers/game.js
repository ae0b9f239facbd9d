// Plays the game that is on a phone's screen.

import assert from "node:assert/strict";
import { PUZZLE, seatOf } from "../game.js";
import { soon } from "../harness.js";
import { post } from "./in-page.js";

const placeOf = (cell) => `^Row ${Math.floor(cell / 9) + 1}, column ${(cell % 9) + 1}, `;

/** Waits for a board, and gives the ways to play on it. */
export async function boardOn(phone) {
  const board = {
    box: (cell) => phone.find("gridcell", new RegExp(placeOf(cell))),
    /** Waits until a cell's name, after its row and column, is `words`. */
    says: (cell, words) => phone.find("gridcell", new RegExp(`${placeOf(cell)}${words}$`)),
    async pick(cell) {
      await phone.tap("gridcell", new RegExp(placeOf(cell)));
      // A busy machine can stretch a tap into a long press, which in a game also opens the cell's menu.
      const opensMenu = await phone.run(() => window.watched.long && location.pathname.startsWith("/games/"));
      if (opensMenu) await phone.find("menu", /./).then(phone.escape);
    },
    async enter(cell, digit) {
      await board.pick(cell);
      await phone.press(digit);
    },
    digits: () =>
      phone.run(() =>
        [...document.querySelectorAll("[role=gridcell]")]
          .map((cell) => cell.getAttribute("aria-label").match(/column \d, (\d)/)?.[1] ?? "0")
          .join(""),
      ),
    sign: (word) =>
      soon(async () => assert.equal(await phone.run(() => document.querySelector(".sign").textContent), word)),
  };
  await board.box(80);
  return board;
}

/** A new game, open and connected through `url`. The first one in a test signs a new player in. */
export async function play(context, { url = context.server.url, puzzle = PUZZLE, showsRules = false } = {}) {
  const { phone } = context;
  context.player ??= await signIn(context);
  const { id } = await context.player.api("POST", "/games", { puzzle });
  const seat = seatOf(context.player, id);
  await phone.go(url + seat.path);
  if (showsRules) await phone.press("Got it");
  const board = await boardOn(phone);
  await board.sign("Saved");
  // The player's settings come in a reply of their own.
  await soon(async () => assert.ok(await phone.run(() => localStorage.getItem("ninefold.player.v1"))));
  return { ...seat, ...board };
}

async function signIn({ server, phone }) {
  const player = await server.newPlayer();
  await phone.go(server.url);
  await phone.find("button", "New game");
  await phone.run(post, "/sign-in", { token: player.token });
  return player;
}

/** The phone's player, with a key of their own for the test to ask the server with. */
export async function playerOn({ server, phone }) {
  const { token } = await phone.run(post, "/players/me/devices", { label: "test" });
  return server.playerOf(token);
}

export const workerInControl = (phone) =>
  soon(async () => assert.ok(await phone.run(() => !!navigator.serviceWorker.controller), "no service worker"));
