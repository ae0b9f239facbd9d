// Indexers: a tinted cell, marked towards where its digit points. That is along its row, down its column, or round its box.

import { text } from "../../words/clues.js";
import { box, centreOf, moved, path, SIDE, through, turned, WAYS } from "./geometry.js";

const [UP, RIGHT, DOWN, LEFT] = WAYS;
const LOOKS = {
  column_indexer: { hue: 25, ways: [LEFT, RIGHT] },
  row_indexer: { hue: 145, ways: [UP, DOWN] },
  box_indexer: { hue: 290, ways: WAYS.map((way) => moved(way, turned(way))) },
};

/** A small triangle at a side or in a corner. @param {number[]} centre @param {number[]} way */
function notch(centre, way) {
  const tip = moved(centre, way, 46);
  const base = way.includes(0)
    ? [9, -9].map((half) => moved(moved(tip, way, -9), turned(way), half))
    : [moved(tip, [way[0], 0], -13), moved(tip, [0, way[1]], -13)];
  return `${through([tip, ...base])}z`;
}

/** @param {import("./artwork.js").Artwork} art */
export function draw(art) {
  for (const [{ type, cells }, index] of art.each("column_indexer", "row_indexer", "box_indexer")) {
    const { hue, ways } = LOOKS[type];
    const centres = cells.map(centreOf);
    const notches = path("notch", centres.flatMap((centre) => ways.map((way) => notch(centre, way))).join(""));
    const under = [...centres.map((centre) => box("wash", centre, SIDE)), notches];
    for (const shape of under) shape.style.setProperty("--hue", `${hue}`);
    art.add(index, { under, alarm: moved(centres[0], [34, 34]) });
    art.say(index, cells, text.names[type]);
    for (const cell of cells) for (const way of ways) art.keepClearTowards(cell, way, 11);
  }
}
