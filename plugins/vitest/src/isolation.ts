import type { TestProject } from "vitest/node";

type PoolOptions = Record<
  string,
  { isolate?: boolean; singleFork?: boolean; singleThread?: boolean } | undefined
>;

/** Whether test files in `pool` share a worker, and therefore its loaded modules. */
export function sharesWorkers({ pool, project }: { pool: string; project: TestProject }): boolean {
  return [project.config, project.vitest.config].some((config) => {
    const options = (config as { poolOptions?: PoolOptions }).poolOptions?.[pool];
    const isSingleWorker = options?.singleFork ?? options?.singleThread ?? false;
    return pool.startsWith("vm") || !config.isolate || options?.isolate === false || isSingleWorker;
  });
}

/** Whether each test file of `project` runs in its own Node process or thread. */
export function isolatesTestFiles(project: TestProject): boolean {
  const { pool, browser, poolMatchGlobs } = project.config as TestProject["config"] & {
    poolMatchGlobs?: unknown[];
  };
  const isNodePool = ["forks", "threads"].includes(pool) && !browser.enabled && !poolMatchGlobs?.length;
  return isNodePool && !sharesWorkers({ pool, project });
}
