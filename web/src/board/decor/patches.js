// Shaded shapes: an extra region, and a clone with its twin, which share a letter.

import { clueText as text } from "../../messages/clues.js";
import { cellsAt, centreOf, label, letterOf, moved, path } from "./geometry.js";
import { outlineOf, partsOf } from "./outline.js";
import { wayTo } from "./ways.js";

/** @import {Point} from "./geometry.js" */
/** @import {Sheet} from "./sheet.js" */

/** Far from the blue of a selection. */
const HUES = [160, 35, 300, 95, 0, 190, 60, 265, 330];

/** A letter in the last corner of each part. @param {Sheet} sheet @param {Point[][]} parts @param {string} letter */
function tags(sheet, parts, letter) {
  const lasts = parts.map((part) => part[part.length - 1]);
  sheet.keepClear(
    lasts.flatMap((centre) => cellsAt(centre, sheet.size)),
    { after: 20 },
  );
  return lasts.map((centre) => label("tag", moved(centre, [35, 33]), letter, 19 * sheet.fine));
}

/** @param {Sheet} sheet */
export function draw(sheet) {
  const regions = sheet
    .each("extra_region")
    .map(([{ cells }, index]) => ({ cells, index, parts: partsOf(cells.map(centreOf)) }));
  /** As in a windoku, where one shade does for all. */
  const standApart =
    partsOf(regions.flatMap(({ parts }) => parts.flat())).length === regions.length &&
    regions.every(({ parts }) => parts.length === 1);
  let letters = 0;

  for (const [number, { cells, index, parts }] of regions.entries()) {
    const hue = HUES[standApart ? 0 : number % HUES.length];
    sheet.add(index, {
      under: [path("wash edged", outlineOf(parts.flat(), 4), { "--hue": hue })],
      over: parts.length > 1 && regions.length > 1 ? tags(sheet, parts, letterOf(letters++)) : [],
      alarm: moved(parts[0][0], [34, 34]),
    });
    sheet.say(index, cells, text.extraRegion(number + 1));
  }

  for (const [number, [{ cells, twins }, index]] of sheet.each("clone").entries()) {
    const halves = [cells, twins].map((half) => half.map(centreOf));
    const hue = HUES[(regions.length + number + 1) % HUES.length];
    sheet.add(index, {
      under: halves.map((half) => path("wash edged dotted", outlineOf(half, 4), { "--hue": hue })),
      over: tags(sheet, halves.flatMap(partsOf), letterOf(letters++)),
      alarm: moved(halves[0][0], [-34, 34]),
    });
    for (const [at, cell] of cells.entries()) {
      for (const [one, other] of [
        [cell, twins[at]],
        [twins[at], cell],
      ]) {
        sheet.say(index, [one], text.clone(wayTo(one, other)));
        sheet.add(index, { under: [path("sight twin", outlineOf([centreOf(other)], 13))], covers: [one] });
      }
    }
  }
}
