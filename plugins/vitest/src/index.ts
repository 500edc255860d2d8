import { definePlugin } from "@afteredit/plugin";
import {
  DEPENDENCY_FILES,
  findPackageDependencies,
  TESTED_FILES,
  VENDORED_DIRECTORIES,
} from "@afteredit/plugin/node";
import { describeRemainder, parseVitestSteps } from "./arguments.ts";
import { isVitestProject } from "./project-detection.ts";
import { requireVitest } from "./tool.ts";

export default definePlugin({
  name: "vitest",
  stack: "js",
  vendored: VENDORED_DIRECTORIES,
  checks: [
    {
      id: "vitest",
      kind: "test",
      files: [...TESTED_FILES, "!**/{vitest,vite}.*.config.*", "!**/vitest.{workspace,projects}.*"],
      inputs: ["**/*"],
      roots: ["package.json", "vitest.config.*", "vitest.workspace.*"],
      config: [
        "{vitest,vite,postcss}.config.{js,mjs,cjs,ts,mts,cts}",
        "vitest.{workspace,projects}.*",
        "tsconfig*.json",
        ".env",
        ".env.{local,test,test.local}",
        ...DEPENDENCY_FILES,
      ],
      uses: isVitestProject,
      dependsOn: findPackageDependencies,
      resident: true,
      invocation: {
        prefixes: [["vitest"]],
        validate: (steps, { root }) => void parseVitestSteps(steps, root),
        describeRemainder,
        writesFiles: ({ args }) => args.some((arg) => /^(-u|--update(Snapshot|-snapshot)?)$/.test(arg)),
      },
      reproduce: (tests, { root, steps }) => [
        "npx",
        "vitest",
        ...parseVitestSteps(steps, root).appliedOptions,
        "--run",
        ...tests,
      ],
      version: (project) => requireVitest(project).version,
      start: async (project) => (await import("./runner.ts")).startVitest(project),
    },
  ],
});
