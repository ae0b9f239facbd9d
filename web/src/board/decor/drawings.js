// What a setter drew that is no known rule: lines, circles, rectangles and text. cages.js has their cages.

import { svg } from "../../ui/dom.js";
import { drawingName, wayOf } from "../../wording/clues.js";
import { text } from "../../words/clues.js";
import { NO_RULE } from "./artwork.js";
import { colours } from "./colours.js";
import { box, cellsAt, centreOf, label, meanOf, middleOf, moved, path, SIDE, through, widthOf } from "./geometry.js";
import { sayAlong } from "./ways.js";

/** @import {Artwork} from "./artwork.js" */
/** @import {Drawing} from "../../net/schema.js" */

/** A shape no larger than this is a mark, and not a background. */
const SMALL = 55;
/** A thinner line leaves a digit readable in any colour. */
const THIN = 6;

/** @param {Artwork} art @param {Drawing} line */
function drawLine(art, { points, outline, width = 30 }) {
  const centres = points.map(middleOf);
  // f-puzzles draws a line half as thick as its width says.
  const thickness = Math.max(2, Math.min(SIDE, width / 2));
  const shape = path("band", through(centres), { "stroke-width": thickness });
  art.add(NO_RULE, {
    tone: "drawn",
    under: [colours(shape, { stroke: outline }, thickness > THIN ? ["stroke"] : [])],
  });
  for (const centre of centres) art.reach(centre, thickness);
  const cells = centres.flatMap((centre) => cellsAt(centre, art.size));
  sayAlong(art, NO_RULE, cells, drawingName(text.figures.line));
}

/** @param {Artwork} art @param {Drawing} drawing */
function drawShape(art, { type, points, outline, fill, ink, width = 50, height = width, angle = 0, text: words = "" }) {
  const centre = meanOf(points.map(middleOf));
  const [cx, cy] = centre;
  const isText = type === "text";
  const isOnDigit = centre.every((length) => length % SIDE === SIDE / 2) && cellsAt(centre, art.size).length > 0;
  const isBehind = isOnDigit || Math.max(width, height) > (isText ? SIDE : SMALL);
  const size = isText ? 0.8 * width : Math.min(0.75 * height, (0.9 * width) / widthOf(words, 1));
  const figure =
    type === "circle" ? svg("ellipse", { cx, cy, rx: width / 2, ry: height / 2 }) : box("", centre, width, height);
  const shapes = [
    !isText && colours(figure, { fill, stroke: outline }, isBehind && !words ? ["fill"] : []),
    isText && !isBehind && label("halo", centre, words, size),
    !!words && colours(label("", centre, words, size), { ink }),
  ];
  // The setter's text calls a dot by its colour.
  if (type === "circle" && fill && !isBehind && !words) figure.classList.add("own-dot");
  const group = svg("g", { "stroke-width": 2.5, transform: `rotate(${angle} ${cx} ${cy})` }, shapes);
  art.add(NO_RULE, { tone: "drawn", [isBehind ? "under" : "over"]: [group] });

  const [across, down] = isText ? [widthOf(words, size), size] : [width, height];
  const [sine, cosine] = [Math.sin, Math.cos].map((part) => Math.abs(part((angle * Math.PI) / 180)));
  art.reach(centre, across * cosine + down * sine, across * sine + down * cosine);

  // What lies outside the board is heard in the nearest cell.
  const inside = points.map((place) => middleOf(place.map((line) => Math.min(art.size - 1, Math.max(0, line)))));
  for (const cell of new Set(inside.flatMap((point) => cellsAt(point, art.size)))) {
    const way = moved(centre, centreOf(cell), -1);
    const side = way.some(Boolean) ? text.side[wayOf(way[1], way[0])] : undefined;
    art.say(NO_RULE, [cell], drawingName(text.figures[type], words, side));
    if (!isBehind && Math.hypot(...way) < SIDE)
      art.keepClearTowards(cell, way, Math.min(16, Math.max(across, down) / 2));
  }
}

/** @param {Artwork} art */
export function draw(art) {
  for (const drawing of art.rules.drawings ?? []) {
    if (!drawing.points.length) continue;
    if (drawing.type === "line") drawLine(art, drawing);
    else if (["rectangle", "circle", "text"].includes(drawing.type)) drawShape(art, drawing);
  }
}
