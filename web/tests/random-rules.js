// Seeded rules of every type, with a full board that meets them. The server says which tries hold.

import { layoutOf } from "../src/board/layout.js";

const EVERYWHERE =
  "rising_diagonal falling_diagonal disjoint_groups anti_knight anti_king nonconsecutive negative_ratio negative_xv";
const LINES = "double_arrow region_sum zipper thermometer slow_thermometer palindrome renban nabner between lockout";

/** For each type, a function that makes a rule of it which may well hold on `solution`. */
function makers(below, size, solution) {
  const { cells } = layoutOf({ size });
  const any = (list) => list[below(list.length)];
  const sumOf = (some) => some.reduce((sum, cell) => sum + Number(solution[cell]), 0);
  const walk = (length, line = [any(cells)]) => {
    const free = [-9, -1, 1, 9]
      .map((step) => line.at(-1) + step)
      .filter((cell) => cells.includes(cell) && !line.includes(cell) && Math.abs((cell % 9) - (line.at(-1) % 9)) < 2);
    return line.length < length && free.length ? walk(length, [...line, any(free)]) : line;
  };
  const along = (line, fields) => ({ cells: line, ...fields(line) });
  const outside = (most) => () => ({
    ...any([
      { cell: 9 * below(size), direction: "right" },
      { cell: 9 * (size - 1) + below(size), direction: "up" },
    ]),
    value: below(most),
  });
  const each = (types, make) => Object.fromEntries(types.split(" ").map((type) => [type, make]));
  return {
    ...each(EVERYWHERE, () => ({})),
    ...each("odd even maximum minimum", () => ({ cell: any(cells) })),
    ...each(`${LINES} entropic modular extra_region`, () => ({ cells: walk(3) })),
    ...each("column_indexer row_indexer box_indexer", () => ({ cells: walk(1) })),
    ...each("difference ratio", () => ({ cells: walk(2), value: 2 })),
    candidates: () => ({ cell: any(cells), digits: 1 + below(2 ** size - 1) }),
    clone: () => ({ cells: walk(1), twins: walk(1) }),
    quadruple: () => ({ cells: [0, 1, 9, 10], digits: [1 + below(size)] }),
    xv: () => ({ cells: walk(2), value: any([5, 10]) }),
    cage: () => along(walk(2 + below(3)), (line) => ({ sum: below(4) ? sumOf(line) : undefined })),
    whisper: () => ({ cells: walk(3), gap: 2 }),
    arrow: () => ((line) => ({ bulb: [line[0]], lines: [line] }))(walk(3)),
    little_killer: () => ({ cell: 9, direction: "up_right", value: sumOf([9, 1]) }),
    sandwich: outside(2 * size),
    x_sum: outside(3 * size),
    skyscraper: outside(size),
  };
}

export const RULE_TYPES = Object.keys(makers(() => 0, 9));

/** Rules that have each of `types`, or nothing if no board or no try meets them. */
export async function randomRules(player, below, size, types) {
  const solve = (givens, rules) => player.api("POST", "/puzzles/solve", { puzzle: JSON.stringify({ givens, rules }) });
  const everywhere = types.filter((type) => EVERYWHERE.split(" ").includes(type));
  const rules = { size, rules: everywhere.map((type) => ({ type })) };
  // Boxes on their side, where there is such a thing.
  if (size % 2 === 0 && below(2)) {
    rules.regions = layoutOf({ size }).houses.box.map((box) =>
      box.map((cell) => (cell % 9) * 9 + Math.floor(cell / 9)),
    );
  }
  const { solution } = await solve(`${1 + below(size)}`.padEnd(81, "0"), rules);
  if (!solution) return;
  for (const type of types.filter((each) => !everywhere.includes(each))) {
    for (let tries = 0; !rules.rules.some((rule) => rule.type === type); tries++) {
      if (tries === 100) return;
      const more = [...rules.rules, { type, ...makers(below, size, solution)[type]() }];
      if ((await solve(solution, { ...rules, rules: more })).solution) rules.rules = more;
    }
  }
  return { rules, solution };
}
