// The client uses only what Safari 16.5, Firefox 121 and Chrome 120 have, going by MDN's data.

import assert from "node:assert/strict";
import { test } from "node:test";
import { faultsIn } from "./compatibility/faults.js";
import { covers, HARMLESS, isHarmless } from "./compatibility/harmless.js";
import { SAMPLES } from "./compatibility/samples.js";
import { filesOf } from "./source.js";

const client = filesOf(".js", ".d.ts", ".css", ".html");
const faults = faultsIn(Object.fromEntries(client));

const harmful = (found) => found.filter((fault) => !isHarmless(fault)).map(({ words }) => words);

test("every browser has what the client uses, unless going without is harmless", () => {
  assert.deepEqual(harmful(faults), []);
});

test("all that is listed as harmless is still used, and still missing somewhere", () => {
  const stale = Object.keys(HARMLESS).filter((entry) => !faults.some((fault) => covers(entry, fault)));
  assert.deepEqual(stale, []);
});

const samples = Object.entries(SAMPLES)
  .flatMap(([rule, languages]) =>
    Object.entries(languages).flatMap(([language, pairs]) => pairs.map((pair) => [rule, language, ...pair])),
  )
  .map(([rule, language, text, expected], at) => ({ rule, file: `sample-${at}.${language}`, text, expected }));
const sampleFaults = faultsIn(Object.fromEntries(samples.map(({ file, text }) => [file, text])));

for (const rule of Object.keys(SAMPLES)) {
  test(`the checker: ${rule}`, () => {
    const misjudged = samples
      .filter((sample) => sample.rule === rule)
      .map((sample) => ({ ...sample, found: harmful(sampleFaults.filter(({ file }) => file === sample.file)) }))
      .filter(({ expected, found }) => (expected ? !found.join().includes(expected) : found.length > 0));
    assert.deepEqual(misjudged, []);
  });
}
