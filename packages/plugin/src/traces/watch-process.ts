// Runs in the test process, and reports everything that a test result can depend on.
import childProcess from "node:child_process";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import net from "node:net";
import path from "node:path";
import { fileURLToPath } from "node:url";
import workerThreads from "node:worker_threads";
import { logDiscardedError } from "../debug/debug-log.ts";
import { interceptCalls } from "./intercept-calls.ts";
import { LOOP_GUARD_CALLS, PROBE_CALLS, PROBE, type Probe } from "./instrument-code.ts";
import { watchStackTraces } from "./watch-stack-traces.ts";

/** An executed unit, an accessed path, or `null` for an operation that cannot be traced. */
export type TraceEvent = [version: number, unit: number] | string | null;

const READ_FUNCTIONS = /^(copyFile|l?stat|open(AsBlob|dir)?|read(File|dir|link))(Sync)?$/;
const EXISTENCE_FUNCTIONS = /^(access|exists)(Sync)?$/;
const RECURSIVE_FUNCTIONS = /^(cp|glob)(Sync)?$/;

// Captured at load time, because tests mock these functions and count the calls.
const [resolve, cwd] = [path.resolve.bind(path), process.cwd.bind(process)];

/** Makes instrumented modules call `report`, and hides the instrumentation from `toString`. Call it once in a process. */
export function installProbe(report: (event: TraceEvent) => void): void {
  const realms = new WeakSet<object>();
  const reportUntraceable = (): void => report(null);
  const reportScript = (script: string): void => report(toAbsolutePath(script));
  const probe: Probe = (version, realmFunction, errorConstructor) => {
    const functionPrototype = Object.getPrototypeOf(realmFunction) as object;
    if (!realms.has(functionPrototype)) {
      if (functionPrototype !== Function.prototype) hideInstrumentation(functionPrototype, report);
      watchStackTraces(errorConstructor, reportScript, reportUntraceable);
      // If a sandbox has no stack trace formatter, that of the main realm is used, which the test runner
      // reassigns.
      if (errorConstructor !== Error) watchStackTraces(Error, reportScript);
    }
    realms.add(functionPrototype);
    const isReported: boolean[] = [];
    return (unit) => {
      if (!isReported[unit]) report([version, unit]);
      isReported[unit] = true;
    };
  };
  Object.defineProperty(process, PROBE, { value: probe, configurable: true });
  hideInstrumentation(Function.prototype, report);
}

/** Calls `installProbe`, and also reports reads, processes and connections. The wrapped functions behave as before. */
export function watchProcess(report: (event: TraceEvent) => void): void {
  installProbe(report);
  const reportUntraceable = (): void => report(null);
  const reportRead = ([target, options]: unknown[]): void => {
    if (typeof target !== "number")
      report((options as { recursive?: boolean } | undefined)?.recursive ? null : toAbsolutePath(target));
  };
  // The existence of a file is a property of its parent directory.
  const reportExistenceCheck = ([target]: unknown[]): void => {
    const targetPath = toAbsolutePath(target);
    report(targetPath && resolve(targetPath, ".."));
  };
  for (const owner of [fs, fs.promises]) {
    for (const name of Object.keys(owner)) {
      if (READ_FUNCTIONS.test(name)) interceptCalls(owner, name, reportRead);
      if (EXISTENCE_FUNCTIONS.test(name)) interceptCalls(owner, name, reportExistenceCheck);
      if (RECURSIVE_FUNCTIONS.test(name)) interceptCalls(owner, name, reportUntraceable);
    }
  }
  for (const name of ["spawnSync", "execSync", "execFileSync"])
    interceptCalls(childProcess, name, reportUntraceable);
  interceptCalls(childProcess.ChildProcess.prototype, "spawn", reportUntraceable);
  interceptCalls(net.Socket.prototype, "connect", reportUntraceable);
  interceptCalls(process, "dlopen", reportUntraceable);
  interceptCalls(workerThreads, "Worker", reportUntraceable);
  syncBuiltinESMExports();
}

/** Makes `toString` return a function's source without instrumentation, and reports all units in it as executed. */
function hideInstrumentation(functionPrototype: object, report: (event: TraceEvent) => void): void {
  const removeProbeCall = (_: string, version: string, unit: string): string => (
    report([+version, +unit]),
    ""
  );
  const wrapped = new Proxy(Reflect.get(functionPrototype, "toString") as () => string, {
    apply: (original, self) =>
      Reflect.apply(original, self, []).replace(PROBE_CALLS, removeProbeCall).replace(LOOP_GUARD_CALLS, ""),
  });
  Reflect.set(functionPrototype, "toString", wrapped);
}

function toAbsolutePath(target: unknown): string | null {
  try {
    const text = String(target);
    return text.startsWith("file:") ? fileURLToPath(text) : resolve(cwd(), text);
  } catch (error) {
    logDiscardedError(error);
    return null;
  }
}
