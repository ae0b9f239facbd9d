// Lays out rows that are still being typed, which the server's reader would refuse as unfinished. No DOM here.

/** 81 digits, all blank unless the text is plain rows or one plain line. @param {string} typed */
export function givensSoFar(typed) {
  const rows = typed
    .replaceAll(".", "0")
    .trim()
    .split(/\s*\n\s*/);
  const width = rows.length > 1 ? 9 : 81;
  const plain = rows.length <= 9 && rows.every((row) => /^\d*$/.test(row) && row.length <= width);
  return (plain ? rows.map((row) => row.padEnd(width, "0")).join("") : "").padEnd(81, "0");
}
