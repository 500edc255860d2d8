import { symlinkSync } from "node:fs";
import { createScratchProject } from "../../../test/support/project.ts";
import { getPluginPath } from "../../../test/support/repo.ts";

export const TOOLCHAINS = [
  ["5", "previous"],
  ["6", "current"],
  ["7", "native"],
];

export const MANIFEST = '{ "devDependencies": { "typescript": "*" } }\n';

// The smallest library keeps each cold start short.
const OPTIONS = {
  strict: true,
  lib: ["es5"],
  target: "es2022",
  module: "preserve",
  types: [],
  skipLibCheck: true,
};

export const formatTsconfig = (options = {}, rest = {}) =>
  JSON.stringify({ compilerOptions: { ...OPTIONS, ...options }, ...rest }, null, 2);

/** Creates a project and starts its server, so that each check after the first is warm. */
export async function startProject(toolchain, files, links = {}) {
  const config = JSON.stringify({ plugins: [getPluginPath("typescript")] });
  const scratch = await createScratchProject(
    { "afteredit.json": config, "package.json": MANIFEST, ...files },
    { toolchain },
  );
  for (const [name, directory] of Object.entries(links))
    symlinkSync(scratch.path(directory), scratch.path(`node_modules/${name}`), "junction");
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
  const findings = checks.flatMap((check) => check.findings);
  const reasons = checks.flatMap((check) => check.reason ?? []);
  const formattedFindings = findings.map(
    ({ file, line, rule, syntax }) => `${file}:${line} ${rule}${syntax ? " syntax" : ""}`,
  );
  return [verdict, ...reasons, ...formattedFindings.sort()];
}
