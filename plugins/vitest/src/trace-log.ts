// Loaded into each test process before any project code. Logs what the test executes and reads, one event per
// line.
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { join } from "node:path";
import { logDiscardedError } from "@afteredit/plugin";
import { watchProcess } from "@afteredit/plugin/traces";

// Captured at load time, because tests replace them and count their calls.
const { openSync, writeSync } = fs;
const { stringify } = JSON;

/** Writes synchronously, because the process is killed when its test file finishes. */
export function startTraceLog(directory: string, testFile: string): void {
  const logFile = join(directory, randomUUID());
  const descriptor = openSync(logFile, "wx", 0o600);
  const write = (value: unknown): void => {
    try {
      writeSync(descriptor, `${stringify(value)}\n`);
    } catch (error) {
      logDiscardedError(error);
      // Delete the incomplete log, so that the result is not reused. The test must not fail.
      fs.rmSync(logFile, { force: true });
    }
  };
  write(testFile);
  watchProcess(write);
}
