// The words of the Share dialog.

export const share = {
  title: "Share this puzzle",
  link: "Link that starts it afresh",
  fpuzzles: "Link for f-puzzles",
  sudokuPad: "SudokuPad reads that one too. Neither link holds the solution.",
  openInSudokuPad: "Open in SudokuPad",
  form: "As text",
  forms: {
    line: "One line of 81 cells",
    grid: "Grid with boxes",
    pencil_marks: "Your position, with candidates (for forums)",
    hodoku: "Your position, for HoDoKu",
    sdk: "SadMan and SudoCue (.sdk)",
    ss: "Simple Sudoku (.ss)",
    csv: "Spreadsheet (.csv)",
    json: "JSON",
    opensudoku: "OpenSudoku",
  },
  text: "The puzzle as text",
  download: "Download",
  print: "Print",
  /** @param {string} difficulty */
  printTitle: (difficulty) => `Sudoku · ${difficulty}`,
  printFooter: "Ninefold",
};
