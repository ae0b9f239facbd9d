// A language goes by its own name, so that someone who cannot read the page finds theirs.

/** @param {string} code */
export function languageName(code) {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name.charAt(0).toUpperCase() + name.slice(1);
}
