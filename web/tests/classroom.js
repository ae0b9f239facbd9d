// A teacher who does not race, and pupils who play through the API.

import { nearlySolved, SOLUTION } from "./game.js";
import { play, rightDigits, wrongDigit } from "./puzzles.js";
import { button, named } from "./suite.js";

export const PUZZLE = { givens: nearlySolved(6), solution: SOLUTION };
export const DIGITS = rightDigits(PUZZLE);
export const SLIP = [wrongDigit(PUZZLE), { type: "undo" }];

/** A lobby with a pupil of each name in it. A pupil's `plays(commands)` is for after the start. */
export async function classroom(server, names, { racing = false, puzzle = PUZZLE } = {}) {
  const teacher = await server.newPlayer("Teacher");
  const { id, invite } = await teacher.api("POST", "/races", { puzzle: puzzle.givens, racing });
  const path = `/races/${id}`;
  const pupils = [];
  for (const name of names) {
    const pupil = await server.newPlayer(name);
    await pupil.api("POST", `/invites/${invite.code}/accept`);
    const game = async () => (await pupil.api("GET", path)).game;
    pupils.push({ ...pupil, game, plays: async (commands) => play(pupil, { id: await game() }, commands) });
  }
  return { teacher, pupils, path, invite, teacherDoes: (what) => teacher.api("POST", `${path}/${what}`) };
}

export async function enterCode(page, typed) {
  await named(page, "textbox", "Code or link").fill(typed);
  await button(page, "Continue").press("Enter");
}

export async function showEveryone(page) {
  await button(page, "Show everyone").click();
  await button(page, "Show the full table").click();
  await named(page, "link", "Projector view").waitFor();
}

/** All that the page shows, or has said to a screen reader. */
export const allWords = (page) => page.locator("body").textContent();

/** Gives the race's link a school's address, so that the page has no advice about localhost. */
export const asAtSchool = (page, server) =>
  page.route(/\/api\/v1\/races\/\w+$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      body: (await response.text()).replace(server.url, "https://sudoku.oakfield.example"),
    });
  });
