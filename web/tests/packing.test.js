// The server packs modules by their text, with no parser. This holds the client to the forms that it knows.

import assert from "node:assert/strict";
import { test } from "node:test";
import ts from "typescript";
import { filesOf } from "./source.js";

const isExported = (node) => node.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword);
const isText = (node) => ts.isLiteralExpression(node) || ts.isTemplateLiteralToken(node);

/** What a piece of code would lose or gain by being packed, if anything. */
function flawOf(node) {
  const code = node.getText();
  if (isText(node)) return /\n|\/\*\*|import\("/.test(code) && "text that would be taken for code";
  if (ts.isMetaProperty(node) && code === "import.meta") return "a module's address, which is its pack's";
  if (ts.isImportDeclaration(node)) {
    const isLate = node.parent.statements.some((other) => other.pos < node.pos && !ts.isImportDeclaration(other));
    return (isLate || !/^import \{[\w\s,]+\} from "\.[\w./-]+";$/.test(code)) && "an import of another form";
  }
  if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword)
    return !/^import\("\.[\w./-]+"\)$/.test(code) && "an import of a path that is worked out";
  if (ts.isExportDeclaration(node) || ts.isExportAssignment(node)) return code !== "export {};" && "a list of exports";
  if (!isExported(node)) return false;
  const isOneName = /^export (const [\w$]+ =|class \w+ |(async )?function\*? [\w$]+\()/.test(code);
  return (!isOneName || node.declarationList?.declarations.length > 1) && "an export that is not one constant name";
}

function flawsOf(text) {
  const flaws = [];
  const visit = (node) => {
    flaws.push(flawOf(node));
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile("module.js", text, ts.ScriptTarget.Latest, true));
  if (/^\s*\/\/.*\/\*\*|\S\s+\/\/ .*(\/\*\*|import\(")/m.test(text)) flaws.push("a comment within a comment");
  return flaws.filter(Boolean);
}

test("code that packing would change is told from code that it would not", () => {
  assert.deepEqual(flawsOf('import { a as b } from "./a.js";\nexport const c = () => import("../d.js");'), []);
  const changed = [
    "export let a;",
    "export const a = 1, b = 2;",
    "export const { a } = b;",
    "export default a;",
    "export { a };",
    'import * as a from "./a.js";',
    'a();\nimport { a } from "./a.js";',
    "import(a);",
    "import.meta.url;",
    "`a\n  b`;",
    '"a/**/b";',
    "// a /** b",
  ];
  for (const code of changed) assert.equal(flawsOf(code).length, 1, code);
});

test("every module can be packed", () => {
  assert.deepEqual(
    filesOf(".js").flatMap(([file, text]) => flawsOf(text).map((flaw) => `${file}: ${flaw}`)),
    [],
  );
});

test("no style sheet has a comment's opening in its text, or an address that leads from its own", () => {
  const isFlawed = ([, text]) => /"[^"\n]*\/\*|url\("(?!data:)|@import/.test(text);
  assert.deepEqual(filesOf(".css").filter(isFlawed), []);
});
