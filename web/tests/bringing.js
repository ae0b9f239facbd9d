// Ways to bring a puzzle to a page, and to see what became of it.

import assert from "node:assert/strict";
import { soon } from "./harness.js";
import { boardDigits, named } from "./suite.js";

export const rows = (grid) => grid.match(/.{9}/g).join("\n");
export const showsGrid = (scope, grid) => soon(async () => assert.equal(await boardDigits(scope), grid));

/** Pastes a text or drops it as a file, each with the stray companion that real programs add. */
export const bring = (page, how, text) =>
  page.evaluate(
    ([how, text]) => {
      const data = new DataTransfer();
      data.setData("text/plain", how === "paste" ? text : "/puzzles.txt");
      data.items.add(new File([how === "paste" ? "a picture of the cells" : text], "puzzles"));
      const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      document.body.dispatchEvent(how === "paste" ? new ClipboardEvent(how, init) : new DragEvent(how, init));
    },
    [how, text],
  );

export const EMPTY = "0".repeat(81);

/** A grid with some cells changed, given as `{cell: digit}`. */
export const changed = (grid, digits) => [...grid].map((digit, cell) => digits[cell] ?? digit).join("");

/** Opens a page, and waits until it is there to be typed or pasted on. */
export async function visit(page, path) {
  await page.goto(path);
  await page.locator("main h1").waitFor({ state: "attached" });
  return page;
}

export const cell = (scope, index) => scope.getByRole("gridcell").nth(index);

/** The cells whose names match. */
export const cellsNamed = (scope, pattern) =>
  scope
    .getByRole("gridcell")
    .evaluateAll((cells) => cells.map((each) => each.ariaLabel))
    .then((names) => names.flatMap((name, index) => (pattern.test(name) ? [index] : [])));

export const chooseFile = (page, text) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name: "puzzles", mimeType: "text/plain", buffer: Buffer.from(text) });

export const typeAs = (page, layer) => named(page, "radio", layer).click();

/** Waits until all of `upper` is above `lower`. */
export const isAbove = (upper, lower) =>
  soon(async () => {
    const [{ y, height }, below] = [await upper.boundingBox(), await lower.boundingBox()];
    assert.ok(y >= 0 && y + height <= below.y, `${upper} ends at ${y + height}, and ${lower} begins at ${below.y}`);
  });

/** Waits until all of it is on the screen with nothing over its middle, without scrolling. */
export const inSight = (target) =>
  soon(async () => {
    const seen = await target.evaluate((element) => {
      const { top, bottom, left, right } = element.getBoundingClientRect();
      const uncovered = element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
      return scrollY === 0 && top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth && uncovered;
    });
    assert.ok(seen, `${target} is out of sight`);
  });
