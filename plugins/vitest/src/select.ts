import { basename, dirname, isAbsolute, resolve } from "node:path";
import {
  type Change,
  listAncestorDirectories,
  isInside,
  type Project,
  type Selection,
} from "@afteredit/plugin";
import { TestSelector } from "@afteredit/plugin/node";
import fastGlob from "fast-glob";
import picomatch from "picomatch";
import type { TestProject, TestSpecification } from "vitest/node";
import type { Instance } from "./instance.ts";
import { isProjectBoundary } from "./project-detection.ts";
import { createResolver } from "./vite-server.ts";

export const TYPE_TESTS_SKIP_REASON = "it contains type tests, which the typescript check covers";

/** Selects tests with one `TestSelector` per vitest project, since each has its own aliases and setup files. */
export class WorkspaceSelector {
  readonly #project: Project;
  readonly #instance: Instance;
  readonly #configFiles: Map<TestProject, Set<string>>;
  readonly #selectors = new Map<TestProject, TestSelector>();
  readonly #setupFiles = new Map<TestProject, string[]>();
  readonly #sharedFiles = new Map<TestProject, string[]>();

  constructor(project: Project, instance: Instance, configFiles: Map<TestProject, Set<string>>) {
    this.#project = project;
    this.#instance = instance;
    this.#configFiles = configFiles;
    for (const testProject of instance.vitest.projects) {
      const isSeparateProject = (root: string): boolean => isProjectBoundary({ tree: project.tree, root });
      this.#selectors.set(
        testProject,
        new TestSelector(project, createResolver(testProject), isSeparateProject),
      );
      // Copied now, because `TestTracer` adds its own setup file later.
      this.#setupFiles.set(testProject, filterAbsolutePaths(testProject.config.setupFiles));
    }
  }

  /**
   * Returns the transitive imports of `specs` as of the last `select`, and the subset that may run outside vite's
   * sandbox.
   */
  getImports(
    specs: TestSpecification[],
    isUnsandboxed: (file: string) => boolean,
  ): { imports: Set<string>; unsandboxedFiles: string[] } {
    const parts = specs.map(({ moduleId, project }) => {
      const collectDependencies = (files: string[]): string[] => [
        ...(this.#selectors.get(project)?.graph.findDependencies(files) ?? []),
      ];
      const imports = collectDependencies([resolve(moduleId), ...(this.#sharedFiles.get(project) ?? [])]);
      return {
        imports,
        outside: collectDependencies([
          ...this.#listUnsandboxedModules(project),
          ...imports.filter(isUnsandboxed),
        ]),
      };
    });
    return {
      imports: new Set(parts.flatMap(({ imports }) => imports)),
      unsandboxedFiles: parts.flatMap(({ outside }) => outside),
    };
  }

  async select(changes: Change[]): Promise<Selection[]> {
    const [listed, mocks] = await Promise.all([this.#instance.listTests(), this.#listMocks(changes)]);
    const found: Selection[] = [];
    for (const [project, selector] of this.#selectors) {
      const tests = [...listed]
        .filter(([, specs]) => specs.some((spec) => spec.project === project && spec.pool !== "typescript"))
        .map(([file]) => file);
      const projectMocks = mocks.filter(
        (mock) => isInside(resolve(project.config.root), mock) && selector.belongsToProject(mock),
      );
      const shared = [
        ...(this.#setupFiles.get(project) ?? []),
        ...this.#listUnsandboxedModules(project),
        ...projectMocks,
      ];
      this.#sharedFiles.set(project, shared);
      const projectChanges = changes.map((change) => ({
        ...change,
        config: this.#isConfigChange(project, change),
      }));
      found.push(...(await selector.select(projectChanges, { tests, sharedFiles: shared })));
    }
    const isTypeTest = (file: string): boolean =>
      listed.get(file)?.every(({ pool }) => pool === "typescript") ?? false;
    return found.map((selection) =>
      isTypeTest(selection.file) ? { ...selection, skipped: TYPE_TESTS_SKIP_REASON } : selection,
    );
  }

  /**
   * Config files are handled separately from the shared files, in which every path literal counts as an import: a
   * root config names the setup files of all its projects.
   */
  #isConfigChange(project: TestProject, { file, config }: Change): boolean {
    if (this.#configFiles.get(project)?.has(file)) return true;
    // `forceRerunTriggers` also contains the setup files and the defaults, which match in every package. Omit
    // both.
    const triggers = [project, this.#instance.vitest]
      .flatMap((testProject) => testProject.config.forceRerunTriggers)
      .filter((glob) => !isAbsolute(glob) && !/^\*\*\/(package\.json|.*\.config\.\*)/.test(glob));
    if (triggers.length > 0 && picomatch.isMatch(file, triggers, { dot: true, windows: true })) return true;
    const root = resolve(project.config.root);
    return config && (isInside(dirname(file), root) || isInside(root, file) || !this.#isInProject(file));
  }

  #isInProject(file: string): boolean {
    return this.#instance.vitest.projects.some(({ config }) => isInside(resolve(config.root), file));
  }

  #listUnsandboxedModules({ config }: TestProject): string[] {
    const { snapshotSerializers, snapshotEnvironment, runner, diff, environment } = config;
    const globalSetup = [config, this.#instance.vitest.config].flatMap(
      (testProject) => testProject.globalSetup,
    );
    const custom = environment.startsWith(".") ? resolve(config.root, environment) : environment;
    return filterAbsolutePaths([
      ...globalSetup,
      ...snapshotSerializers,
      snapshotEnvironment,
      runner,
      diff,
      custom,
    ]);
  }

  /** Lists the `__mocks__` files. They are not in the import graph, because `vi.mock` finds them by name. */
  async #listMocks(changes: Change[]): Promise<string[]> {
    const existing = await fastGlob("**/__mocks__/**", {
      cwd: this.#project.root,
      ignore: ["**/node_modules"],
      absolute: true,
      followSymbolicLinks: false,
      suppressErrors: true,
    });
    const changed = changes
      .map(({ file }) => file)
      .filter((file) =>
        listAncestorDirectories(file, this.#project.tree).some(
          (ancestor) => basename(ancestor) === "__mocks__",
        ),
      );
    return [...existing.map((file) => resolve(file)), ...changed];
  }
}

function filterAbsolutePaths(values: unknown[]): string[] {
  return values.flatMap((path) => (typeof path === "string" && isAbsolute(path) ? resolve(path) : []));
}
