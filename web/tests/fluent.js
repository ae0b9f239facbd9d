// Reads the folders of core/languages/, with the parser that translators' tools use.

import { readdirSync, readFileSync } from "node:fs";
import { parse } from "@fluent/syntax";

const FOLDERS = new URL("../../core/languages/", import.meta.url);

export const LANGUAGES = readdirSync(FOLDERS, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

export const textOf = (language, path) => readFileSync(new URL(`${language}/${path}`, FOLDERS), "utf8");

/**
 * Each file's messages, as a map from `id` or `id.attribute` to its pattern. A client's file stands alone, and all the others
 * share their ids. `faults` are those of the files themselves.
 */
export function readLanguage(language) {
  const paths = readdirSync(new URL(language, FOLDERS), { recursive: true }).filter((path) => path.endsWith(".ftl"));
  const [tables, faults] = [new Map(), []];
  for (const path of paths.map((path) => path.replaceAll("\\", "/")).sort()) {
    const name = path.startsWith("client/") ? path : "server";
    const table = tables.get(name) ?? tables.set(name, new Map()).get(name);
    for (const entry of parse(textOf(language, path), { withSpans: false }).body) {
      if (entry.type === "Junk") faults.push(`${path}: ${entry.annotations[0].message} in ${entry.content.trim()}`);
      if (entry.type === "Term") faults.push(`${path}: -${entry.id.name} is a term: use a message`);
      if (entry.type !== "Message") continue;
      const patterns = entry.attributes.map(({ id, value }) => [`${entry.id.name}.${id.name}`, value]);
      if (entry.value && patterns.length) faults.push(`${path}: ${entry.id.name} has both a value and attributes`);
      for (const [id, pattern] of entry.value ? [[entry.id.name, entry.value]] : patterns) {
        if (table.has(id)) faults.push(`${path}: ${id} is there twice`);
        table.set(id, pattern);
      }
    }
  }
  return { tables, faults };
}

/**
 * All that a message uses, through the messages that it refers to: the variables that it `shows`, the `keys` by which it selects
 * on each, its `references`, its `functions`, and its `text`.
 */
export function usesOf(table, id) {
  const uses = { shows: new Set(), keys: new Map(), references: new Set(), functions: new Set(), text: "" };
  const variableOf = (node) => (node.type === "VariableReference" ? node : node.arguments?.positional[0])?.id?.name;
  function visit(node) {
    if (node.type === "TextElement") uses.text += node.value;
    else if (node.type === "Pattern") node.elements.forEach(visit);
    else if (node.type === "Placeable") visit(node.expression);
    else if (node.type === "VariableReference") uses.shows.add(node.id.name);
    else if (node.type === "FunctionReference") {
      uses.functions.add(node.id.name);
      node.arguments.positional.forEach(visit);
    } else if (node.type === "SelectExpression") {
      const variable = variableOf(node.selector);
      const keys = node.variants.map(({ key }) => key.name ?? key.value);
      uses.keys.set(variable, new Set([...(uses.keys.get(variable) ?? []), ...keys]));
      for (const { value } of node.variants) visit(value);
    } else if (node.type === "MessageReference") {
      const other = node.id.name + (node.attribute ? `.${node.attribute.name}` : "");
      if (uses.references.has(other)) return;
      uses.references.add(other);
      if (table.has(other)) visit(table.get(other));
    }
  }
  visit(table.get(id));
  return uses;
}

export const variablesOf = ({ shows, keys }) => [...new Set([...shows, ...keys.keys()])].sort();

export const camel = (id) => id.replace(/-(\w)/g, (_, initial) => initial.toUpperCase());

export const TYPES_FILE = new URL("../src/words.d.ts", import.meta.url);

/** The types of the modules that the server makes of the client's English. */
export function wordTypes() {
  const lines = [
    "// The modules that the server makes of core/languages/*/client/. Made by `node scripts/words.mjs`: do not edit.",
    "",
    "type Words<Name extends string> = (values: Record<Name, string | number | boolean>) => string;",
    "",
    'declare module "*/words/language.js" {',
    "  export const LANGUAGE: string;",
    "}",
  ];
  for (const [path, table] of readLanguage("en").tables) {
    if (path === "server") continue;
    const messages = new Map();
    for (const key of table.keys()) {
      const [id, attribute] = camel(key).split(".");
      const names = variablesOf(usesOf(table, key)).map((name) => `"${name}"`);
      const type = names.length ? `Words<${names.join(" | ")}>` : "string";
      messages.set(id, attribute ? [...(messages.get(id) ?? []), `${attribute}: ${type}`] : type);
    }
    const field = ([id, type]) => `    ${id}: ${Array.isArray(type) ? `{ ${type.join("; ")} }` : type};`;
    const module = path.replace(/^client(.*)ftl$/, "*/words$1js");
    lines.push(`declare module "${module}" {`, "  export const text: {", ...[...messages].map(field), "  };", "}");
  }
  return `${lines.join("\n")}\n`;
}
