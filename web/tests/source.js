// The client's files, for the tests that read them as text.

import { readdirSync, readFileSync } from "node:fs";

export const SOURCE = new URL("../src/", import.meta.url);

export const textOf = (file) => readFileSync(new URL(file, SOURCE), "utf8");

/** Pairs of a path from the client's root and that file's text. */
export const filesOf = (...endings) =>
  readdirSync(SOURCE, { recursive: true })
    .filter((file) => endings.some((ending) => file.endsWith(ending)))
    .map((file) => [file.replaceAll("\\", "/"), textOf(file)]);
