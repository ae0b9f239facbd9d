// Opens a game in a page and plays it as a person would, for the game's tests and its benchmark.

import assert from "node:assert/strict";
import { soon } from "./harness.js";
import { blanksOf } from "./puzzles.js";
import { button, named } from "./suite.js";

/** The solver page's default. Cells 1 and 2 have the candidates 2 and 3; cell 3 has 3, 4 and 9. */
export const PUZZLE = "800017060407065000905080310300200001070000040500004008086070504000540206050620009";
export const SOLUTION = "823917465417365892965482317348296751672851943591734628286179534139548276754623189";

/** The puzzle with only its first `count` blanks left to fill. */
export const nearlySolved = (count) =>
  [...SOLUTION].map((digit, cell) => (blanksOf(PUZZLE).slice(0, count).includes(cell) ? 0 : digit)).join("");

/** A new player and their game, with no page yet. */
export async function newGame(server, { name, settings, ...wish } = {}) {
  const player = await server.newPlayer(name, settings);
  const { id } = await player.api("POST", "/games", { puzzle: PUZZLE, ...wish });
  return seatOf(player, id);
}

/** One player's access to a game through the API. */
export function seatOf(player, id) {
  const path = `/games/${id}`;
  return {
    player,
    id,
    path,
    apply: (command) => player.api("POST", `${path}/apply`, command),
    /** Waits until what `pick` takes from the server's game is `expected`. */
    stored: (pick, expected) => soon(async () => assert.deepEqual(pick(await player.api("GET", path)), expected)),
    /** The types of the logged commands that changed the board. */
    edits: async () =>
      (await player.api("GET", `${path}/log`)).entries.filter((e) => e.changes.length).map((e) => e.command.type),
  };
}

/** Seats a new player, or spectator, at `owner`'s game. */
export async function invite(server, owner, name, role = "player") {
  const { code } = await owner.player.api("POST", `${owner.path}/invites`, { role });
  const guest = await server.newPlayer(name);
  await guest.api("POST", `/invites/${code}/accept?rules=any`);
  return seatOf(guest, owner.id);
}

/** Keeps every announcement, since the page removes them after a while. It runs in the page. */
function recordAnnouncements() {
  globalThis.announced = [];
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      if (target.ariaLive) globalThis.announced.push(...[...addedNodes].map((node) => node.textContent));
    }
  }).observe(document, { childList: true, subtree: true });
}

/** Shows a seat's game in `page`. */
export async function show(page, seat) {
  await page.addInitScript(recordAnnouncements);
  await page.goto(seat.path);
  const cells = page.getByRole("gridcell");
  await cells.first().waitFor();
  const touch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  const hit = (target, options) => target[touch ? "tap" : "click"](options);
  const ui = {
    ...seat,
    page,
    cells,
    item: (name) => named(page, "menuitem", name),
    pick: (cell, options) => hit(cells.nth(cell), { force: true, ...options }),
    async press(...names) {
      for (const name of names) await hit(button(page, name instanceof RegExp ? name : `${name}`));
    },
    async type(...keys) {
      for (const key of keys) await page.keyboard.press(`${key}`);
    },
    async enter(cell, digit) {
      await ui.pick(cell);
      await ui.press(digit);
    },
    /** Enters the digits that PUZZLE has in those cells. */
    async solveCells(...blanks) {
      for (const cell of blanks) await ui.enter(cell, SOLUTION[cell]);
    },
    async centreOf(cell) {
      const { x, y, width } = await cells.nth(cell).boundingBox();
      return { x: x + width / 2, y: y + width / 2, width };
    },
    /** Waits until a cell's name, after its row and column, is `words`. */
    says: (cell, words) =>
      soon(async () =>
        assert.equal((await cells.nth(cell).getAttribute("aria-label")).replace(/^.*?, .*?, /, ""), words),
      ),
    /** Waits until exactly the `expected` cells match a CSS selector. */
    cellsWith: (selector, expected) =>
      soon(async () => {
        const found = await cells.evaluateAll(
          (all, css) => all.flatMap((cell, at) => (cell.matches(css) ? [at] : [])),
          selector,
        );
        assert.deepEqual(found, expected);
      }),
    selected: (expected) => ui.cellsWith("[aria-selected=true]", expected),
    sign: (word) => page.locator(".sign").getByText(word, { exact: true }).waitFor(),
    announcements: () => page.evaluate(() => globalThis.announced.join("\n")),
    hears: (pattern) => soon(async () => assert.match(await ui.announcements(), pattern)),
    /** Headless tabs are always visible, so this stands in for switching tabs. */
    setHidden: (hidden) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, hidden),
  };
  return ui;
}

/** Shows a seat's game on a device of its own, and waits until it is connected. */
export async function join({ open }, seat, device) {
  const ui = await show(await open({ player: seat.player, ...device }), seat);
  await ui.sign("Saved");
  // The player's settings come in a reply of their own.
  await ui.page.waitForFunction(() => localStorage.getItem("ninefold.player.v1"));
  return ui;
}

/** A new game, open on `device`. */
export const play = async (context, device, options) => join(context, await newGame(context.server, options), device);

/** The puzzles that a page keeps ready. */
export const ready = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("ninefold.ready.v1")) ?? []);

/** Waits until a game's page has fetched what it keeps for an outage. */
export const provisioned = (page) =>
  page.waitForFunction(() => {
    const fetched = performance.getEntriesByType("resource").map(({ name }) => name);
    return ["ending.css", "tools.css", "palette.css", "colours.css", "hint.css", "home.css"].every((file) =>
      fetched.some((url) => url.endsWith(file)),
    );
  });
