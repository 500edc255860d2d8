// The entry points are the public API. After an intended change, update the snapshot with `vitest run -u`.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { describe, expect, test } from "vitest";

const SOURCE_DIRECTORY = fileURLToPath(new URL("../src", import.meta.url));

function parseStatements(file) {
  return ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest, true).statements;
}

/** Returns the name and the declaration of each value and type that `indexFile` exports. */
function listExports(indexFile) {
  return parseStatements(indexFile).flatMap((statement) => {
    const specifiers = statement.exportClause?.elements;
    if (!specifiers)
      throw new Error(`${indexFile} may contain only named re-exports: ${statement.getText()}`);
    const declarations = parseStatements(join(dirname(indexFile), statement.moduleSpecifier.text)).flatMap(
      (node) => node.declarationList?.declarations ?? node,
    );
    return specifiers.map(({ name, propertyName = name }) => ({
      name: name.text,
      declaration: declarations.find((node) => node.name?.text === propertyName.text),
    }));
  });
}

function hasDocComment(declaration) {
  return declaration !== undefined && ts.getJSDocCommentsAndTags(declaration).some(({ comment }) => comment);
}

describe.for([
  ["afteredit/plugin", "index.ts"],
  ["afteredit/plugin/node", "node/index.ts"],
  ["afteredit/plugin/python", "python/index.ts"],
  ["afteredit/plugin/traces", "traces/index.ts"],
])("%s", ([, indexFile]) => {
  const exports = listExports(join(SOURCE_DIRECTORY, indexFile));

  test("exports the expected names", () => {
    expect(exports.map(({ name }) => name).sort()).toMatchSnapshot();
  });

  test("has a doc comment on each export", () => {
    const undocumented = exports.filter(({ declaration }) => !hasDocComment(declaration));
    expect(undocumented.map(({ name }) => name)).toEqual([]);
  });
});
