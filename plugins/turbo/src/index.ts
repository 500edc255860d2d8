import { join } from "node:path";
import { definePlugin, type ProjectPaths, isFile, type TargetCheck } from "@afteredit/plugin";
import { DEPENDENCY_FILES, readJson, TESTED_FILES, VENDORED_DIRECTORIES } from "@afteredit/plugin/node";
import { TEST_INVOCATION } from "./invocation.ts";
import { type Kind, createReproduceCommand, TASK_NAMES, TURBO_FILES } from "./targets.ts";

/**
 * True only if afteredit.json lists the plugin: linters and test runners have their own plugins, and would run
 * twice.
 */
function usesTurbo({ tree, root }: ProjectPaths): boolean {
  const { plugins } = readJson(join(tree, "afteredit.json"));
  const isListed = Array.isArray(plugins) && plugins.some((name) => String(name).includes("turbo"));
  // A package's own turbo.json extends that of the root.
  const isRoot = (file: string): boolean => isFile(file) && !("extends" in readJson(file));
  return isListed && TURBO_FILES.some((name) => isRoot(join(root, name)));
}

function createCheck(kind: Kind): TargetCheck {
  return {
    id: `turbo/${kind}`,
    kind,
    ...(kind === "test" ? { invocation: TEST_INVOCATION } : { unit: "task" }),
    scripts: TASK_NAMES[kind],
    files: TESTED_FILES,
    inputs: ["**"],
    roots: TURBO_FILES,
    config: [...TURBO_FILES, "pnpm-workspace.yaml", ...DEPENDENCY_FILES],
    uses: usesTurbo,
    silencers: { settings: TURBO_FILES },
    reproduce: createReproduceCommand,
    version: async (project) => (await import("./turbo.ts")).getTurboVersion(project),
    start: async (project) => (await import("./runner.ts")).startTurbo(project, kind),
  };
}

export default definePlugin({
  name: "turbo",
  stack: "monorepo",
  standard: true,
  vendored: [...VENDORED_DIRECTORIES, ".turbo"],
  checks: [createCheck("lint"), createCheck("build"), createCheck("test")],
});
