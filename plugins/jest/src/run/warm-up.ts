import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { logDiscardedError } from "@afteredit/plugin";
import type { ProjectConfig } from "../jest-api.ts";
import type { Session } from "../session.ts";
import { runTests } from "./run-tests.ts";

const WARM_UP_TEST =
  'test("passes", () => expect(1).toBe(1));\ntest("fails", () => expect([1]).toEqual([2]));\n';
const BUILT_IN_ENVIRONMENT = /[\\/]jest-environment-(node|jsdom)[\\/]/;

/** Loads jest's modules by running a generated test. Runs no project code, which could have side effects. */
export async function warmUpJest(session: Session): Promise<void> {
  const requireFromConfig = createRequire(session.jest.require.resolve("jest-config"));
  const path = join(session.cacheDirectory, "warm-up.test.cjs");
  writeFileSync(path, WARM_UP_TEST);
  const loadedEnvironments = new Set<string>();
  for (const { context, config } of session.suites) {
    const isBuiltIn = BUILT_IN_ENVIRONMENT.test(config.testEnvironment);
    const testEnvironment = isBuiltIn
      ? config.testEnvironment
      : requireFromConfig.resolve("jest-environment-node");
    if (!context || loadedEnvironments.has(testEnvironment)) continue;
    loadedEnvironments.add(testEnvironment);
    const minimalConfig: ProjectConfig = {
      ...config,
      testEnvironment,
      runner: session.jest.require.resolve("jest-runner"),
      testRunner: requireFromConfig.resolve("jest-circus/runner"),
      setupFiles: [],
      setupFilesAfterEnv: [],
      snapshotSerializers: [],
      snapshotResolver: undefined,
      transform: [],
    };
    await runTests(session, [{ path, context: { ...context, config: minimalConfig } }]);
  }
  disableSourceMapCache(session);
}

/** Loads the compilers and their shared inputs by transforming one test file per suite, without running it. */
export async function warmUpTransformers(session: Session): Promise<void> {
  for (const { config, tests } of session.suites) {
    const [test] = tests;
    if (test !== undefined) await transformFile(session, config, test, () => readFileSync(test, "utf8"));
  }
}

/** Starts ts-jest's compilers, which reveals whether it checks types. Writes no file. */
export async function warmUpTsJest(session: Session): Promise<void> {
  for (const config of session.tsJest.isPresent ? session.configs : []) {
    await transformFile(session, config, join(config.rootDir, "afteredit-warm-up.ts"), () => "export {};\n");
  }
}

async function transformFile(
  { jest }: Session,
  config: ProjectConfig,
  file: string,
  readSource: () => string,
): Promise<void> {
  try {
    const supportsStaticESM = jest.Resolver.unstable_shouldLoadAsEsm(file, config.extensionsToTreatAsEsm);
    const transformer = await jest.createScriptTransformer({ ...config, cache: false });
    transformer.transformSource(file, readSource(), { instrument: false, supportsStaticESM });
  } catch (error) {
    // A run that encounters the same error reports it.
    logDiscardedError(error);
  }
}

/**
 * source-map-support caches each file's first source map, so errors from Node itself would get stale line numbers.
 */
function disableSourceMapCache({ jest }: Session): void {
  const requireFromRunner = createRequire(jest.require.resolve("jest-runner"));
  const { dependencies = {} } = requireFromRunner("jest-runner/package.json") as { dependencies?: object };
  if (!("source-map-support" in dependencies)) return;
  const support = requireFromRunner("source-map-support") as { install: (options: object) => void };
  support.install({
    environment: "node",
    handleUncaughtExceptions: false,
    emptyCacheBetweenOperations: true,
  });
}
