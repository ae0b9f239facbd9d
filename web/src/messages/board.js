// What a cell of the board is called, and the names of the markers.

export const boardText = {
  board: "Sudoku board",
  /** @type {(row: number, column: number) => string} */
  place: (row, column) => `Row ${row}, column ${column}`,
  empty: "empty",
  given: "given",
  /** @type {(digits: number[]) => string} */
  notes: (digits) => `notes ${digits.join(" ") || "none"}`,
  /** @type {(digits: number[]) => string} */
  corner: (digits) => `corner ${digits.join(" ") || "none"}`,
  /** @type {(digits: number[]) => string} */
  candidates: (digits) => `candidates ${digits.join(" ") || "none"}`,
  /** @type {(digits: number[]) => string} */
  struck: (digits) => `not ${digits.join(" ")}`,
  /** As hints write them: r9c6. @type {Record<"across" | "down", (number: number) => string>} */
  coordinates: { across: (number) => `c${number}`, down: (number) => `r${number}` },
  /** @type {(colour: string) => string} */
  marker: (colour) => `${colour} marker`,
  colours: ["No", "Yellow", "Green", "Pink", "Blue", "Orange", "Violet", "Teal", "Lime", "Grey"],
  conflict: "conflict",
  wrong: "wrong",
  lit: "highlighted",
  /** @type {(name: string) => string} */
  selectedBy: (name) => `selected by ${name}`,
};
