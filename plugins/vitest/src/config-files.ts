import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { FileWatch, isInside, logFallback, type Project } from "@afteredit/plugin";
import {
  isVendored,
  readJson,
  resolveAsNode,
  restartOnConfig,
  restartOnLoadedModules,
  readConfigSpecifiers,
} from "@afteredit/plugin/node";
import type { TestProject } from "vitest/node";
import type { Instance } from "./instance.ts";
import { listLoadedFiles, createResolver } from "./vite-server.ts";

const CONFIG_NAMES = ["vitest", "vite"].flatMap((tool) =>
  ["js", "mjs", "cjs", "ts", "mts", "cts"].map((extension) => `${tool}.config.${extension}`),
);

/**
 * Restarts the runner when an input of a config changes, since a config is loaded only once. Returns the inputs of
 * each test project. `startMs` is the time at which vitest started to load them.
 */
export async function watchConfig(
  project: Project,
  { vitest, projects }: Instance,
  startMs: number,
): Promise<Map<TestProject, Set<string>>> {
  const root = vitest.getRootProject();
  // At this point vite has loaded only vitest 3's workspace file and its imports.
  const sharedInputs = [
    ...(await listConfigInputs(project, root)),
    ...listLoadedFiles(root),
    ...restartOnLoadedModules(project),
  ];
  const files = new Map<TestProject, Set<string>>();
  for (const testProject of projects) {
    files.set(
      testProject,
      new Set(
        [...sharedInputs, ...(await listConfigInputs(project, testProject))].map((file) => resolve(file)),
      ),
    );
    // A new directory can add a match for a glob in `projects`.
    if (resolve(testProject.config.root) !== resolve(root.config.root))
      project.restartOn([dirname(testProject.config.root)]);
  }
  const watch = new FileWatch();
  for (const file of [...files.values()].flatMap((set) => [...set])) {
    project.restartOn([file]);
    if (existsSync(file)) watch.track(file, startMs);
  }
  if (watch.poll().length > 0) {
    logFallback("A vitest config file changed while it was loaded, so the runner restarts.");
    project.retire();
  }
  return files;
}

/** vite reads a tsconfig only once. Follows `extends` and `references`, but not source files named in `paths`. */
export function restartOnTsconfig(project: Project, tsconfig: string): void {
  const files = new Set([tsconfig]);
  for (const file of files) {
    project.restartOn([file]);
    const config = readJson(file) as { extends?: unknown; references?: { path?: unknown }[] };
    const references = Array.isArray(config.references) ? config.references.map(({ path }) => path) : [];
    for (const name of [config.extends, references].flat().filter((entry) => typeof entry === "string")) {
      const found = [name, `${name}/tsconfig.json`].map((specifier) => resolveAsNode(specifier, file));
      for (const path of found) if (path?.endsWith(".json")) files.add(path);
    }
  }
}

async function listConfigInputs(project: Project, testProject: TestProject): Promise<string[]> {
  const { configFile, configFileDependencies, envDir, mode, root } = testProject.vite.config;
  const bundled = [...configFileDependencies, ...(configFile === undefined ? [] : [configFile])];
  const envNames = [".env", ".env.local", `.env.${mode}`, `.env.${mode}.local`];
  return [
    ...bundled,
    ...restartOnConfig(project, await resolveWorkspaceImports(project, testProject, bundled)),
    ...(envDir === false ? [] : envNames.map((name) => join(envDir, name))),
    ...(configFile === undefined ? CONFIG_NAMES.map((name) => join(root, name)) : []),
  ];
}

/** vite excludes packages from a config's bundle, including workspace packages. */
async function resolveWorkspaceImports(
  project: Project,
  testProject: TestProject,
  files: string[],
): Promise<string[]> {
  const resolver = createResolver(testProject);
  const found: string[] = [];
  for (const file of files) {
    for (const specifier of readConfigSpecifiers(file).filter((name) => !name.startsWith("."))) {
      const path = resolveAsNode(specifier, resolve(file)) ?? (await resolver.resolve(specifier, file));
      if (path && isInside(project.tree, path) && !isVendored(path)) found.push(path);
    }
  }
  return found;
}
