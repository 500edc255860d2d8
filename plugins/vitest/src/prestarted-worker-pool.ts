import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PrestartedProcessPool, logDiscardedError } from "@afteredit/plugin";
import { resolveAsNode } from "@afteredit/plugin/node";
import type { PoolOptions, PoolWorker, TestSpecification } from "vitest/node";
import type { Instance } from "./instance.ts";

const POOL_NAME = "afteredit-prestarted";
const PRELOAD_FLAG = /(^|\s)(-r|--require|--import|--(experimental-)?loader|--env-file)\b/;

interface IdleWorker {
  key: string;
  worker: PoolWorker;
  isRunning: boolean;
}

/**
 * Starts vitest workers before they are needed: starting a process or thread and loading vitest takes most of a
 * small test's time. A worker loads no project code until it receives a file, and serves one run. vitest 3
 * prestarts its own workers.
 */
export class PrestartedWorkerPool {
  readonly #instance: Instance;
  readonly #pool = new PrestartedProcessPool<IdleWorker>({
    // Most edits select one or two test files, and a failing file runs twice.
    size: 4,
    refillDelayMs: 30,
    stopProcess: stopWorker,
    isRunning: ({ isRunning }) => isRunning,
  });
  #lastOptions: PoolOptions | undefined;
  #expectedRequestCount = 0;

  constructor(instance: Instance) {
    this.#instance = instance;
  }

  /** Returns a specification that runs `spec` in a prestarted worker, or `spec` if that could change its result. */
  routeSpecification(spec: TestSpecification): TestSpecification {
    const { project, pool, moduleId } = spec;
    const { config } = project;
    if (this.#instance.major < 4 || !["forks", "threads"].includes(pool)) return spec;
    const flags = [
      ...config.execArgv,
      process.env.NODE_OPTIONS,
      (config as Partial<typeof config>).env?.NODE_OPTIONS,
    ];
    if (PRELOAD_FLAG.test(flags.join(" "))) return spec;
    config.poolRunner = { name: POOL_NAME, createPoolWorker: (options) => this.#acquireWorker(options) };
    return project.createSpecification(moduleId, undefined, POOL_NAME);
  }

  reserveWorkers(specs: TestSpecification[]): void {
    this.#pool.cancelRefill();
    this.#expectedRequestCount = specs.filter(({ pool }) => pool === POOL_NAME).length;
  }

  /** Call it after a run. Starts workers with the options of the last request. */
  refill(): void {
    this.#pool.scheduleRefill(() => this.#lastOptions && this.#prestartWorker(this.#lastOptions));
  }

  stop(): void {
    this.#pool.stop();
  }

  #prestartWorker(options: PoolOptions): IdleWorker {
    const execArgv = [...options.execArgv, ...getPreloadArgs(options)];
    const worker = this.#createWorker({ ...options, execArgv });
    const started = worker.start();
    worker.start = () => started;
    const idleWorker = { key: getWorkerKey(options), worker, isRunning: true };
    const markExited = (): void => void (idleWorker.isRunning = false);
    started.then(() => {
      for (const event of ["exit", "error"]) worker.on(event, markExited);
    }, markExited);
    return idleWorker;
  }

  #acquireWorker(options: PoolOptions): PoolWorker {
    const idleWorker = this.#pool.take();
    this.#lastOptions = options;
    if (--this.#expectedRequestCount > 0 && this.#pool.idleCount === 0)
      this.#pool.add(this.#prestartWorker(options));
    if (idleWorker?.key === getWorkerKey(options)) return idleWorker.worker;
    if (idleWorker) stopWorker(idleWorker);
    return this.#createWorker(options);
  }

  #createWorker(options: PoolOptions): PoolWorker {
    const { ForksPoolWorker, ThreadsPoolWorker } = this.#instance.api;
    const Worker = options.project.config.pool === "threads" ? ThreadsPoolWorker : ForksPoolWorker;
    // Without isolation, vitest reuses a worker for the next file only if it has the pool's name.
    return Object.assign(new Worker(options), { name: POOL_NAME });
  }
}

function stopWorker({ worker }: IdleWorker): void {
  worker.stop().catch(logDiscardedError);
}

/**
 * Preloads jsdom or happy-dom, which load more slowly than vitest. The flag removes itself from `execArgv`, so
 * child processes do not inherit it.
 */
function getPreloadArgs({ environment: { name }, distPath }: PoolOptions): string[] {
  const path = ["jsdom", "happy-dom"].includes(name)
    ? resolveAsNode(name, join(distPath, "index.js"))
    : undefined;
  if (path === undefined) return [];
  const code = `process.execArgv.pop(); import(${JSON.stringify(pathToFileURL(path))}).catch(() => {});`;
  return [`--import=data:text/javascript,${encodeURIComponent(code)}`];
}

function getWorkerKey({ project, env, execArgv, environment }: PoolOptions): string {
  return JSON.stringify([project.config.pool, env, execArgv, environment.name]);
}
