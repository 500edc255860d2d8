import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { logFallback } from "@afteredit/plugin";
import type { RunProtector } from "./run-protector.ts";
import { toWorktreePath } from "../system/globs.ts";
import { getCheckKey } from "./check-key.ts";
import { computeShortHash } from "../system/paths.ts";
import type { GuardQuery, RunnerRequest, RunnerResponse } from "./executor.ts";
import { startReaper } from "../system/reaper.ts";
import { type RunnerCall, RunnerSupervisor } from "./supervisor.ts";
import { readMemoryLimit, measureWorkerMemory } from "./worker-memory.ts";

export interface PoolOptions {
  worktreeRoot: string;
  cacheDirectory: string;
  workerEntry: string;
  isGuarded: GuardQuery;
  keepWarm: boolean;
  backups?: RunProtector;
}

export interface PoolStatus {
  /** `memory` is the resident set size in bytes, including the worker's descendants. */
  workers: { check: string; root: string; pid: number; memory: number }[];
  /** `used` and `cap` are in bytes. `evicted` counts the workers that were stopped to stay under `cap`. */
  workerMemory: { used: number; cap: number; evicted: number };
}

interface PoolEntry {
  check: string;
  root: string;
  supervisor: RunnerSupervisor;
}

const MAX_WORKERS = 8;
const MEMORY_SAMPLE_INTERVAL_MS = 2000;
// Sampling continues this long after a call, because a worker may keep growing while it prepares the next run.
const MEMORY_SAMPLE_PERIOD_MS = 20_000;
// One edit sends several requests to a worker, which must not be evicted between them.
const MIN_IDLE_MS = 1000;

/**
 * The runners of one work tree. Evicts the least recently used idle workers when their count or memory exceeds the
 * limit.
 */
export class RunnerPool {
  readonly #options: PoolOptions;
  readonly #entries = new Map<string, PoolEntry>();
  readonly #processTagPrefix = randomUUID();
  #stopReaper: (() => void) | undefined;
  #sampleTimer: NodeJS.Timeout | undefined;
  #evictedCount = 0;
  #isClosed = false;

  constructor(options: PoolOptions) {
    this.#options = options;
  }

  async call(root: string, request: RunnerRequest, call: RunnerCall): Promise<RunnerResponse> {
    if (this.#isClosed) return {};
    this.#stopReaper ??= startReaper(this.#options.workerEntry, this.#processTagPrefix);
    const check = call.enabledCheck.check.id;
    const key = getCheckKey(check, root);
    const cache = join(this.#options.cacheDirectory, computeShortHash(key));
    const entry = this.#entries.get(key) ?? {
      check,
      root,
      supervisor: new RunnerSupervisor({
        ...this.#options,
        root,
        cache,
        processTagPrefix: this.#processTagPrefix,
      }),
    };
    this.#entries.set(key, entry);
    const response = entry.supervisor.call(request, call);
    const excessCount = Math.max(0, this.#workers.length - MAX_WORKERS);
    for (const idleEntry of this.#listIdleWorkers(0).slice(0, excessCount))
      evictWorker(idleEntry, `more than ${MAX_WORKERS} workers are running`);
    this.#scheduleMemorySample();
    return response;
  }

  /** Starts a runner before its first use. An error is ignored, since the first real request reports it again. */
  warmUpRunner(root: string, call: RunnerCall): void {
    const supervisor = this.#entries.get(getCheckKey(call.enabledCheck.check.id, root))?.supervisor;
    if (!supervisor?.executor?.isAlive && !supervisor?.isBusy) void this.call(root, { method: "warm" }, call);
  }

  async getStatus(): Promise<PoolStatus> {
    const memoryByTag = await measureWorkerMemory(this.#workers.map(({ supervisor }) => supervisor));
    const workers = this.#workers.map(({ check, root, supervisor }) => ({
      check,
      root: toWorktreePath(this.#options.worktreeRoot, root),
      pid: supervisor.executor?.pid ?? 0,
      memory: memoryByTag.get(supervisor.processTag) ?? 0,
    }));
    const used = workers.reduce((sum, { memory }) => sum + memory, 0);
    return {
      workers,
      workerMemory: { used, cap: readMemoryLimit(this.#options.worktreeRoot), evicted: this.#evictedCount },
    };
  }

  /** Resolves when no cancelled test run or prerequisite, and no global teardown, is running. */
  async waitForTeardown(): Promise<void> {
    await Promise.all([...this.#entries.values()].map(({ supervisor }) => supervisor.waitForTeardown()));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#sampleTimer);
    await Promise.all([...this.#entries.values()].map(({ supervisor }) => supervisor.close()));
    this.#stopReaper?.();
  }

  get #workers(): PoolEntry[] {
    return [...this.#entries.values()].filter(
      ({ supervisor: { executor } }) => executor?.isAlive && executor.pid !== undefined,
    );
  }

  /** Returns the workers that have been idle for at least `minIdleMs`, least recently used first. */
  #listIdleWorkers(minIdleMs: number): PoolEntry[] {
    return this.#workers
      .filter(
        ({ supervisor }) => !supervisor.isBusy && performance.now() - supervisor.lastUsedTimeMs >= minIdleMs,
      )
      .sort((a, b) => a.supervisor.lastUsedTimeMs - b.supervisor.lastUsedTimeMs);
  }

  #scheduleMemorySample(): void {
    if (this.#isClosed || !this.#options.keepWarm) return;
    this.#sampleTimer ??= setTimeout(() => void this.#sampleMemory(), MEMORY_SAMPLE_INTERVAL_MS).unref();
  }

  async #sampleMemory(): Promise<void> {
    const memoryByTag = await measureWorkerMemory(this.#workers.map(({ supervisor }) => supervisor));
    const getMemoryBytes = ({ supervisor }: PoolEntry): number => memoryByTag.get(supervisor.processTag) ?? 0;
    let excessBytes = this.#workers.reduce(
      (sum, entry) => sum + getMemoryBytes(entry),
      -readMemoryLimit(this.#options.worktreeRoot),
    );
    for (const entry of this.#listIdleWorkers(MIN_IDLE_MS)) {
      if (excessBytes <= 0) break;
      excessBytes -= getMemoryBytes(entry);
      this.#evictedCount++;
      evictWorker(entry, "the workers exceed workerMemory");
    }
    this.#sampleTimer = undefined;
    if (this.#listIdleWorkers(MEMORY_SAMPLE_PERIOD_MS).length < this.#workers.length)
      this.#scheduleMemorySample();
  }
}

function evictWorker({ check, root, supervisor }: PoolEntry, cause: string): void {
  logFallback(`The worker of ${check} in ${root} is evicted: ${cause}.`);
  supervisor.releaseRunner();
}
