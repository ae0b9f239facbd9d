// The words of the strategy tools.

export const toolText = {
  tabs: { pencil: "Notes", filter: "Highlight", marker: "Colours" },
  candidates: "Candidates",
  fillNotes: "Fill notes",
  pencilHelp: "Candidates shows what fits each cell. Fill notes writes that into your notes.",
  /** @param {number} digit */
  highlight: (digit) => `Highlight ${digit}`,
  clear: "Clear",
  clearMarkers: "Clear markers",
  pad: "Pad",
};
