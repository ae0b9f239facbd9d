// Holds the client's code to its English messages. `tsc` finds one that is missing, and this one that is never used.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { camel, readLanguage, TYPES_FILE, usesOf, wordTypes } from "./fluent.js";

test("the types of the words are those of the English files", () => {
  assert.ok(readFileSync(TYPES_FILE, "utf8") === wordTypes(), "run `node scripts/words.mjs`");
});

/** A property of the types as `client/game.ftl modes.note`, if it is one of theirs. */
function messageOf(symbol) {
  const path = [];
  let node = symbol?.declarations?.[0];
  for (; node && !ts.isModuleDeclaration(node); node = node.parent)
    if (ts.isPropertySignature(node)) path.unshift(node.name.text);
  const file = node?.name.text.match(/\/words\/(.*)\.js/)?.[1];
  return file && path.length > 0 && `client/${file}.ftl ${path.join(".")}`;
}

/** The messages that the code names. One that is handed on whole, or looked into by any key, counts with all its attributes. */
function namedByCode() {
  const config = fileURLToPath(new URL("../tsconfig.json", import.meta.url));
  const { fileNames, options } = ts.getParsedCommandLineOfConfigFile(config, {}, ts.sys);
  const program = ts.createProgram(fileNames, options);
  const [checker, named] = [program.getTypeChecker(), new Set()];
  const typeOf = (node) => checker.getTypeAtLocation(node);
  const each = (type) => (type.isUnion() ? type.types : [type]);
  function note(owner, name, node) {
    for (const symbol of each(typeOf(owner)).map((type) => type.getProperty(name))) {
      const message = messageOf(symbol);
      if (message) named.add(message);
      if (message && !ts.isPropertyAccessExpression(node.parent)) named.add(`${message}.*`);
    }
  }
  function visit(node) {
    if (ts.isPropertyAccessExpression(node)) note(node.expression, node.name.text, node);
    if (ts.isBindingElement(node)) note(node.parent, (node.propertyName ?? node.name).getText(), node);
    if (ts.isElementAccessExpression(node))
      for (const { value } of each(typeOf(node.argumentExpression))) if (value) note(node.expression, `${value}`, node);
    ts.forEachChild(node, visit);
  }
  for (const file of fileNames.filter((name) => name.endsWith(".js"))) visit(program.getSourceFile(file));
  return named;
}

test("every English message of the client is used", () => {
  const [named, unused] = [namedByCode(), []];
  for (const [file, table] of readLanguage("en").tables) {
    const referred = [...table.keys()].flatMap((id) => [...usesOf(table, id).references]);
    const isNamed = (id) => [id, `${id.split(".")[0]}.*`].some((name) => named.has(`${file} ${camel(name)}`));
    const isUnused = (id) => file !== "server" && !isNamed(id) && !referred.includes(id);
    unused.push(...[...table.keys()].filter(isUnused).map((id) => `${file} ${id}`));
  }
  assert.deepEqual(unused, []);
});
