import type { Outcome } from "@afteredit/plugin";
import type { Recording, RunSegment } from "../run/events.ts";
import { type FunctionComparator, type RunStart, type FileVersion, FileVersions } from "./file-versions.ts";

/** The files and functions that one segment of a run depended on. Undefined if they are unknown. */
type Dependencies = { path: string; version: FileVersion; functions?: string[] }[] | undefined;

interface CacheEntry {
  outcome: Outcome;
  /** The dependencies of the file's tests, and of the run's startup and shutdown. */
  directDependencies: Dependencies[];
  /** The dependencies of earlier tests in the same process, whose caches and fixtures it may have used. */
  inheritedDependencies: Dependencies[];
  startsQuickly: boolean;
}

export interface TargetPartition {
  reused: Outcome[];
  affected: string[];
  /**
   * Only tests that ran before these targets are affected. A separate process records the dependencies of these
   * targets alone.
   */
  transitivelyAffected: string[];
}

// With a slower startup, a second process costs more than it can save.
const QUICK_START_SECONDS = 1;

/**
 * Caches the last passing outcome of each test file, with everything that its process had executed and read until
 * then.
 */
export class OutcomeCache {
  readonly #versions: FileVersions;
  readonly #entries = new Map<string, CacheEntry>();

  constructor(compareFunctions: FunctionComparator) {
    this.#versions = new FileVersions(compareFunctions);
  }

  clear(): void {
    this.#entries.clear();
  }

  /** Partitions `targets` by whether their outcome can be reused, and deletes the entries of those that must run. */
  async partitionTargets(targets: string[], reusable: ReadonlySet<string>): Promise<TargetPartition> {
    this.#versions.invalidate();
    const validityByDependencies = new Map<Dependencies, boolean>();
    const areAllUnchanged = async (dependencyLists: Dependencies[]): Promise<boolean> => {
      for (const dependencies of dependencyLists) {
        if (!validityByDependencies.has(dependencies))
          validityByDependencies.set(dependencies, await this.#areUnchanged(dependencies));
        if (!validityByDependencies.get(dependencies)) return false;
      }
      return true;
    };
    const partition: TargetPartition = { reused: [], affected: [], transitivelyAffected: [] };
    for (const target of targets) {
      const entry = reusable.has(target) ? this.#entries.get(target) : undefined;
      if (!entry || !(await areAllUnchanged(entry.directDependencies))) partition.affected.push(target);
      else if (await areAllUnchanged(entry.inheritedDependencies))
        partition.reused.push({ ...entry.outcome, reused: true });
      else (entry.startsQuickly ? partition.transitivelyAffected : partition.affected).push(target);
    }
    for (const target of [...partition.affected, ...partition.transitivelyAffected])
      this.#entries.delete(target);
    return partition;
  }

  /** Caches the passing `outcomes`. `runStart` must have been captured before the run read any file. */
  add(outcomes: Outcome[], { segments, startupSeconds }: Recording, runStart: RunStart): void {
    this.#versions.invalidate();
    const segmentDependencies = segments.map((segment) => ({
      file: segment.file,
      dependencies: this.#resolveDependencies(segment, runStart),
    }));
    for (const outcome of outcomes) {
      const lastIndex = segmentDependencies.findLastIndex(({ file }) => file === outcome.target);
      if (lastIndex < 0 || outcome.findings.length > 0 || outcome.unverified || outcome.skipped) continue;
      const isDirect = ({ file }: { file: string | null }): boolean =>
        file === null || file === outcome.target;
      this.#entries.set(outcome.target, {
        outcome,
        directDependencies: segmentDependencies.filter(isDirect).map(({ dependencies }) => dependencies),
        inheritedDependencies: segmentDependencies
          .slice(0, lastIndex)
          .map(({ dependencies }) => dependencies),
        startsQuickly: startupSeconds < QUICK_START_SECONDS,
      });
    }
  }

  #resolveDependencies({ executed, read, isUntraceable }: RunSegment, runStart: RunStart): Dependencies {
    if (isUntraceable) return undefined;
    const dependencies: Dependencies = [];
    for (const [path, functions] of [...Object.entries(executed), ...read.map((file) => [file] as const)]) {
      const version = this.#versions.getVersionIfStable(path, runStart);
      if (!version) return undefined;
      dependencies.push({ path, version, functions });
    }
    return dependencies;
  }

  async #areUnchanged(dependencies: Dependencies): Promise<boolean> {
    for (const { path, version, functions } of dependencies ?? [])
      if (!(await this.#versions.isUnchanged(path, version, functions))) return false;
    return dependencies !== undefined;
  }
}
