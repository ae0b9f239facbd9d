// What a screen reader hears of the clues in a cell. The rules themselves are told elsewhere, so these are short.

/** @type {(count: number) => string} */
const cells = (count) => (count === 1 ? "1 cell" : `${count} cells`);

/** By rows down, then columns across, each from -1. */
const WAYS = [
  ["above left", "above", "above right"],
  ["to the left", "here", "to the right"],
  ["below left", "below", "below right"],
];
const SIDES = [
  ["top left", "top", "top right"],
  ["left", "middle", "right"],
  ["bottom left", "bottom", "bottom right"],
];
/** @type {(table: string[][]) => (down: number, across: number) => string} */
const bySign = (table) => (down, across) => table[Math.sign(down) + 1][Math.sign(across) + 1];

export const clueText = {
  /** Where a neighbour lies. */
  way: bySign(WAYS),
  /** A side or a corner, of a cell or of the board. */
  side: bySign(SIDES),
  /** @type {(row: number, column: number) => string} */
  with: (row, column) => `with row ${row} column ${column}`,
  /** @type {(clue: string) => string} */
  broken: (clue) => `broken ${clue}`,
  /** @type {(count: number) => string} */
  more: (count) => `and ${count} more`,
  unknown: "a clue that this page cannot show",

  /** @type {(number: number) => string} */
  region: (number) => (number ? `region ${number}` : "no region"),
  /** @type {(number: number) => string} */
  extraRegion: (number) => `extra region ${number}`,
  /** @type {(sum: number | undefined, count: number) => string} */
  cage: (sum, count) => (sum === undefined ? `cage of ${cells(count)}` : `cage of ${sum} in ${cells(count)}`),
  /** @type {(digits: number[]) => string} */
  candidates: (digits) => `only ${digits.join(" ") || "nothing"}`,
  /** @type {(other: string) => string} */
  clone: (other) => `clone ${other}`,
  /** @type {(digits: number[], side: string) => string} */
  quadruple: (digits, side) => `quadruple ${digits.join(" ") || "with no digits"} at the ${side}`,

  /** @type {Record<"difference" | "ratio" | "xv", (value: number) => string>} */
  dots: {
    difference: (value) => (value === 1 ? "white dot" : `white dot of ${value}`),
    ratio: (value) => (value === 2 ? "black dot" : `black dot of ${value}`),
    xv: (value) => (value === 10 ? "X" : value === 5 ? "V" : `sum of ${value}`),
  },

  /** @type {(line: string, place: number, length: number, onward?: string) => string} */
  onLine: (line, place, length, onward) => `${line}, ${place} of ${length}${onward ? `, next ${onward}` : ""}`,
  /** @type {(gap: number) => string} */
  whisper: (gap) => `whisper line of ${gap}`,
  /** @type {(place: number, length: number, ways: string[]) => string} */
  bulb: (place, length, ways) =>
    [
      length > 1 ? `arrow pill, digit ${place} of ${length}` : "arrow circle",
      ...ways.map((way) => `arrow ${way}`),
    ].join(", "),
  /** @type {(clue: string, value: number, side: string) => string} */
  outside: (clue, value, side) => `${clue} ${value} from the ${side}`,

  /** @type {(figure: string, words?: string, side?: string) => string} */
  drawn: (figure, words, side) =>
    ["drawn", figure, words && `“${words}”`, side && `at the ${side}`].filter(Boolean).join(" "),
  figures: { line: "line", cage: "cage", rectangle: "rectangle", circle: "circle", text: "text" },

  /** By a rule's type. @type {Record<string, string>} */
  names: {
    rising_diagonal: "rising diagonal",
    falling_diagonal: "falling diagonal",
    odd: "odd",
    even: "even",
    maximum: "maximum",
    minimum: "minimum",
    column_indexer: "column indexer",
    row_indexer: "row indexer",
    box_indexer: "box indexer",
    arrow: "arrow",
    double_arrow: "double arrow",
    region_sum: "region sum line",
    zipper: "zipper line",
    thermometer: "thermometer",
    slow_thermometer: "slow thermometer",
    palindrome: "palindrome",
    renban: "renban line",
    nabner: "nabner line",
    between: "between line",
    lockout: "lockout line",
    entropic: "entropic line",
    modular: "modular line",
    little_killer: "little killer",
    sandwich: "sandwich",
    x_sum: "X-sum",
    skyscraper: "skyscraper",
  },
};
