// Makes the pictures in docs/images from a running game.
// Needs `cargo build` (or the binary's path in NINEFOLD) and `npm ci` in web/.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { asAtSchool, classroom } from "../web/tests/classroom.js";
import { invite, join, newGame } from "../web/tests/game.js";
import { BINARY, launchBrowser, openPage, phone, startServer } from "../web/tests/harness.js";
import { EASY, enter, HARD, play, rightDigits } from "../web/tests/puzzles.js";
import { button, named } from "../web/tests/suite.js";
import { joinVariant, newVariant } from "../web/tests/variant-game.js";

const LAPTOP = { viewport: { width: 1100, height: 700 } };

const server = await startServer();
const browser = await launchBrowser();
const context = { server, open: (options) => openPage(browser, server, options) };

async function save({ page }, name) {
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.activeElement.blur());
  const path = fileURLToPath(new URL(`../docs/images/${name}.png`, import.meta.url));
  await page.screenshot({ path, animations: "disabled" });
  console.log(path);
}

/** Plays as a person would, in the order of the logic: at most `limit` singles, and none after a harder step. */
async function playSingles(seat, puzzle, limit = 81) {
  const { steps } = await seat.player.api("POST", "/puzzles/explain", { puzzle });
  const harder = steps.findIndex((step) => step.place.length === 0);
  const singles = steps.slice(0, Math.min(limit, harder < 0 ? limit : harder));
  const commands = singles.map(({ place: [{ cell, digit }] }) => enter(cell, digit));
  await play(seat.player, seat, commands);
  return steps.slice(singles.length);
}

async function phoneWithHint() {
  const seat = await newGame(server, { puzzle: HARD.givens });
  await playSingles(seat, HARD.givens);
  const ui = await join(context, seat, { ...phone(390, 700), deviceScaleFactor: 1.5 });
  await ui.press("Hint", "Explain", "Next part");
  await button(ui.page, "Apply").waitFor();
  await ui.sign("Saved");
  await save(ui, "phone-hint");
}

async function phoneWithKiller() {
  const order = "generate --variant killer --difficulty easy --seed 3 --to ninefold".split(" ");
  const puzzle = `${execFileSync(BINARY, order, { stdio: "pipe" })}`;
  const seat = await newVariant(server, { puzzle });
  const { steps } = await seat.player.api("POST", "/puzzles/explain?rules=any", { puzzle });
  const placed = steps.flatMap((step) => step.place).slice(0, 22);
  const commands = placed.map(({ cell, digit }) => enter(cell, digit));
  await play(seat.player, seat, commands);
  const isOpen = (cell) => !placed.some((each) => each.cell === cell);
  const cage = seat.game.rules.rules.find(({ cells }) => cells.length === 3 && cells[0] > 27 && cells.every(isOpen));
  await seat.apply({ type: "select", cells: [cage.cells[0]] });
  const ui = await joinVariant(context, seat, { ...phone(390, 700), deviceScaleFactor: 1.5 }, { reading: true });
  await ui.sign("Saved");
  await save(ui, "phone-killer");
}

async function gallery() {
  const page = await context.open(LAPTOP);
  await page.goto("/");
  await button(page, /^Kinds/).click();
  await named(page, "radio", "Killer").check();
  await page.waitForLoadState("networkidle");
  await save({ page }, "gallery");
}

async function desktopWithTools() {
  const seat = await newGame(server, { puzzle: HARD.givens, settings: { showCandidates: true } });
  const [next] = await playSingles(seat, HARD.givens);
  await seat.apply({ type: "mark", marker: 2, cells: next.cells });
  await seat.apply({ type: "select", cells: [next.eliminate[0].cell] });
  const ui = await join(context, seat, { ...LAPTOP, colorScheme: "dark" });
  await ui.press(`Highlight ${next.eliminate[0].digit}`);
  await save(ui, "desktop-tools");
}

async function sharedBoard() {
  const owner = await newGame(server, { puzzle: EASY.givens, name: "Host" });
  const seats = [owner, await invite(server, owner, "Friend"), await invite(server, owner, "Guest")];
  const rest = await playSingles(owner, EASY.givens, 14);
  const empty = rest.map((step) => step.place[0].cell).sort((a, b) => a - b);
  const views = [];
  for (const [index, seat] of seats.entries()) {
    await seat.apply({ type: "select", cells: [empty[[14, 6, 25][index]]] });
    views.push(await join(context, seat, LAPTOP));
  }
  await views[0].page.getByRole("gridcell", { name: /selected by Guest/ }).waitFor();
  await save(views[0], "shared-board");
}

async function projector() {
  const names = ["Ada", "Sam", "Mei", "Sam", "Omar", "Ines", "Kofi", "Lena", "Raj", "Noor", "Tom", "Yuki"];
  const { teacher, pupils, path, teacherDoes } = await classroom(server, names, { puzzle: EASY });
  await teacherDoes("start");
  for (const [seat, pupil] of pupils.entries()) await pupil.plays(rightDigits(EASY).slice(0, 38 - 3 * seat));
  const page = await context.open({ player: teacher, viewport: { width: 1280, height: 720 } });
  await asAtSchool(page, server);
  await page.goto(path);
  await named(page, "img", "QR code of the link").waitFor();
  await save({ page }, "projector");
}

try {
  for (const picture of [phoneWithHint, phoneWithKiller, gallery, desktopWithTools, sharedBoard, projector])
    await picture();
} finally {
  await browser.close();
  await server.stop();
}
