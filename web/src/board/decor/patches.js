// Shaded shapes: an extra region, and a clone with its copies. Where there are several, a letter tells which belong together.

import { text } from "../../words/clues.js";
import { NO_RULE } from "./artwork.js";
import { cellsAt, centreOf, label, letterOf, moved, path } from "./geometry.js";
import { outlineOf, partsOf } from "./outline.js";
import { wayTo } from "./ways.js";

/** @import {Point} from "./geometry.js" */
/** @import {Artwork} from "./artwork.js" */

/** Far from the blue of a selection. */
const HUES = [170, 70, 325, 125, 20, 210, 100, 295, 355];

/** A letter in the last corner of each part. @param {Artwork} art @param {Point[][]} parts @param {string} letter */
function tags(art, parts, letter) {
  const lasts = parts.map((part) => part[part.length - 1]);
  art.keepClear(
    lasts.flatMap((centre) => cellsAt(centre, art.size)),
    { after: 20 },
  );
  return lasts.map((centre) => label("tag", moved(centre, [35, 33]), letter, 19 * art.fine));
}

/** @param {Artwork} art */
function drawExtraRegions(art) {
  const regions = art
    .each("extra_region")
    .map(([{ cells }, index]) => ({ cells, index, parts: partsOf(cells.map(centreOf)) }));
  /** As in a windoku, where one shade does for all. */
  const standApart =
    partsOf(regions.flatMap(({ parts }) => parts.flat())).length === regions.length &&
    regions.every(({ parts }) => parts.length === 1);

  for (const [number, { cells, index, parts }] of regions.entries()) {
    const hue = HUES[standApart ? 0 : number % HUES.length];
    art.add(index, {
      under: [path("wash edged", outlineOf(parts.flat(), 4), { "--hue": hue })],
      over: parts.length > 1 && regions.length > 1 ? tags(art, parts, letterOf(number)) : [],
      alarm: moved(parts[0][0], [34, 34]),
    });
    art.say(index, cells, text.extraRegion({ number: number + 1 }));
  }
}

/** @param {number[]} cells */
const shapeOf = (cells) => `${[...cells].sort((a, b) => a - b)}`;

/** Three or more copies come as pairs that share a shape. @param {Artwork} art @returns {number[][][]} The copies of each. */
function familiesOf(art) {
  /** @type {Map<string, number[]>[]} */
  let families = [];
  for (const [{ cells, twins }] of art.each("clone")) {
    const pair = new Map([cells, twins].map((half) => [shapeOf(half), half]));
    const kin = families.filter((family) => [...pair.keys()].some((shape) => family.has(shape)));
    families = [
      ...families.filter((family) => !kin.includes(family)),
      new Map([...kin, pair].flatMap((each) => [...each])),
    ];
  }
  return families.map((family) => [...family.values()]);
}

/** @param {Artwork} art @param {number} first The first hue and letter that no extra region has. */
function drawClones(art, first) {
  const families = familiesOf(art);
  const hueOf = (/** @type {number} */ family) => HUES[(first + family + 1) % HUES.length];
  for (const [family, copies] of families.entries()) {
    const shapes = copies.map((copy) => copy.map(centreOf));
    art.add(NO_RULE, {
      under: shapes.map((shape) => path("wash", outlineOf(shape, 4), { "--hue": hueOf(family) })),
      over:
        families.length > 1
          ? tags(
              art,
              shapes.flatMap((shape) => partsOf(shape)),
              letterOf(first + family),
            )
          : [],
    });
  }
  for (const [{ cells, twins }, index] of art.each("clone")) {
    const family = families.findIndex((copies) => copies.some((copy) => shapeOf(copy) === shapeOf(cells)));
    const d = [cells, twins].map((half) => outlineOf(half.map(centreOf), 4)).join("");
    art.add(index, {
      under: [path("clone", d, { "--hue": hueOf(family) })],
      alarm: moved(centreOf(cells[0]), [-34, 34]),
    });
    for (const [one, other] of cells.flatMap((cell, at) => [
      [cell, twins[at]],
      [twins[at], cell],
    ])) {
      art.say(index, [one], text.clone({ other: wayTo(one, other) }));
      art.add(index, { under: [path("sight twin", outlineOf([centreOf(other)], 13))], covers: [one] });
    }
  }
}

/** @param {Artwork} art */
export function draw(art) {
  drawExtraRegions(art);
  drawClones(art, art.each("extra_region").length);
}
