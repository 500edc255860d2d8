import { createScratchProject } from "../../../test/support/project.ts";
import { getPluginPath } from "../../../test/support/repo.ts";

export const TOOLCHAINS = [
  ["9", "previous"],
  ["10", "current"],
];

export const MANIFEST = '{ "devDependencies": { "eslint": "*" } }\n';
export const SYNC_SOURCE = "export function save(): void {}\n";
export const ASYNC_SOURCE = "export async function save(): Promise<void> {}\n";
export const formatCaller = (specifier) => `import { save } from "${specifier}";\nsave();\n`;

// The smallest library keeps each cold start short.
const OPTIONS = {
  strict: true,
  lib: ["es5", "es2015.promise"],
  target: "es2022",
  module: "preserve",
  types: [],
};

export const formatTsconfig = (options = {}) =>
  JSON.stringify({ compilerOptions: { ...OPTIONS, ...options }, include: ["src"] });

export const formatTypedConfig = (parserOptions, extraEntries = "") => `import ts from "typescript-eslint";
export default [
  { ignores: ["**/generated/"] },
  {
    files: ["**/*.ts"],
    languageOptions: { parser: ts.parser, parserOptions: ${JSON.stringify(parserOptions)} },
    plugins: { ts: ts.plugin },
    rules: { "ts/no-floating-promises": "error" },
  },
  ${extraEntries}
];
`;

/** Creates a project and starts its server, so that each check after the first is warm. */
export async function startProject(toolchain, files, env = {}) {
  const config = JSON.stringify({ plugins: [getPluginPath("eslint")] });
  const scratch = await createScratchProject(
    { "afteredit.json": config, "package.json": MANIFEST, ...files },
    { toolchain },
  );
  Object.assign(scratch.env, env);
  await scratch.afteredit(["start"]);
  return scratch;
}

/**
 * Writes `files` and checks `checkedFiles`. Returns the verdict, any reasons, then each finding as `file:line
 * rule`.
 */
export async function writeAndCheck(scratch, files, checkedFiles = Object.keys(files)) {
  scratch.write(files);
  const { verdict, checks } = await scratch.check(checkedFiles);
  const formattedFindings = checks
    .flatMap((check) => check.findings)
    .map(({ file, line, rule, syntax }) => `${file}:${line ?? "-"} ${syntax ? "syntax" : (rule ?? "-")}`);
  return [verdict, ...checks.flatMap((check) => check.reason ?? []), ...formattedFindings.sort()];
}
