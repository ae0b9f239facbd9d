// The features in scripts. TypeScript's checker tells which interface a member belongs to.

import ts from "typescript";
import { mediaUses, selectorUses } from "./css.js";
import {
  eventFeature,
  globalFeature,
  isBuiltIn,
  memberFeature,
  optionFeatures,
  untypedMethodFeature,
} from "./js-members.js";
import { syntaxFeatures } from "./js-syntax.js";
import { attributeFeatures } from "./markup.js";
import { isKnown, lastPart } from "./support.js";

/** The newest library, so that what is too new is recognised. */
const OPTIONS = {
  allowJs: true,
  checkJs: true,
  strict: true,
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
  types: [],
};
/** The functions of ui/dom.js, and the language that each builds. */
const BUILDERS = new Map([
  ["h", "html"],
  ["svg", "svg"],
]);

const textOf = (node) => (node && ts.isStringLiteralLike(node) ? node.text : undefined);

function createProgram(texts) {
  const host = ts.createCompilerHost(OPTIONS);
  const read = (path) => texts[path.slice(1)] ?? ts.sys.readFile(path);
  Object.assign(host, { readFile: read, fileExists: (path) => read(path) !== undefined, directoryExists: undefined });
  const paths = Object.keys(texts).map((file) => `/${file}`);
  return ts.createProgram(paths, OPTIONS, host);
}

/** Whether an identifier stands for a value, and is not the name of a member, a label or a declaration. */
const isReference = (node) =>
  ts.isShorthandPropertyAssignment(node.parent) ||
  ![node.parent.name, node.parent.propertyName, node.parent.label].includes(node);

/** The global or member that a node reads. */
function featureOf(checker, node) {
  const memberOf = (owner, name) => name && memberFeature(checker, checker.getTypeAtLocation(owner), name);
  if (ts.isIdentifier(node)) return isReference(node) && globalFeature(checker, node);
  if (ts.isElementAccessExpression(node)) return memberOf(node.expression, textOf(node.argumentExpression));
  if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
    return memberOf(node.parent, (node.propertyName ?? node.name).text);
  }
  if (ts.isForOfStatement(node) && node.awaitModifier) return memberOf(node.expression, "@@asyncIterator");
  if (!ts.isPropertyAccessExpression(node)) return undefined;
  const untyped = checker.getTypeAtLocation(node.expression).flags & ts.TypeFlags.Any;
  const called = ts.isCallExpression(node.parent) && node.parent.expression === node;
  return untyped && called ? untypedMethodFeature(node.name.text) : memberOf(node.expression, node.name.text);
}

/** The keys that our own code gives to an object. */
function keysOf(checker, argument) {
  const type = argument && checker.getTypeAtLocation(argument).getNonNullableType();
  return type?.flags & ts.TypeFlags.StructuredType ? type.getProperties().filter((key) => !isBuiltIn(key)) : [];
}

function elementFeatures(checker, call, language) {
  const tag = textOf(call.arguments[0]);
  const attributes = keysOf(checker, call.arguments[1]).flatMap(({ name, valueDeclaration }) =>
    name.startsWith("on")
      ? eventFeature(checker, checker.getTypeAtLocation(call), name.slice(2))
      : attributeFeatures(language, tag, name, textOf(valueDeclaration?.initializer)),
  );
  return [tag && `${language}.elements.${tag}`, ...attributes];
}

/** What a function's first argument names, when that is a string. */
function namedFeatures(checker, method, { expression, arguments: [first, second] = [] }) {
  const name = textOf(first);
  const owner = expression.expression && checker.getTypeAtLocation(expression.expression);
  if (!name) return [];
  if (method === "addEventListener") return [eventFeature(checker, owner, name)];
  if (method === "createElement") return [`html.elements.${name}`];
  if (/^(set|toggle)Attribute$/.test(method)) return attributeFeatures("html", null, name, textOf(second));
  if (method === "setProperty" && !name.startsWith("--")) return [`css.properties.${name}`];
  const read = /^(querySelector(All)?|matches|closest)$/.test(method)
    ? selectorUses
    : method === "matchMedia" && mediaUses;
  return read ? read(name).map(({ feature }) => feature) : [];
}

function callFeatures(checker, call) {
  const language = BUILDERS.get(call.expression.text);
  if (language) return elementFeatures(checker, call, language);
  const listening = call.expression.text === "addEventListener";
  const callee = listening ? "api.EventTarget.addEventListener" : featureOf(checker, call.expression);
  if (!callee) return [];
  const feature = [`${callee}.${lastPart(callee)}`].find(isKnown) ?? callee;
  const keys = (call.arguments ?? []).flatMap((argument) => keysOf(checker, argument)).map(({ name }) => name);
  return [feature, ...optionFeatures(feature, keys), ...namedFeatures(checker, lastPart(callee), call)];
}

/** The options of a request may be made far from the call of `fetch` that takes them. */
function requestFeatures(checker, node) {
  if (!ts.isObjectLiteralExpression(node)) return [];
  if (checker.getContextualType(node)?.getNonNullableType().symbol?.name !== "RequestInit") return [];
  const keys = keysOf(checker, node).map(({ name }) => name);
  return optionFeatures("api.fetch", keys);
}

/** Takes the text of each file by its path, since types cross files, and gives the uses in each by its path. */
export function scriptUses(texts) {
  const program = createProgram(texts);
  const checker = program.getTypeChecker();
  function usesIn(source) {
    const uses = [];
    function visit(node) {
      const calls = ts.isCallExpression(node) || ts.isNewExpression(node) ? callFeatures(checker, node) : [];
      const features = [...syntaxFeatures(node), featureOf(checker, node), ...calls, ...requestFeatures(checker, node)];
      for (const feature of features.filter(Boolean)) {
        uses.push({ feature, line: source.getLineAndCharacterOfPosition(node.getStart(source)).line + 1 });
      }
      ts.forEachChild(node, visit);
    }
    visit(source);
    return uses;
  }
  return Object.fromEntries(Object.keys(texts).map((file) => [file, usesIn(program.getSourceFile(`/${file}`))]));
}
