// Holds every language to the English: the same messages, with the same arguments. It needs no build.

import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "@fluent/syntax";
import { LANGUAGES, readLanguage, textOf, usesOf, variablesOf } from "./fluent.js";

const PLURALS = ["zero", "one", "two", "few", "many", "other"];
/** These serve a language's grammar, and another may do without them. */
const OF_GRAMMAR = ["board", "form", "vowel", "place"];

/** The server gives `$x-count`, `$x-kind` and `$x-as-dative` along with `$x`. */
const argumentOf = (variable) => variable.replace(/-(count|kind|as-.+)$/, "");
const inAnyForm = (variable) => variable.replace(/-as-.+$/, "");
const codeIn = (text) => [...new Set(text.replaceAll("\n", " ").match(/`[^`]*`/g))].sort().join(" ");

/** A word is a meaning, and so is 0, and a number where there is no `other`. The rest is the English plural. */
const meaningsOf = (keys) =>
  [...keys].filter((key) => (/^[1-9]/.test(key) ? !keys.has("other") : !PLURALS.includes(key)));

function* faultsOfMessage(english, own, isClient) {
  const given = variablesOf(english).map(argumentOf);
  if (!isClient) given.push("board", "form", ...(given.includes("head") ? ["place", "count"] : []));
  for (const variable of variablesOf(own))
    if (!given.includes(isClient ? variable : argumentOf(variable))) yield `has $${variable}, which English has not`;
  const shown = [...own.shows].map(inAnyForm);
  for (const variable of english.shows) if (!shown.includes(variable)) yield `does not show $${variable}`;
  for (const [variable, keys] of english.keys) {
    const lacking = meaningsOf(keys).filter((key) => !own.keys.get(variable)?.has(key));
    if (lacking.length && !OF_GRAMMAR.includes(variable)) yield `lacks the case ${lacking.join(", ")} of $${variable}`;
  }
  for (const name of own.functions) if (name !== (isClient ? "NUMBER" : "CAPITAL")) yield `cannot call ${name}`;
  if (codeIn(own.text) !== codeIn(english.text)) yield "has other text in backticks than English";
}

function* faultsOfTable(english, own, isClient) {
  const referred = new Set([...own.keys()].flatMap((id) => [...usesOf(own, id).references]));
  for (const id of referred) if (!own.has(id)) yield `${id} is referred to, and is not there`;
  for (const id of own.keys()) if (!english.has(id) && !referred.has(id)) yield `${id} is never used`;
  for (const id of english.keys()) {
    if (!own.has(id)) yield `${id} is missing`;
    else for (const fault of faultsOfMessage(usesOf(english, id), usesOf(own, id), isClient)) yield `${id} ${fault}`;
  }
}

test("a message that is missing, unused or of other arguments is a fault", () => {
  const tableOf = (source) => new Map(parse(source).body.map(({ id, value }) => [id.name, value]));
  const english = tableOf("a = { $n ->\n[0] none\n[one] one\n*[other] { $n }\n}\nb = `x` { $cell }");
  const faults = (source) => [...faultsOfTable(english, tableOf(source), false)];
  const a = "a = { $n ->\n[0] kein\n*[other] { $n }\n}\n";
  assert.deepEqual(faults(`${a}b = { own }\nown = \`x\` { $cell-as-dative }`), []);
  assert.deepEqual(faults(`${a}c = Drei`), ["c is never used", "b is missing"]);
  assert.deepEqual(faults("a = { $n }\nb = `y` { $zelle }"), [
    "a lacks the case 0 of $n",
    "b has $zelle, which English has not",
    "b does not show $cell",
    "b has other text in backticks than English",
  ]);
});

const english = readLanguage("en").tables;

for (const language of LANGUAGES) {
  test(`${language} has every message, and no other`, () => {
    const { tables, faults } = readLanguage(language);
    for (const name of new Set([...english.keys(), ...tables.keys()])) {
      const [ours, own] = [english, tables].map((each) => each.get(name) ?? new Map());
      for (const fault of faultsOfTable(ours, own, name !== "server")) faults.push(`${name}: ${fault}`);
    }
    assert.equal(faults.length, 0, faults.join("\n"));
  });

  test(`${language} names a cell alike in hints and along the board, and has a glossary`, () => {
    const { tables } = readLanguage(language);
    const [down, across] = ["down", "across"].map((way) =>
      usesOf(tables.get("client/board.ftl"), `coordinates.${way}`),
    );
    assert.equal(usesOf(tables.get("server"), "cell").text, down.text + across.text);
    assert.match(textOf(language, "glossary.md"), /\| candidate \|/);
  });
}
