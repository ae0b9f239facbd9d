// What is made of the things that people type for a code.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readCode } from "../src/pages/site/typed-code.js";

const LONG = "abcdefgh234567abcdefgh23";

test("a short code is read whatever its case, spacing and punctuation, and with the address before it", () => {
  const spellings = [
    "k7m4qx",
    " K7M 4QX ",
    "k 7 m 4 q x",
    "K7m–4qx.",
    "“K7M_4QX”",
    "Ｋ７Ｍ　４ＱＸ",
    "school.example/join K7M 4QX",
    "http://192.168.1.20:8080/JOIN/k7m-4qx",
  ];
  for (const typed of spellings)
    assert.deepEqual(readCode(typed), { page: "join", code: "K7M4QX", short: true }, typed);
});

test("what cannot be a code is told apart by its slip", () => {
  const slips = {
    wrongLength: ["", " ", "K7M4Q", "K7M4QXX", "school.example/join", "Sam Smith-Jones"],
    lookAlike: ["K7M40X", "k7m4ox", "K7M41X", "k7m4ix"],
    otherScript: ["К7М4QХ", "K٧M4QX"],
  };
  for (const [slip, spellings] of Object.entries(slips))
    for (const typed of spellings) assert.deepEqual(readCode(typed), { slip }, typed);
});

test("pairing codes, long codes and their links lead to their own pages", () => {
  for (const typed of ["abcd-2345", "https://other.example/pair/ABCD2345?game=x"])
    assert.deepEqual(readCode(typed), { page: "pair", code: "ABCD2345" }, typed);
  for (const typed of [LONG.toUpperCase().replace(/.{4}/g, "$&-"), `Come! https://other.example/join/${LONG}, now`])
    assert.deepEqual(readCode(typed), { page: "join", code: LONG }, typed);
});
