// Ways to draw on the import page's board, and to see what became of it.

import { button, named } from "./suite.js";
import { finger } from "./touch.js";

/** The rules that the page's address holds. */
export const draftRules = (page) => JSON.parse(new URLSearchParams(new URL(page.url()).hash.slice(1)).get("rules"));

/** Takes a tool from the list of all. */
export async function takeTool(page, name) {
  await button(page, "More").press("Enter");
  await button(page.getByRole("dialog"), name).press("Enter");
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

/** A finger or the mouse. A place is a cell, or `[x, y]` in cells. A drag reports one point for each place, as a flick does. */
export async function handOn(page, touch) {
  const { mouse } = page;
  const pointer = touch
    ? await finger(page)
    : {
        down: ({ x, y }) => mouse.move(x, y).then(() => mouse.down()),
        move: ({ x, y }) => mouse.move(x, y),
        up: () => mouse.up(),
      };
  return async (...places) => {
    const { x, y, width } = await named(page, "grid", "Puzzle to import").getByRole("gridcell").first().boundingBox();
    const [first, ...rest] = places
      .map((place) => (Array.isArray(place) ? place : [(place % 9) + 0.5, Math.floor(place / 9) + 0.5]))
      .map(([across, down]) => ({ x: x + across * width, y: y + down * width }));
    await pointer.down(first);
    for (const point of rest) await pointer.move(point);
    await pointer.up();
  };
}

const apart = (a, b) => Math.hypot((a % 9) - (b % 9), Math.floor(a / 9) - Math.floor(b / 9));

/** The strokes for a cage: the longest drag that meets no cell twice, and a tap for each cell that it leaves. */
export function strokesFor(cells) {
  const longest = (paths) => paths.reduce((best, path) => (path.length > best.length ? path : best));
  const from = (path) => {
    const next = cells.filter((cell) => !path.includes(cell) && apart(cell, path.at(-1)) < 1.5);
    return longest([path, ...next.map((cell) => from([...path, cell]))]);
  };
  const drag = longest(cells.map((cell) => from([cell])));
  return [drag, ...cells.filter((cell) => !drag.includes(cell)).map((cell) => [cell])];
}
