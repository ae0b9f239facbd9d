// Cages: a dashed line inside their outline, with the sum in a gap at the top left. A setter's own cages are drawn alike.

import { drawingName } from "../../wording/clues.js";
import { text } from "../../words/clues.js";
import { NO_RULE } from "./artwork.js";
import { colours } from "./colours.js";
import { box, cellsAt, centreOf, label, letterOf, middleOf, moved, path, SIDE, through, widthOf } from "./geometry.js";
import { loopsOf, necksOf, partsOf } from "./outline.js";

/** @import {Point} from "./geometry.js" */
/** @import {Artwork} from "./artwork.js" */
/** Its top left corner and its bottom right one. @typedef {Point[]} Gap */
/** @typedef {{index: number, centres: Point[], words: string, name: string, outline?: string, ink?: string}} Cage */

/** Cages that share a cell lie one inside another, up to so many deep. */
const DEPTHS = 3;
/** A cell with none of its cage in these ways has a top left corner of the outline. */
const BEHIND = [
  [-1, 0],
  [0, -1],
  [-1, -1],
];

/** @param {Artwork} art @returns {Cage[]} */
const cagesOf = (art) => [
  ...art.each("cage").map(([{ cells, sum }, index]) => ({
    index,
    centres: cells.map(centreOf),
    words: `${sum ?? ""}`,
    name: sum === undefined ? text.sumlessCage({ cells: cells.length }) : text.cage({ sum, cells: cells.length }),
  })),
  ...(art.rules.drawings ?? [])
    .filter(({ type }) => type === "cage")
    .map(({ points, text: words = "", outline, ink }) => ({
      index: NO_RULE,
      centres: [...new Map(points.map((point) => [`${point}`, middleOf(point)])).values()],
      words,
      name: drawingName(text.figures.cage, words),
      outline,
      ink,
    })),
];

/** What the gaps leave of a flat or upright line. @param {Point[]} ends @param {Gap[]} gaps @returns {Point[][]} */
function around(ends, gaps) {
  const along = ends[0][1] === ends[1][1] ? 0 : 1;
  const across = ends[0][1 - along];
  let runs = [ends.map((end) => end[along]).sort((a, b) => a - b)];
  for (const [low, high] of gaps) {
    if (across < low[1 - along] || across > high[1 - along]) continue;
    runs = runs
      .flatMap(([from, to]) => [
        [from, Math.min(to, low[along])],
        [Math.max(from, high[along]), to],
      ])
      .filter(([from, to]) => from < to);
  }
  return runs.map((run) => run.map((length) => (along ? [across, length] : [length, across])));
}

/** Finds room for some words at a top left corner of a part. @param {Artwork} art @param {Point[]} part @param {string} words */
function head(art, part, words) {
  const has = (/** @type {Point} */ point) => part.some((other) => `${other}` === `${point}`);
  const headingAt = (/** @type {Point} */ centre) =>
    art.cells[cellsAt(centre, art.size)[0]]?.heading ?? { width: 0, height: 0 };
  const corners = part.filter((centre) => BEHIND.every((way) => !has(moved(centre, way, SIDE))));
  const centre = corners.find((corner) => !headingAt(corner).width) ?? part[0];
  const heading = headingAt(centre);
  const size = 24 * art.fine;
  const corner = moved(centre, [heading.width - SIDE / 2, -SIDE / 2]);
  const [width, height] = [widthOf(words, size) + 9, 0.72 * size + 9];
  Object.assign(heading, { width: heading.width + width, height });
  return {
    ground: box("ground", moved(corner, [width + 1, height + 3], 0.5), width - 1, height + 1, 3),
    shape: label("sum", moved(corner, [5, 6 + 0.36 * size]), words, size),
    gap: [corner, moved(corner, [width, height + 2])],
  };
}

/** @param {Artwork} art */
export function draw(art) {
  /** @type {Set<string>[]} */
  const taken = Array.from({ length: DEPTHS }, () => new Set());
  let scattered = 0;
  const cages = cagesOf(art).map((cage) => {
    const free = taken.findIndex((cells) => !cage.centres.some((centre) => cells.has(`${centre}`)));
    const depth = free < 0 ? DEPTHS - 1 : free;
    for (const centre of cage.centres) taken[depth].add(`${centre}`);
    const parts = partsOf(cage.centres, true);
    // The parts of one cage share a letter.
    const letter = parts.length > 1 && cage.index !== NO_RULE ? letterOf(scattered++) : "";
    const heads = parts.flatMap((part, at) => {
      const words = (at ? "" : cage.words) + letter;
      return words ? [head(art, part, words)] : [];
    });
    return { ...cage, depth, heads };
  });
  const gaps = cages.flatMap(({ heads }) => heads.map(({ gap }) => gap));

  for (const { index, centres, name, outline, ink, depth, heads } of cages) {
    const inset = (8.5 + 6 * depth) * art.fine;
    const necks = necksOf(centres, inset);
    const open = [...gaps, ...necks.flatMap(({ mouths }) => mouths)];
    const sides = loopsOf(centres, inset).flatMap((corners) =>
      corners.flatMap((corner, at) => around([corner, corners[(at + 1) % corners.length]], open)),
    );
    const dashes = colours(path("dashes", sides.map(through).join("")), { stroke: outline });
    const joins = necks.map((neck) => colours(path("neck", neck.sides.map(through).join("")), { stroke: outline }));
    const cells = centres.flatMap((centre) => cellsAt(centre, art.size));
    const sums = heads.flatMap(({ ground, shape }) => [ground, colours(shape, { ink })]);
    art.add(index, { tone: `cage depth-${depth}`, over: [dashes, ...joins, ...sums], covers: cells });
    art.say(index, cells, name);
    art.keepClear(cells, inset + 2.5);
    for (const centre of centres) art.reach(centre, SIDE);
  }
}
