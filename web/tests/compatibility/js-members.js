// Finds where MDN keeps a global, a member or an event, from the type that TypeScript gives to its owner.

import ts from "typescript";
import { below, gapsOf, isKnown, lastPart } from "./support.js";

const ROOTS = ["api", "javascript.builtins", "javascript.builtins.Intl"];
const MEMBERS = ROOTS.flatMap((root) => below(root, 2));
/** An event that bubbles is listed only where it starts. */
const EVENT_SOURCES = ["HTMLElement", "Element", "Document", "Window"];
/** Where TypeScript's name for an interface is not MDN's. */
const RENAMED = [
  [/^Readonly|Constructor$/, ""],
  [/^(Big)?(Ui|I)nt\d+(Clamped)?Array$|^Float\d+Array$/, "TypedArray"],
  [/^IteratorObject$/, "Iterator"],
  [/^(Callable|Newable)Function$/, "Function"],
  [/^NodeListOf$/, "NodeList"],
  [/^Console$/, "console"],
  [/^globalThis$/, "Window"],
];

export const isBuiltIn = (symbol) => symbol.declarations?.some((each) => each.getSourceFile().hasNoDefaultLib);
const kebab = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** The names of a type and of all that it inherits from, the nearest first. */
function lineage(checker, given) {
  const type = checker.getApparentType(given.getNonNullableType());
  if (type.isUnionOrIntersection()) return type.types.flatMap((each) => lineage(checker, each));
  const target = type.target ?? type;
  const bases = checker.isTupleType(type) || target.isClassOrInterface() ? checker.getBaseTypes(target) : [];
  // The type of `URL` itself has no name, but the variable that declares it has.
  const variable = type.symbol?.name === "__type" && type.symbol.declarations?.[0].parent.name?.text;
  const own = type.symbol && (isBuiltIn(type.symbol) || type.symbol.name === "globalThis");
  const names = own ? [variable || type.symbol.name] : [];
  return [
    ...names.flatMap((name) => [name, RENAMED.reduce((text, [from, to]) => text.replace(from, to), name)]),
    ...bases.flatMap((base) => lineage(checker, base)),
  ];
}

const under = (owners, keys) =>
  owners.flatMap((owner) => ROOTS.flatMap((root) => keys.map((key) => `${root}.${owner}.${key}`))).find(isKnown);

const globalNamed = (name) => [`api.${name}`, `javascript.builtins.${name}`, `api.Window.${name}`].find(isKnown);

export function globalFeature(checker, identifier) {
  const symbol = checker.resolveName(identifier.text, identifier, ts.SymbolFlags.Value, false);
  return !symbol || isBuiltIn(symbol) ? globalNamed(identifier.text) : undefined;
}

export function eventFeature(checker, type, name) {
  return under([...(type ? lineage(checker, type) : []), ...EVENT_SOURCES], [`${name}_event`]);
}

export function memberFeature(checker, type, name) {
  const owners = lineage(checker, type);
  const isClass = type.getConstructSignatures().length > 0;
  const keys = isClass ? [`${name}_static`, name] : [name, `${name}_static`, `${name.replace(/^on/, "")}_event`];
  return (
    under(owners, keys) ??
    (owners.includes("Window") ? globalNamed(name) : undefined) ??
    (owners.includes("CSSStyleDeclaration") ? [`css.properties.${kebab(name)}`].find(isKnown) : undefined)
  );
}

/** For a method of a value with no type: a feature of that name, if all of that name have gaps. */
export function untypedMethodFeature(name) {
  const features = MEMBERS.filter((feature) => lastPart(feature) === name && isKnown(feature));
  return features.every((feature) => gapsOf({ feature }).length) ? features[0] : undefined;
}

/** The keys of an argument that MDN lists under the function that takes it. */
export function optionFeatures(feature, keys) {
  const spellings = (key) => new RegExp(`(\\.(\\w+_)?${key}_(parameter|option)|_parameter\\.${key})$`);
  const words = keys.filter((key) => /^\w+$/.test(key));
  return below(feature, 3).filter((option) => words.some((key) => spellings(key).test(option)));
}
