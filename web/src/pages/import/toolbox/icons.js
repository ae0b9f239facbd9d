// The drawings of the editor's tools, as paths for `icon`. A tool with none of its own has its shape's.

/** @param {number} x @param {number} y @param {number} r */
const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
/** Rings so close that they fill. @param {number} x @param {number} y */
const disc = (x, y) => [0.6, 2, 3.4].map((r) => ring(x, y, r)).join("");
const EDGE = "M12 2v3.5M12 18.5V22";

/** @type {Record<string, string>} */
export const TOOL_ICONS = {
  digit: "M8 8.5a4 4 0 1 1 7 2.7L8 19h8.5",
  eraser: "M20 20H9l-5-5L14 5l7 7-8 8M9 10l7 7",
  region: "M4 4h10v6h6v10H10v-6H4z",
  cage: "M4 8V4h4M11 4h2M16 4h4v4M20 11v2M20 16v4h-4M13 20h-2M8 20H4v-4M4 13v-2",
  patch: "M4 4h16v16H4zM4 12l8-8M4 20 20 4M12 20l8-8",
  twins: "M3 4h8v8H3zM13 12h8v8h-8z",
  line: "M4 19V9h8l8-5",
  thermometer: `${disc(7, 17)}M9 15 19 5M8.5 14l10-9.5M10 15.5l9.5-10`,
  whisper: "M3 17l6-10 6 10 6-10",
  renban: "M4 19h5.5v-7H15V5h5",
  palindrome: "M4 19V9l8-5 8 5v10",
  arrow: `${ring(7, 17, 4)}M10 14 20 4M14 4h6v6`,
  difference: EDGE + ring(12, 12, 3.6),
  ratio: EDGE + disc(12, 12),
  x: `${EDGE}M9 8.5l6 7M15 8.5l-6 7`,
  v: `${EDGE}M9 8.5l3 7 3-7`,
  corner: `${EDGE}M2 12h3.5M18.5 12H22${ring(12, 12, 6)}`,
  odd: ring(12, 12, 7.5),
  even: "M5 5h14v14H5z",
  maximum: "M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  minimum: "M9 3l3 3 3-3M9 21l3-3 3 3M3 9l3 3-3 3M21 9l-3 3 3 3",
  pencilled: "M4 4h16v16H4zM8.5 9h.1M15.5 9h.1M12 15h.1",
  outside: "M12 4h9v16h-9zM12 12h9M2 12h6M5.5 9l3 3-3 3",
  more: [5, 12, 19].map((x) => ring(x, 12, 0.6)).join(""),
  words: "M5 7V5h14v2M12 5v14M9 19h6",
};
