// Thermometers: a bulb and a tube. Those from one bulb are branches of one shape. A slow one is hollow.

import { text } from "../../words/clues.js";
import { centreOf, circle, path, through } from "./geometry.js";
import { bandsOf, between } from "./lanes.js";
import { sayAlong } from "./ways.js";

const TUBE = 28;
const BULB = 37;

/** @param {import("./artwork.js").Artwork} art */
export function draw(art) {
  const routes = bandsOf(art);
  const all = art.each("thermometer", "slow_thermometer");
  const familyOf = (/** @type {(typeof all)[number]} */ [{ type, cells }]) => `${type} ${cells[0]}`;

  for (const family of new Set(all.map(familyOf))) {
    const branches = all.filter((each) => familyOf(each) === family);
    const [[{ type, cells }]] = branches;
    const scale = Math.min(...branches.map(([, index]) => routes[index].scale));
    /** Each coat goes on all the branches before the next does. @param {string} coat @param {number} grown */
    const paint = (coat, grown) => {
      for (const [, index] of branches) {
        const { points } = routes[index];
        const tube = path(`band ${coat}`, through(points), { "stroke-width": TUBE * scale + 2 * grown });
        const under = [tube, circle(`bulb ${coat}`, centreOf(cells[0]), BULB + grown)];
        art.add(index, { tone: type, under, alarm: coat ? undefined : between(points) });
      }
    };
    paint("casing", 3);
    paint("", 0);
    if (type === "slow_thermometer") paint("core", -7 * scale);
    for (const [rule, index] of branches) sayAlong(art, index, rule.cells, text.names[type]);
  }
}
