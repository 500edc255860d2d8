// Instruments the project's modules as vite compiles them, and records what each test file executes and reads.
import { mkdirSync, rmSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import {
  isInside,
  readDirectoryNames,
  type Outcome,
  type Project,
  readText,
  logDiscardedError,
} from "@afteredit/plugin";
import { isVendored } from "@afteredit/plugin/node";
import { type TraceEvent, TraceStore } from "@afteredit/plugin/traces";
import type { TestProject, TestSpecification, Vite } from "vitest/node";
import { getBundledFile } from "./bundled-file.ts";
import { isolatesTestFiles } from "./isolation.ts";
import type { WorkspaceSelector } from "./select.ts";
import { listLoadedFiles } from "./vite-server.ts";

const TYPESCRIPT = /\.[cm]?tsx?$/;

export class TestTracer {
  readonly traces: TraceStore<{ environment: Vite.DevEnvironment; id: string }>;
  readonly #cacheDirectory: string;
  readonly #logDirectory: string;
  readonly #setupFile = getBundledFile("trace-setup.mjs").replaceAll("\\", "/");
  #hasLogs = false;

  constructor(project: Project) {
    this.traces = new TraceStore(project);
    this.#cacheDirectory = project.cache;
    this.#logDirectory = join(project.cache, "traces");
    process.env.AFTEREDIT_TRACES = JSON.stringify([getBundledFile("trace-log.cjs"), this.#logDirectory]);
  }

  /**
   * Instruments the modules of `project`, which also adds the loop guards that cancellation needs. Returns whether its
   * tests are traced; if not, they are never reused.
   */
  async install(project: TestProject, projectIndex: number): Promise<boolean> {
    const { config, vite } = project;
    const environments = Object.values((vite as Partial<Vite.ViteDevServer>).environments ?? {});
    // In a simulated browser, vite serves a file outside the project only if `fs.allow` lists it.
    vite.config.server.fs.allow.push(this.#setupFile);
    for (const environment of environments)
      this.#instrumentEnvironment(environment, `${projectIndex} ${environment.name}`);
    if (!isolatesTestFiles(project)) return false;
    const loads = environments.map((environment) =>
      environment.transformRequest(posix.join("/@fs", this.#setupFile)),
    );
    if (loads.length === 0 || (await Promise.allSettled(loads)).some(({ status }) => status === "rejected"))
      return false;
    // With at most one setup file, sequential loading does not change the project's own order.
    if (config.setupFiles.length <= 1) config.sequence.setupFiles = "list";
    config.setupFiles = [this.#setupFile, ...config.setupFiles];
    return true;
  }

  reuseOutcomes(targets: string[], reusable: ReadonlySet<string> | undefined): Promise<Map<string, Outcome>> {
    return this.traces.findReusableOutcomes(targets, reusable, async (key) => {
      const { environment, id = "" } = this.traces.modules.getOrigin(key) ?? {};
      const module = environment?.moduleGraph.getModuleById(id);
      if (module?.transformResult) return;
      await environment?.transformRequest(module?.url ?? id);
      // The request may have resolved to another file.
      if (!environment?.moduleGraph.getModuleById(id)?.transformResult)
        throw new Error(`vite no longer resolves the module ${id}.`);
    });
  }

  /** Call it before a run. */
  startRun(): void {
    this.#hasLogs = false;
    try {
      rmSync(this.#logDirectory, { recursive: true, force: true });
      mkdirSync(this.#logDirectory, { recursive: true });
      this.#hasLogs = true;
    } catch (error) {
      // On a full or read-only disk the tests run without tracing.
      logDiscardedError(error);
    }
  }

  /** Call it when the run has ended. */
  recordRun(
    outcomes: Outcome[],
    tests: Map<string, TestSpecification[]>,
    selector: WorkspaceSelector,
    startMs: number,
  ): void {
    if (!this.#hasLogs) return;
    const logs = readDirectoryNames(this.#logDirectory).map((name) =>
      readLog(join(this.#logDirectory, name)),
    );
    const getExecutedFiles = (events: TraceEvent[]): Set<string> =>
      new Set(events.flatMap((event) => (Array.isArray(event) ? this.#getModuleFile(event[0]) : [])));
    const projects = new Set([...tests.values()].flat().map(({ project }) => project));
    const knownToVite = new Set([...projects].flatMap(listLoadedFiles).map((file) => resolve(file)));
    for (const outcome of outcomes) {
      const { target } = outcome;
      const specs = tests.get(target) ?? [];
      // A log without an event from `target` comes from a run that bypassed the instrumentation.
      const targetLogs = logs.filter(
        ({ test, events }) => test === target && getExecutedFiles(events).has(target),
      );
      if (targetLogs.length !== specs.length) continue;
      const events = targetLogs.flatMap((log) => log.events);
      const loaded = getExecutedFiles(events);
      // Node may have loaded a file and its imports without vite. Only a type-only import certainly has no effect.
      const isUntraced = (file: string): boolean =>
        !loaded.has(file) && (knownToVite.has(file) || !TYPESCRIPT.test(file));
      const { imports, unsandboxedFiles } = selector.getImports(specs, isUntraced);
      this.traces.recordRun(outcome, { startMs, events, imports, files: unsandboxedFiles });
    }
  }

  /** For a derived module, such as `?raw`, the result includes the query and so matches no file. */
  #getModuleFile(version: number): string[] {
    const id = this.traces.modules.getOrigin(version)?.id;
    return id === undefined ? [] : [resolve(id)];
  }

  #instrumentEnvironment(environment: Vite.DevEnvironment, name: string): void {
    const container = environment.pluginContainer;
    const transform = container.transform.bind(container);
    container.transform = async (source, id, options) => {
      // The project's plugins must not transform the setup file.
      if (id === this.#setupFile) return { code: source, map: null };
      if (isVendored(id) || isInside(this.#cacheDirectory, resolve(id)))
        return transform(source, id, options);
      const result = await transform(source, id, options);
      const { code } = this.traces.modules.registerModule(`${name} ${id}`, result.code, "module", {
        environment,
        id,
      });
      return { ...result, code };
    };
  }
}

function readLog(file: string): { test?: string; events: TraceEvent[] } {
  try {
    const [test, ...events] = JSON.parse(`[${readText(file).trim().replaceAll("\n", ",")}]`) as [
      string,
      ...TraceEvent[],
    ];
    return { test: resolve(test), events };
  } catch (error) {
    logDiscardedError(error);
    return { events: [] };
  }
}
