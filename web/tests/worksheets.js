// What the tests of worksheets share.

import { sees } from "./suite.js";

/** Waits for the sheet to be whole, with so many puzzles. */
export const whole = (page, count) => sees(page, new RegExp(`^${count} puzzles? on `));

export async function openSheet(page, query) {
  await page.goto(`/worksheets?${query}`);
  await whole(page, new URLSearchParams(query).get("count") ?? 4);
}

/** Each puzzle's drawing. */
export const boardsOn = (page) =>
  page.locator(".paper-puzzle > .picture").evaluateAll((boards) => boards.map((board) => board.innerHTML));

/** The 81 digits that each picture shows, read from where they are drawn. */
export const digitsOf = (pictures) =>
  pictures.evaluateAll((all) =>
    all.map((picture) => {
      const cells = Array(81).fill("0");
      for (const text of picture.querySelectorAll(".picture-givens, .picture-entries")) {
        const [x, y] = ["x", "y"].map((axis) => text.getAttribute(axis).split(" "));
        for (const [at, digit] of [...text.textContent].entries())
          cells[9 * Math.floor(y[at] / 100) + Math.floor(x[at] / 100)] = digit;
      }
      return cells.join("");
    }),
  );

/** How many pages Chromium prints, with background graphics off. The margin is its dialog's own. */
export async function printedPages(page, { side = "0.4in", ...options }) {
  const pdf = await page.pdf({ margin: { top: side, bottom: side, left: side, right: side }, ...options });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
}
