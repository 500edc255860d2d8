import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Project, logDiscardedError } from "@afteredit/plugin";
import type { TestProject } from "vitest/node";
import { getBundledFile } from "../bundled-file.ts";
import { requireVitest } from "../tool.ts";
import type { TestProcessOptions } from "./test-process.ts";

/** Sets the `runner` option of `testProject` to a module that extends the project's runner with `extendTestRunner`. */
export function installTestRunner(
  project: Project,
  { config, vite }: TestProject,
  { index, isTraced }: { index: number; isTraced: boolean },
): void {
  if (config.browser.enabled) return;
  const { tree, cache, backupDirectory } = project;
  const options: TestProcessOptions = { tree, cache, backupDirectory, isTraced };
  const bundle = JSON.stringify(getBundledFile("test-process.cjs"));
  // `require` keeps the project's aliases, mocks and vite plugins away from the bundle.
  const source = `${formatImports(project, config.runner)}
const { extendTestRunner } = process.getBuiltinModule("node:module").createRequire(${bundle})(${bundle});
export default extendTestRunner(CustomRunner ?? DefaultRunner, { getCurrentSuite, getFn }, ${JSON.stringify(options)});
`;
  const file = join(cache, `test-runner-${index}.js`).replaceAll("\\", "/");
  try {
    writeFileSync(file, source);
  } catch (error) {
    logDiscardedError(error);
    // On a full or read-only disk the tests run with vitest's own cancellation.
    return;
  }
  vite.config.server.fs.allow.push(file);
  config.runner = file;
}

function formatImports(project: Project, customRunner: string | undefined): string {
  const { require, major, version } = requireVitest(project);
  const formatSpecifier = (path: string): string => JSON.stringify(path.replaceAll("\\", "/"));
  const formatEntry = (name: string): string =>
    formatSpecifier(join(dirname(require.resolve("vitest/node")), name));
  // vitest 4.1 deprecates the `runners` and `suite` entry points.
  const defaults =
    major < 4 || version.startsWith("4.0.")
      ? `import { VitestTestRunner as DefaultRunner } from ${formatEntry("runners.js")};
import { getCurrentSuite, getFn } from ${formatEntry("suite.js")};`
      : `import { TestRunner as DefaultRunner } from ${formatEntry("index.js")};
const { getCurrentSuite, getTestFn: getFn } = DefaultRunner;`;
  const custom = customRunner
    ? `import CustomRunner from ${formatSpecifier(customRunner)};`
    : "const CustomRunner = undefined;";
  return `${defaults}\n${custom}`;
}
