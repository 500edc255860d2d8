// The scenario for a third-party jest or vitest project, with prettier and TypeScript if it uses them.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { execaSync } from "execa";
import ts from "typescript";
import { linkCommands, NODE_COMMANDS } from "../node-commands.ts";
import { createEditGenerator } from "./edits.ts";

const NOT_SOURCE = ["!**/*.{test,spec,d,test-d}.*", "!**/__*__/**", "!**/{test,tests,fixtures}/**"];

function findBodyOffsets(text, file) {
  const offsets = [];
  const visit = (node) => {
    const isPlain = ts.isFunctionLike(node) && !ts.isConstructorDeclaration(node);
    if (isPlain && node.body && ts.isBlock(node.body)) offsets.push(node.body.statements.pos);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest));
  return offsets;
}

/**
 * A hand-written hook cannot distinguish pre-existing errors from new ones, so tsc is included only if it passes.
 */
function hasCleanTypes(cwd) {
  const tsc = join(cwd, "node_modules/typescript/bin/tsc");
  const isTyped = existsSync(tsc) && existsSync(join(cwd, "tsconfig.json"));
  return isTyped && !execaSync(process.execPath, [tsc, "--noEmit"], { cwd, reject: false }).failed;
}

export function createNodeScenario(runner, directory) {
  const manifest = JSON.parse(readFileSync(join(directory, "package.json"), "utf8"));
  const usesPrettier =
    "prettier" in manifest ||
    readdirSync(directory).some((name) => /^(\.prettierrc|prettier\.config\.)/.test(name));
  const checks = [...(hasCleanTypes(directory) ? ["typescript"] : []), runner];
  return {
    directory,
    plugins: [...(usesPrettier ? ["prettier"] : []), ...checks],
    target: { "tuned hook": 5 },
    install: linkCommands,
    createEdit: createEditGenerator(directory, {
      sources: ["src/**/*.{js,jsx,ts,tsx}", ...NOT_SOURCE],
      findBodyOffsets,
      formatStatement: (marker, isBreaking) =>
        `\nif (String("${marker}")  ${isBreaking ? "!==" : "==="}  "") throw new Error("${marker}");`,
    }),
    format: usesPrettier ? NODE_COMMANDS.prettier : undefined,
    checks: checks.map((name) => NODE_COMMANDS[name]),
  };
}
