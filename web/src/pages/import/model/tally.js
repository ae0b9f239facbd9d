// What can be told of cages and regions by counting, with no search.

import { layoutOf } from "../../../board/layout.js";

/** @import {Draft} from "./draft.js" */

/** @param {number} last */
export const sumTo = (last) => (last * (last + 1)) / 2;

/** @param {Draft} draft */
export function tallyOf({ rules }) {
  const { size, cells } = layoutOf(rules);
  const cages = rules?.rules?.filter((rule) => rule.type === "cage") ?? [];
  const caged = cages.flatMap((cage) => cage.cells);
  const uncaged = cells.filter((cell) => !caged.includes(cell));
  const sumless = cages.filter(({ sum }) => sum === undefined).length;
  const isTiled = uncaged.length === 0 && caged.length === cells.length && sumless === 0;
  return {
    cages: cages.length,
    uncaged,
    sumless,
    /** Only when each cell is in one cage, and each cage has its sum. */
    total: isTiled ? cages.reduce((total, { sum = 0 }) => total + sum, 0) : undefined,
    due: size * sumTo(size),
  };
}

/** How some regions fall short of a jigsaw, if they do. @param {Draft} draft */
export function regionFaultsOf({ rules }) {
  if (!rules?.regions?.length) return;
  const { size, regions } = rules;
  const loose = layoutOf(rules).cells.filter((cell) => !regions.some((region) => region.includes(cell)));
  const large = regions.filter((region) => region.length > size);
  const small = regions.filter((region) => region.length < size);
  // The worst fault is the one to mark. Most of a board with no region is only work to do.
  const cells = large.length > 0 ? large.flat() : loose.length > size ? [] : loose.length > 0 ? loose : small.flat();
  if (loose.length + large.length + small.length > 0) return { size, loose, large, small, cells };
}
