import { existsSync } from "node:fs";
import { FileWatch } from "../fs/file-watch.ts";
import { isSource, isVendored } from "../node/file-patterns.ts";
import { isInside } from "../fs/paths.ts";
import type { ProjectPaths } from "../api/project.ts";
import type { Change, Outcome, Selection } from "../api/runner.ts";
import { type CompiledModule, ModuleRegistry } from "./module-registry.ts";
import type { TraceEvent } from "./watch-process.ts";

/** One run of a test file, in its own sandbox or process. */
export interface TracedRun {
  /** `Date.now()` before the run read any file. */
  startMs: number;
  events: TraceEvent[];
  /** The files that the test file imports, according to static analysis. */
  imports: Set<string>;
  /**
   * The modules that the run is known to have loaded. One that reported no top-level execution counts with all its
   * units.
   */
  loadedModules?: CompiledModule[];
  /** The files whose entire content affects the result, in addition to the test file and the reads in `events`. */
  files: string[];
}

interface Trace {
  outcome: Outcome;
  imports: Set<string>;
  /** By module key, in load order. */
  executed: Map<string, Pick<CompiledModule, "version" | "units">>;
  files: FileWatch;
}

/**
 * Records what each test file executed and read when it last passed. While none of that changes, its outcome can
 * be reused.
 */
export class TraceStore<Origin = undefined> {
  readonly modules = new ModuleRegistry<Origin>();
  readonly #paths: ProjectPaths;
  readonly #traces = new Map<string, Trace>();

  constructor(paths: ProjectPaths) {
    this.#paths = paths;
  }

  /**
   * Deletes the trace of each selected target, unless the change is an edit to a source file that the target
   * imported: a trace is valid only for those.
   */
  invalidateSelected(changes: Change[], selections: Selection[]): void {
    const editedFiles = new Set(
      changes.flatMap(({ file, deleted, config }) => (deleted || config ? [] : file)),
    );
    for (const { file, targets } of selections) {
      const isEdit = editedFiles.has(file) && isSource(file);
      for (const { name } of targets)
        if (!isEdit || !this.#traces.get(name)?.imports.has(file)) this.#traces.delete(name);
    }
  }

  /**
   * Returns the outcomes of the `targets` that need not run, and deletes the traces of the others. `compile` must
   * compile the current content of the module `key`, and reject on failure.
   */
  async findReusableOutcomes(
    targets: string[],
    reusable: ReadonlySet<string> | undefined,
    compile: (key: string) => Promise<unknown>,
  ): Promise<Map<string, Outcome>> {
    const compiled = new Map<string, CompiledModule | undefined>();
    const isTraceValid = async ({ executed, files }: Trace): Promise<boolean> => {
      if (files.poll().length > 0) return false;
      for (const [key, { version, units }] of executed) {
        if (!compiled.has(key))
          compiled.set(key, await compile(key).then(() => this.modules.getLatest(key), returnUndefined));
        const current = compiled.get(key);
        const isSame = ({ path, digest }: CompiledModule["units"][number]): boolean =>
          current?.digests.get(path) === digest;
        if (current?.version !== version && !units.every(isSame)) return false;
      }
      return true;
    };
    const outcomes = new Map<string, Outcome>();
    for (const target of targets) {
      const trace = reusable?.has(target) ? this.#traces.get(target) : undefined;
      if (trace && (await isTraceValid(trace))) outcomes.set(target, { ...trace.outcome, reused: true });
      else this.#traces.delete(target);
    }
    return outcomes;
  }

  /** Stores a trace for `outcome` if it is complete, has no findings, and all events of the run were traceable. */
  recordRun(outcome: Outcome, { startMs, events, imports, loadedModules = [], files }: TracedRun): void {
    const { target, findings, unverified, partial } = outcome;
    if (findings.length > 0 || unverified || partial || events.includes(null)) return;
    const executedIndexes = new Map(loadedModules.map((module) => [module, new Set<number>()]));
    for (const [version, unit] of events.filter((event) => Array.isArray(event))) {
      const module = this.modules.getByVersion(version);
      if (!module) return;
      executedIndexes.set(module, (executedIndexes.get(module) ?? new Set<number>()).add(unit));
    }
    const executed: Trace["executed"] = new Map();
    for (const [{ key, version, units }, indexes] of executedIndexes) {
      if (executed.has(key)) return;
      executed.set(key, {
        version,
        units: indexes.has(0) ? units.filter((_, index) => indexes.has(index)) : units,
      });
    }
    const readPaths = events
      .filter((event) => typeof event === "string")
      .filter((path) => isInside(this.#paths.tree, path) && !isVendored(path));
    const watch = new FileWatch();
    for (const path of [target, ...files, ...readPaths])
      watch.track(path, existsSync(path) ? startMs : undefined);
    this.#traces.set(target, { outcome, imports, executed, files: watch });
  }
}

function returnUndefined(): undefined {
  return undefined;
}
