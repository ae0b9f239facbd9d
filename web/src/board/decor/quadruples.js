// Quadruples: a circle where cells meet, with the digits that they must hold.

import { wayOf } from "../../wording/clues.js";
import { digitList } from "../../wording/common.js";
import { text } from "../../words/clues.js";
import { centreOf, circle, distance, label, meanOf, moved, path, SIDE, through } from "./geometry.js";

/** @param {import("./artwork.js").Artwork} art */
export function draw(art) {
  const quadruples = art.each("quadruple");
  const radius = 26 * art.fine;
  /** Three cells round a corner meet there too. @param {number[]} cells */
  const middleOf = (cells) =>
    meanOf([Math.min, Math.max].map((end) => [0, 1].map((axis) => end(...cells.map((cell) => centreOf(cell)[axis])))));
  const spots = quadruples.map(([{ cells }]) => `${middleOf(cells)}`);

  for (const [at, [{ cells, digits }, index]] of quadruples.entries()) {
    const middle = middleOf(cells);
    const sharing = spots.flatMap((spot, other) => (spot === spots[at] ? [other] : []));
    const centre = moved(middle, [2 * radius, 0], sharing.indexOf(at) - (sharing.length - 1) / 2);
    const rows = digits.length > 2 ? [digits.slice(0, 2), digits.slice(2)] : [digits];
    const size = (rows.length > 1 ? 21.5 : 26) * art.fine;
    // They stand a little apart, or 1 and 2 would read as twelve.
    const print = rows.flatMap((row, line) =>
      row.map((digit, place) => {
        const offset = [0.84 * (place - (row.length - 1) / 2), 0.9 * (line - (rows.length - 1) / 2)];
        return label("", moved(centre, offset, size), `${digit}`, size);
      }),
    );
    const far = cells.map(centreOf).filter((other) => distance(middle, other) > 0.75 * SIDE);
    art.add(index, {
      under: far.map((other) => path("tie", through([middle, other]))),
      over: [circle("dot", centre, radius), ...print],
      alarm: moved(centre, [radius + 10, 0]),
    });
    for (const cell of cells) {
      const [across, down] = moved(middle, centreOf(cell), -1);
      art.say(index, [cell], text.quadruple({ ...digitList(digits), side: text.side[wayOf(down, across)] }));
      art.keepClearTowards(cell, [across, down], 0.6 * radius);
      if (across < 0 && down < 0) art.cells[cell].heading.width = radius - 2;
    }
  }
}
