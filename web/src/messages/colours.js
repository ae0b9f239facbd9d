// The words of the palette, and of the colours that only it gives.

export const colourText = {
  /** @type {(first: string, second: string) => string} */
  two: (first, second) => `${first} and ${second} markers`,
  /** @type {(digit: number, colour: string) => string} */
  coloured: (digit, colour) => `${digit} in ${colour}`,
  /** @param {number} digit */
  uncoloured: (digit) => `${digit} with no colour`,

  palette: "Palette",
  targets: "What to colour",
  colours: "Colour to give",
  cell: "Cell",
  /** @param {number} digit */
  candidate: (digit) => `Candidate ${digit}`,
  brush: "Brush",
  help: "Choose Cell or a digit, then a colour.",
  brushHelp: "Choose a colour, then the places on the board that get it.",
  /** @param {number} digit @param {boolean} showsCandidates */
  notPencilled: (digit, showsCandidates) =>
    `There is no small ${digit} here to colour.${showsCandidates ? "" : " Write it, or turn on Candidates."}`,
};
