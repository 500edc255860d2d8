import { existsSync } from "node:fs";
import { join } from "node:path";
import { definePlugin, type TargetCheck } from "@afteredit/plugin";
import { createInvocationSupport, createReproduceCommand } from "./invocation/options.ts";
import { findLocalModules } from "./module-paths.ts";

const IGNORE_CONSTRAINT = /^\s*\/\/\s*(?:go:|\+)build\b.*(?<!!)\bignore\b/;

const COMMON_CHECK_FIELDS = {
  // The go command ignores these directories and files.
  files: ["**/*.go", "!**/{vendor,testdata,_*,.*}/**", "!**/{_,.}*.go"],
  // A package may embed any file, and a test may read any.
  inputs: ["**/*"],
  // go.work is listed so that a change to it recomputes the dependencies between projects.
  roots: ["go.mod", "go.work"],
  uses: ({ root }) => existsSync(join(root, "go.mod")),
  config: ["go.mod", "go.sum", "go.work"],
  dependsOn: ({ root }) => findLocalModules(root),
  version: async (project) => (await import("./go-command.ts")).readGoVersion(project),
} satisfies Partial<TargetCheck>;

export default definePlugin({
  name: "go",
  stack: "go",
  standard: true,
  checks: [
    {
      ...COMMON_CHECK_FIELDS,
      id: "go/vet",
      kind: "build",
      // go vet has no config file or suppression comment, but a build constraint can exclude a file.
      silencers: { comment: IGNORE_CONSTRAINT, settings: [] },
      invocation: createInvocationSupport("vet"),
      reproduce: (targets, project) => createReproduceCommand("vet", targets, project),
      start: async (project) => (await import("./vet/runner.ts")).startVetRunner(project),
    },
    {
      ...COMMON_CHECK_FIELDS,
      id: "go/test",
      kind: "test",
      silencers: { comment: IGNORE_CONSTRAINT },
      invocation: createInvocationSupport("test"),
      reproduce: (targets, project) => createReproduceCommand("test", targets, project),
      start: async (project) => (await import("./test/runner.ts")).startTestRunner(project),
    },
  ],
});
