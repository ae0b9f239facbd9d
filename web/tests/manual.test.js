// The manual's links lead somewhere, and the README leads to every page.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";

const ROOT = new URL("../../", import.meta.url);
const PAGES = readdirSync(new URL("docs", ROOT))
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);

const proseOf = (page) => readFileSync(new URL(page, ROOT), "utf8").replace(/^```.*?^```/gms, "");
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

/** Pairs of a file and an anchor in it. */
const linksOf = (page) =>
  [...proseOf(page).matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)/g)].map(([, path, anchor]) => [
    path ? posix.join(posix.dirname(page), path) : page,
    anchor,
  ]);

test("every link leads to a file, and to a heading that it has", () => {
  const isDead = ([file, anchor]) => !existsSync(new URL(file, ROOT)) || (anchor && !anchorsOf(file).includes(anchor));
  for (const page of ["README.md", ...PAGES]) assert.deepEqual(linksOf(page).filter(isDead), [], page);
});

test("the README links to every page", () => {
  const linked = linksOf("README.md").map(([file]) => file);
  assert.deepEqual(new Set(linked.filter((file) => file.endsWith(".md"))), new Set(PAGES));
});

test("every file or folder of the source that a page names is there", () => {
  for (const page of PAGES) {
    const paths = proseOf(page).match(/(?<=`)(?:core|server|web|scripts|benches)\/[\w./-]*(?=`)/g) ?? [];
    assert.deepEqual(
      paths.filter((path) => !existsSync(new URL(path, ROOT))),
      [],
      page,
    );
  }
});
