// The features in the syntax of JavaScript, from ES2018 on. Every browser with modules has what came before.

import ts from "typescript";

const Kind = ts.SyntaxKind;

const BY_KIND = {
  [Kind.AmpersandAmpersandEqualsToken]: "operators.logical_and_assignment",
  [Kind.BarBarEqualsToken]: "operators.logical_or_assignment",
  [Kind.BigIntLiteral]: "builtins.BigInt",
  [Kind.ClassStaticBlockDeclaration]: "classes.static.initialization_blocks",
  [Kind.Decorator]: "classes.decorators",
  [Kind.ImportAttributes]: "statements.import.import_attributes",
  [Kind.MetaProperty]: "operators.import_meta",
  [Kind.NamespaceExport]: "statements.export.namespace",
  [Kind.PrivateIdentifier]: "classes.private_class_fields",
  [Kind.PropertyDeclaration]: "classes.public_class_fields",
  [Kind.QuestionDotToken]: "operators.optional_chaining",
  [Kind.QuestionQuestionEqualsToken]: "operators.nullish_coalescing_assignment",
  [Kind.QuestionQuestionToken]: "operators.nullish_coalescing",
  [Kind.SpreadAssignment]: "operators.spread.spread_in_object_literals",
};

const isForAwait = (node) => ts.isForOfStatement(node) && node.awaitModifier;
const isImportCall = (node) => ts.isCallExpression(node) && node.expression.kind === Kind.ImportKeyword;
const isPrivate = (name) => name && ts.isPrivateIdentifier(name);

const BY_TEST = {
  "classes.private_class_fields_in": (node) => ts.isBinaryExpression(node) && isPrivate(node.left),
  "classes.private_class_methods": (node) => ts.isFunctionLike(node) && isPrivate(node.name),
  "classes.static.class_fields": (node) => node.kind === Kind.StaticKeyword && ts.isPropertyDeclaration(node.parent),
  "grammar.numeric_separators": (node) => ts.isNumericLiteral(node) && node.getText().includes("_"),
  "operators.await.top_level": (node) =>
    (ts.isAwaitExpression(node) || isForAwait(node)) && !ts.findAncestor(node, ts.isFunctionLike),
  "operators.import": isImportCall,
  "operators.import.options_parameter": (node) => isImportCall(node) && node.arguments.length > 1,
  "statements.async_generator_function": (node) =>
    ts.isFunctionLike(node) && node.asteriskToken && ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Async,
  "statements.for_await_of": isForAwait,
  "statements.import.defer": (node) => node.phaseModifier === Kind.DeferKeyword,
  "statements.try_catch.optional_catch_binding": (node) => ts.isCatchClause(node) && !node.variableDeclaration,
  "statements.using": (node) => ts.isVariableDeclarationList(node) && node.flags & ts.NodeFlags.Using,
};

const IN_REGULAR_EXPRESSIONS = {
  "builtins.RegExp.dotAll": /\/\w*s\w*$/,
  "builtins.RegExp.hasIndices": /\/\w*d\w*$/,
  "builtins.RegExp.unicodeSets": /\/\w*v\w*$/,
  "regular_expressions.lookbehind_assertion": /\(\?<[=!]/,
  "regular_expressions.modifier": /\(\?[ims-]+:/,
  "regular_expressions.named_capturing_group": /\(\?<\w+>/,
  "regular_expressions.named_capturing_group.duplicate_named_capturing_groups": /\(\?<(\w+)>.*\(\?<\1>/,
  "regular_expressions.unicode_character_class_escape": /\\p\{/i,
};

export function syntaxFeatures(node) {
  const pattern = ts.isRegularExpressionLiteral(node) ? node.text : "";
  return [
    BY_KIND[node.kind] ?? [],
    Object.keys(BY_TEST).filter((name) => BY_TEST[name](node)),
    Object.keys(IN_REGULAR_EXPRESSIONS).filter((name) => IN_REGULAR_EXPRESSIONS[name].test(pattern)),
  ]
    .flat()
    .map((name) => `javascript.${name}`);
}
