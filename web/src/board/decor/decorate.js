// A puzzle's rules as drawings and as words. They are made once; a position only marks some of them.

import { fill, svg } from "../../ui/dom.js";
import { useStyles } from "../../ui/styles.js";
import { text } from "../../words/clues.js";
import { Artwork } from "./artwork.js";
import { centreOf, circle, path, SIDE } from "./geometry.js";
import { outlineOf } from "./outline.js";
import { makeRoom, patternOf, roomOf } from "./pencil.js";
import { drawRegions } from "./regions.js";

useStyles("board/decor/decor.css");
useStyles("board/decor/tones.css");
useStyles("board/decor/layers.css");

/** @import {Board} from "../board.js" */
/** @import {Point} from "./geometry.js" */
/** @import {Layout} from "../layout.js" */
/** @import {Breach, Rules} from "../../net/schema.js" */

/** A cell's name has at most so many clues. */
const MOST_SAID = 12;
/** A setter may draw at any size. So far past the margins it is cut off, or it would cover the page. */
const SPILL = 25;

/** An exclamation mark. @param {Point} point @param {number} scale */
const alarmAt = (point, scale) =>
  svg(
    "g",
    { class: "alarm", transform: `translate(${point.join(" ")}) scale(${scale})` },
    circle("", [0, 0], 14),
    path("", "M0-7v7M0 7h0"),
  );

/** @param {Artwork["cells"][number]["said"]} said @param {number[]} broken */
function nameOf(said, broken) {
  const all = [
    ...new Set(said.map(({ index, words }) => (broken.includes(index) ? text.broken({ clue: words }) : words))),
  ];
  return (
    all.length > MOST_SAID ? [...all.slice(0, MOST_SAID), text.more({ count: all.length - MOST_SAID })] : all
  ).join(", ");
}

/**
 * @param {Rules} rules @param {Layout} layout
 * @param {((art: Artwork) => void)[]} painters
 * @param {string[]} known The types that some file draws. A later server may send others.
 */
export function decorate(rules, layout, painters, known) {
  const art = new Artwork(rules, layout);
  const { size, under, over, margins, pieces } = art;
  const walls = drawRegions(art);
  for (const paint of painters) paint(art);
  for (const [index, { type, cell, cells = [] }] of (rules.rules ?? []).entries()) {
    const marked = known.includes(type) ? [] : layout.cells.filter((each) => [cell, cells].flat().includes(each));
    art.say(index, marked, text.unknown);
  }
  const alarms = over.appendChild(svg("g"));
  const hasSums = art.cells.some(({ heading }) => heading.height > 0);
  let marks = "";
  let names = { broken: "", all: art.cells.map(({ said }) => nameOf(said, [])) };

  return {
    size,
    margins,
    under,
    walls,
    over,
    pattern: patternOf(size),
    /** @param {number} cell */
    roomOf: (cell) => roomOf(art, cell),
    /** @param {number[]} cells @param {number} inset */
    outlineOf: (cells, inset) => outlineOf(cells.map(centreOf), inset),

    /** @param {Omit<Board, "draw">} board @returns {() => void} Takes it off again. */
    putOn({ element, frame, cells }) {
      const viewBox = `0 0 ${size * SIDE} ${size * SIDE}`;
      const { above, below, before, after } = margins;
      const [x, y] = [before, above].map((length) => -length * SIDE - SPILL);
      const [width, height] = [before + after, above + below].map((length) => (size + length) * SIDE + 2 * SPILL);
      const cut = { x, y, width, height, viewBox: `${x} ${y} ${width} ${height}` };
      const layers = Object.entries({ under, walls, over }).map(([name, shapes]) =>
        svg("svg", { class: `decor decor-${name}`, viewBox, "aria-hidden": true }, svg("svg", cut, shapes)),
      );
      frame.append(...layers);
      for (const [side, length] of Object.entries(margins)) element.style.setProperty(`--${side}`, `${length}`);
      element.dataset.size = `${size}`;
      element.classList.toggle("with-clues", pieces.length > 0);
      element.classList.toggle("with-sums", hasSums);
      for (const cell of layout.cells) makeRoom(art, cell, cells[cell]);
      return () => {
        for (const layer of layers) layer.remove();
        for (const side in margins) element.style.removeProperty(`--${side}`);
        element.removeAttribute("data-size");
        element.classList.remove("with-clues", "with-sums");
      };
    },

    /** @param {Breach[]} breaches @param {number[]} stressed @param {number} selected A cell, or -1. */
    mark(breaches, stressed, selected) {
      const broken = breaches.map(({ rule }) => rule);
      const key = `${broken} ${stressed} ${selected}`;
      if (key === marks) return;
      marks = key;
      // A rule with nothing to draw is no reason to fade the rest.
      const fades = pieces.some(({ index }) => stressed.includes(index));
      for (const { index, groups, covers } of pieces) {
        for (const { classList } of groups) {
          classList.toggle("broken", broken.includes(index));
          classList.toggle("forward", stressed.includes(index));
          classList.toggle("faded", fades && index >= 0 && !stressed.includes(index));
          classList.toggle("near", covers.includes(selected));
        }
      }
      fill(
        alarms,
        pieces.map(({ index, alarm }) => alarm && broken.includes(index) && alarmAt(alarm, art.fine)),
      );
    },

    /** What a screen reader hears in each cell. @param {Breach[]} breaches */
    namesOf(breaches) {
      const broken = breaches.map(({ rule }) => rule);
      if (`${broken}` !== names.broken) {
        names = { broken: `${broken}`, all: art.cells.map(({ said }) => nameOf(said, broken)) };
      }
      return names.all;
    },
  };
}

/** @typedef {ReturnType<typeof decorate>} Decoration */
