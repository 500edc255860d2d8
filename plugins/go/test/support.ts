import { join } from "node:path";
import { createScratchProject } from "../../../test/support/project.ts";
import { getPluginPath, REPO_ROOT } from "../../../test/support/repo.ts";
import { readSample } from "../../../test/support/samples.ts";

export const PARCELS_SAMPLE = readSample("parcels");

export function useSharedBuildCache(scratch) {
  scratch.env.GOCACHE = join(REPO_ROOT, ".tools/cache/go-build");
}

export async function createGoProject(files) {
  const settings = JSON.stringify({
    plugins: [getPluginPath("gofmt"), getPluginPath("go")],
    budget: 200,
    timeout: 200,
  });
  const scratch = await createScratchProject({ "afteredit.json": settings, ...files }, { toolchain: null });
  useSharedBuildCache(scratch);
  return scratch;
}

export const createGoMod = (name, directives = "") => `module ${name}\n\ngo 1.21\n${directives}`;

/** Returns the text of a formatted Go file. */
export const createSource = (name, imports, ...declarations) =>
  [`package ${name}`, ...imports.map((path) => `import "${path}"`), ...declarations].join("\n\n") + "\n";

/** Returns a test file with one test. Its statements start on line 6, plus two lines for each of `imports`. */
export const createTestSource = (name, statements, imports = []) =>
  createSource(name, ["testing", ...imports], `func TestIt(t *testing.T) {\n\t${statements.join("\n\t")}\n}`);

/**
 * Checks `files`. Returns, by check, the verdict (or the unverified reason) and each finding as "file:line test:
 * message".
 */
export async function checkAndSummarize(scratch, ...files) {
  const { checks } = await scratch.check(files);
  const lines = {};
  for (const { id, verdict, reason, findings } of checks.filter(({ id }) => id !== "gofmt")) {
    const findingLines = findings.map(
      ({ file, line, test, message }) => `${file}:${line} ${test ? `${test}: ` : ""}${message}`,
    );
    (lines[id.slice("go/".length)] ??= []).push(
      verdict === "unverified" ? reason : verdict,
      ...findingLines.sort(),
    );
  }
  return lines;
}
