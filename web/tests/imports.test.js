// Imports point one way: down the list of folders, and never round in a circle.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";
import ts from "typescript";
import { filesOf, SOURCE, textOf } from "./source.js";

/** From the top down. The first is the files at the root. */
const LAYERS = [".", "pages", "play", "board", "ui", "state", "net", "wording", "words"];

/** The server makes the modules of words/. */
const WORDS = textOf("words.d.ts");
const files = filesOf(".js").map(([file]) => file);
/** Pairs of a file and one that it loads, at once or later. Types in comments load nothing. */
const imports = files.flatMap((file) =>
  ts
    .preProcessFile(textOf(file), true, true)
    .importedFiles.map(({ fileName }) => [file, posix.join(posix.dirname(file), fileName)]),
);
const layerOf = (file) => LAYERS.indexOf(file.includes("/") ? file.split("/")[0] : ".");

/** The pairs that are left once all that leads to no circle is taken away. */
function circles(pairs) {
  const left = pairs.filter(([from, to]) => from !== to && pairs.some(([next]) => next === to));
  return left.length === pairs.length ? left : circles(left);
}

test("every file is in a known folder, and all that it imports exists", () => {
  assert.ok(imports.length > files.length);
  assert.deepEqual(
    files.filter((file) => layerOf(file) < 0),
    [],
  );
  assert.deepEqual(
    imports.filter(([, to]) => !existsSync(new URL(to, SOURCE)) && !WORDS.includes(`"*/${to}"`)),
    [],
  );
});

test("nothing imports upward", () => {
  assert.deepEqual(
    imports.filter(([from, to]) => layerOf(to) < layerOf(from)),
    [],
  );
});

test("no files, and no folders, import each other", () => {
  assert.equal(circles(["ab", "bc", "cb", "cd"]).length, 3);
  assert.deepEqual(circles(imports), []);
  assert.deepEqual(circles(imports.map((pair) => pair.map((file) => posix.dirname(file)))), []);
});

test("play/ has no DOM", () => {
  const draws = (file) => /\bdocument\b|Element\b/.test(textOf(file));
  const reached = imports.filter(([from]) => from.startsWith("play/")).flat();
  assert.deepEqual(
    reached.filter((file) => file.startsWith("ui/") || (/^(play|board)\//.test(file) && draws(file))),
    [],
  );
});
