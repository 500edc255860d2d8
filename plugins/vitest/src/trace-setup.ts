// The first setup file of each test. It has no runtime imports, so aliases and mocks cannot affect it.
import { logDiscardedError } from "@afteredit/plugin";
import type { startTraceLog } from "./trace-log.ts";

try {
  const [logModulePath, directory] = JSON.parse(process.env.AFTEREDIT_TRACES ?? "") as [string, string];
  const { filepath } = (globalThis as unknown as { __vitest_worker__: { filepath: string } })
    .__vitest_worker__;
  const logModule = process.getBuiltinModule("node:module").createRequire(logModulePath)(logModulePath) as {
    startTraceLog: typeof startTraceLog;
  };
  logModule.startTraceLog(directory, filepath);
} catch (error) {
  // Without a log, as on a full disk, the test's result is not reused.
  logDiscardedError(error);
}
