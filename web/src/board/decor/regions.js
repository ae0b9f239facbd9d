// The walls between regions: boxes of any shape, or a jigsaw's pieces.

import { text } from "../../words/clues.js";
import { NO_RULE } from "./artwork.js";
import { cellsAt, centreOf, label, letterOf, meanOf, moved, path, SIDE, through, turned, WAYS } from "./geometry.js";
import { outlineOf, partsOf } from "./outline.js";

/** @import {Artwork} from "./artwork.js" */

/** Walls cannot show that the parts of a region belong together, so they share a shade and a letter. @param {Artwork} art @param {number[][]} regions */
function tieParts(art, regions) {
  const scattered = regions.map((cells) => partsOf(cells.map(centreOf))).filter((parts) => parts.length > 1);
  for (const [number, parts] of scattered.entries()) {
    const lasts = parts.map((part) => part[part.length - 1]);
    const letter = letterOf(number).toLowerCase();
    art.add(NO_RULE, {
      tone: "shade",
      under: [path("wash", outlineOf(parts.flat(), 0), { "--hue": 40 + 137 * number })],
      over: lasts.map((centre) => label("tag", moved(centre, [38, 36]), letter, 19 * art.fine)),
    });
    art.keepClear(
      lasts.flatMap((centre) => cellsAt(centre, art.size)),
      { after: 17 },
    );
  }
}

/** @param {Artwork} art @returns {SVGElement} The walls, which lie between the grid's lines and the selection. */
export function drawRegions(art) {
  const { cells, houses, size } = art.layout;
  const lines = [...houses.row, ...houses.column].map(String);
  // A board with no boxes has its rows for regions.
  const regions = houses.box.every((region) => lines.includes(`${region}`)) ? [] : houses.box;
  const regionOf = (/** @type {number} */ cell) => regions.findIndex((region) => region.includes(cell));
  if (art.rules.regions && regions.length) {
    for (const cell of cells) art.say(NO_RULE, [cell], text.region({ number: regionOf(cell) + 1 }));
    tieParts(art, regions);
  }
  const walls = cells.flatMap((cell) =>
    WAYS.slice(1, 3).flatMap((way) => {
      const beyond = moved(centreOf(cell), way, SIDE);
      const middle = meanOf([centreOf(cell), beyond]);
      const parted = cellsAt(beyond, size).some((other) => regionOf(other) !== regionOf(cell));
      return parted ? [through([-0.5, 0.5].map((half) => moved(middle, turned(way), half * SIDE)))] : [];
    }),
  );
  return path(art.rules.regions ? "walls jigsaw" : "walls", walls.join(""));
}
