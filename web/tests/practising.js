// Opens an exercise in a page and answers it as a person would. The page is never told the answer, so these tests work
// it out from the position, through the public API.

import assert from "node:assert/strict";
import { columnOf, rowOf } from "../src/board/grid.js";
import { candidatesOf } from "../src/board/layout.js";
import { soon } from "./harness.js";
import { button, named } from "./suite.js";

/** The API's name for the exercise on a page. */
export const routeOf = (path) => path.replace("/practice/", "/exercises/");

/** An instance of an exercise's technique. */
export async function stepOf(player, { givens, values, candidates, technique }) {
  const struck = candidatesOf(values).map((mask, cell) => mask & ~candidates[cell]);
  const { steps } = await player.api("POST", "/puzzles/steps", { puzzle: givens, position: { values, struck } });
  return steps.find((step) => step.technique === technique);
}

/** Waits for an exercise to be on show in `page`, other than the one at `notPath`. */
export async function shownExercise(page, player, notPath) {
  const path = await soon(() => {
    const { pathname } = new URL(page.url());
    assert.match(pathname, /^\/practice\/[\w-]+$/);
    assert.notEqual(pathname, notPath);
    return pathname;
  });
  await button(page, "Check").waitFor();
  const route = routeOf(path);
  const exercise = await player.api("GET", route);
  const { givens, values } = exercise;
  const { solution } = await player.api("POST", "/puzzles/solve", { puzzle: givens });
  const touch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  const hit = (target) => target[touch ? "tap" : "click"]();
  const cells = page.getByRole("gridcell");
  const ui = {
    page,
    player,
    path,
    route,
    exercise,
    solution,
    cells,
    step: await stepOf(player, exercise),
    stored: () => player.api("GET", route),
    async pick(...picked) {
      for (const cell of picked) await hit(cells.nth(cell));
    },
    async press(...names) {
      for (const name of names) await hit(button(page, `${name}`));
    },
    async mark(...marks) {
      for (const { cell, digit } of marks) {
        await ui.pick(cell);
        await ui.press(digit);
      }
    },
    /** Moves the keyboard's cursor there, with no Tab first. */
    async arrowTo(cell) {
      await page.keyboard.press("ArrowDown");
      const at = Number((await page.getByRole("grid").getAttribute("aria-activedescendant")).split("-").at(-1));
      const times = (along) => (along(cell) - along(at) + 9) % 9;
      const keys = [...Array(times(rowOf)).fill("ArrowDown"), ...Array(times(columnOf)).fill("ArrowRight")];
      for (const key of keys) await page.keyboard.press(key);
    },
    /** A candidate that no technique can remove, since it belongs there. */
    rightCandidate: () => ({ cell: values.indexOf("0"), digit: Number(solution[values.indexOf("0")]) }),
    /** The cells whose names match. */
    cellsNamed: (pattern) =>
      cells
        .evaluateAll((all) => all.map((cell) => cell.ariaLabel))
        .then((names) => names.flatMap((name, cell) => (pattern.test(name) ? [cell] : []))),
    missed: () =>
      page
        .getByRole("status")
        .getByText(/^(Nearly|Not quite)\.$/)
        .waitFor(),
    ended: (verdict) => named(page, "heading", verdict).waitFor(),
  };
  return ui;
}

/** A new player's exercise, open on `device`. */
export async function practise({ server, open }, technique, device) {
  const player = await server.newPlayer();
  const page = await open({ player, ...device });
  await page.goto(`/practice?technique=${technique}`);
  return shownExercise(page, player);
}
