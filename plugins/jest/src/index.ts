import { definePlugin } from "@afteredit/plugin";
import {
  findPackageDependencies,
  TESTED_FILES,
  detectTestRunners,
  TS_SUPPRESSION,
  VENDORED_DIRECTORIES,
} from "@afteredit/plugin/node";
import { parseJestSteps } from "./arguments.ts";
import { CONFIG_GLOBS } from "./config-names.ts";
import { requireJest } from "./tool.ts";

export default definePlugin({
  name: "jest",
  stack: "js",
  vendored: VENDORED_DIRECTORIES,
  checks: [
    {
      id: "jest",
      kind: "test",
      files: TESTED_FILES,
      inputs: ["**/*"],
      roots: ["package.json", "jest.config.*"],
      config: CONFIG_GLOBS,
      uses: ({ root }) => detectTestRunners(root).includes("jest"),
      dependsOn: findPackageDependencies,
      resident: true,
      // ts-jest checks types.
      silencers: { comment: TS_SUPPRESSION, settings: ["tsconfig*.json"] },
      invocation: {
        prefixes: [["jest"]],
        validate: (steps, { root }) => void parseJestSteps(steps, root),
        writesFiles: ({ args }) => args.some((arg) => /^(-u|--update(Snapshot|-snapshot)?)$/.test(arg)),
      },
      reproduce: (tests, { root, steps }) => [
        ...["npx", "jest", ...parseJestSteps(steps, root).appliedOptions],
        ...(tests.includes(root) ? [] : ["--runTestsByPath", ...tests]),
      ],
      version: (project) => requireJest(project).version,
      start: async (project) => (await import("./runner.ts")).startJest(project),
    },
  ],
});
